#include "app/commands/command.h"
#include "core/document/walker.h"
#include "core/formats/native/native_play.h"
#include "core/formats/output_file.h"
#include "core/units/placing.h"
#include "widgets/text/numbers.h"
#include "widgets/text/play_text.h"
#include "widgets/text/setting_text.h"

#include <charconv>

namespace pathglass {
namespace {

constexpr std::array kRuleNames{"moves", "corners", "costs", "agent-size", "unit"};

void addOptions(Invocation& invocation) {
    invocation.addOption({"units"}, Text::tr("Place this many units at random, in place of the file's own"), "N");
    invocation.addOption({"walk"},
                         Text::tr("Have one unit walk from the start to the goal, in place of the file's own"));
    invocation.addOption({"seed"}, Text::tr("Where they stand and go; 1 by default"), "N");
    invocation.addOption({"log"}, Text::tr("Write every unit's place at every tick as CSV"), "FILE");
    invocation.addOption({"ticks"}, Text::tr("Stop after this many ticks, of 30 a second"), "N");
    invocation.addOption({"threads"}, Text::tr("Plan on this many threads; every core by default"), "N");
    invocation.addOption({"radius"}, Text::tr("Of a unit, in cells; 0.3 by default"), "R");
    invocation.addOption({"budget"}, Text::tr("Expansions a tick"), "N");
    for (const char* name : kRuleNames) {
        invocation.addOption({name}, labelledSetting(name).help, "value");
    }
    invocation.addOption({"reaction"}, Text::tr("To a blocked path: %1").arg(reactionNames().join(u", ")), "NAME");
    for (const auto& [name, member] : playSwitches()) {
        invocation.addOption({"no-" + name}, Text::tr("Switch “%1” off").arg(name));
    }
    invocation.addImportOptions();
}

qsizetype choiceOf(const Invocation& invocation, const QString& option, const QStringList& names) {
    const qsizetype index = names.indexOf(invocation.value(option).toLower());
    if (index < 0) {
        throw InputError(Text::tr("--%1 must be one of: %2").arg(option, names.join(u", ")));
    }
    return index;
}

PlayScene sceneFor(const Invocation& invocation, const Project& project) {
    PlayScene scene = project.play;
    const Rules& rules = project.settings.rules;
    if (invocation.has("units") && invocation.has("walk")) {
        throw InputError(Text::tr("give --units or --walk, not both"));
    }
    if (invocation.has("walk")) {
        if (!project.query().start || !project.query().goal) {
            throw InputError(Text::tr("--walk needs a file with a start and a goal"));
        }
        scene.units = {walkerOf(project.query())};
    } else if (invocation.has("units")) {
        constexpr int kMost = std::numeric_limits<int>::max();
        const int count = invocation.integer("units", 1, kMost);
        scene.units = scatterUnits(project.grid, rules, std::min(count, kMostUnits),
                                   invocation.has("seed") ? invocation.integer("seed", 0, kMost) : 1);
        checkUnitsFit(count, std::ssize(scene.units));
    } else if (scene.units.empty()) {
        throw InputError(Text::tr("This file has no units. Say how many to place with --units N, or give --walk."));
    }
    if (invocation.has("units") || invocation.has("walk")) {
        std::erase_if(scene.orders, [](const Order& order) { return order.kind == Order::Kind::Move; });
        scene.ticks = kLongestPlay;
    }
    checkUnitsFit(std::ssize(scene.units), std::ssize(startCells(project.grid, rules, scene.units)));
    PlayOptions& options = scene.options;
    scene.ticks = invocation.has("ticks") ? invocation.integer("ticks", 0, kLongestPlay) : scene.ticks;
    options.budget = invocation.has("budget") ? invocation.integer("budget", 1, kLargestBudget) : options.budget;
    if (invocation.has("radius")) {
        options.radius = invocation.number("radius", kSmallestRadius, kLargestRadius);
    }
    if (invocation.has("reaction")) {
        options.reaction = static_cast<Reaction>(choiceOf(invocation, "reaction", reactionNames()));
    }
    for (const auto& [name, member] : playSwitches()) {
        options.*member = options.*member && !invocation.has("no-" + name);
    }
    return scene;
}

std::string logRows(const PlayState& state) {
    std::string rows;
    std::array<char, 32> digits{};
    for (std::size_t index = 0; index < state.units.size(); ++index) {
        const Unit& unit = state.units[index];
        const Vec2 goal = state.plane.centreOf(unit.goal);
        rows += std::to_string(state.tick) + ',' + std::to_string(index);
        for (const double value : {unit.position.x, unit.position.y, goal.x, goal.y}) {
            rows += ',';
            rows.append(digits.data(),
                        std::to_chars(digits.data(), digits.data() + digits.size(), std::round(value * 1e4) / 1e4).ptr);
        }
        if (!state.plane.lattice().isSquare()) {
            rows += ',' + std::to_string(unit.cell.x) + ',' + std::to_string(unit.cell.y);
        }
        rows += '\n';
    }
    return rows;
}

} // namespace

Status runSimulate(Invocation& invocation) {
    addOptions(invocation);
    const QString path = invocation.parse({"FILE"}).first();
    Project project = invocation.load(path, invocation.has("log") ? invocation.value("log") : QString()).project;
    for (const char* name : kRuleNames) {
        if (invocation.has(name)) {
            labelledSetting(name).set(project.settings, invocation.value(name));
        }
    }
    if (const std::optional<QString> refusal = playRefusalText(project.grid, project.settings.rules)) {
        throw InputError(path, 0, *refusal);
    }
    Simulation simulation(project.grid, project.settings.rules, sceneFor(invocation, project),
                          invocation.has("threads") ? invocation.integer("threads", 1, kMostThreads) : 0);
    const PlayState& state = simulation.state();
    std::optional<OutputFile> log;
    if (invocation.has("log")) {
        const std::string cellColumns = state.plane.lattice().isSquare() ? "" : ",column,row";
        log.emplace(invocation.value("log")).write("tick,unit,x,y,goal_x,goal_y" + cellColumns + '\n' + logRows(state));
    }
    ConsoleProgress progress(Text::tr("Simulating"));
    TickReport total;
    double seconds = 0;
    QElapsedTimer clock;
    while (state.tick < simulation.scene().ticks && !simulation.settled()) {
        clock.start();
        const TickReport report = simulation.step();
        seconds += static_cast<double>(clock.nsecsElapsed()) / 1e9;
        total = {std::max(total.worstOverlap, report.worstOverlap), total.planningSeconds + report.planningSeconds};
        if (log) {
            log->write(logRows(state));
        }
        progress.update(state.arrived(), std::ssize(state.units));
    }
    progress.clear();
    if (log) {
        log->commit();
    }
    const QString notice = noticeText(project, state.notice);
    const QString summary =
        Text::tr("%1 of %2 units arrived in %3 ticks. That took %4 s, of which planning took %5 s.")
            .arg(countText(state.arrived()), countText(std::ssize(state.units)), countText(state.tick),
                 numberText(seconds, 3), numberText(total.planningSeconds, 3));
    invocation.report({{"units", static_cast<int>(state.units.size())},
                       {"arrived", state.arrived()},
                       {"stuck", state.stuck()},
                       {"stalled", state.stuck() > 0},
                       {"ticks", state.tick},
                       {"radius", state.plane.bodyRadius(simulation.scene().options.radius)},
                       {"seconds", seconds},
                       {"planning_seconds", total.planningSeconds},
                       {"expanded", static_cast<qint64>(state.work.expanded)},
                       {"worst_overlap", total.worstOverlap},
                       {"notice", notice}},
                      notice.isEmpty() ? summary : summary + u'\n' + notice);
    return Status::Done;
}

} // namespace pathglass
