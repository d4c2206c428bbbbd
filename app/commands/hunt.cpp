#include "widgets/model/hunt.h"

#include "app/commands/command.h"
#include "core/formats/catalogue.h"

#include <QFileInfo>

#include <csignal>

namespace pathglass {
namespace {

volatile std::sig_atomic_t interruption = 0;

/// The program runs in a process group of its own, which Ctrl+C does not reach. So a signal only asks the hunt to stop,
/// and takes effect once that has cleared up.
class DeferredSignals {
public:
    DeferredSignals() {
        for (std::size_t i = 0; i < kSignals.size(); ++i) {
            before_[i] = std::signal(kSignals[i], [](int number) { interruption = number; });
            if (before_[i] == SIG_IGN) {
                std::signal(kSignals[i], SIG_IGN);
            }
        }
    }
    DeferredSignals(const DeferredSignals&) = delete;
    DeferredSignals& operator=(const DeferredSignals&) = delete;
    ~DeferredSignals() {
        for (std::size_t i = 0; i < kSignals.size(); ++i) {
            std::signal(kSignals[i], before_[i]);
        }
        if (interruption != 0) {
            std::raise(interruption);
        }
    }

private:
#ifdef SIGHUP
    static constexpr std::array kSignals{SIGINT, SIGTERM, SIGHUP};
#else
    static constexpr std::array kSignals{SIGINT, SIGTERM};
#endif
    std::array<void (*)(int), kSignals.size()> before_{};
};

HuntResult huntUntilInterrupted(const HuntRequest& request) {
    const DeferredSignals deferred;
    ConsoleProgress progress(Text::tr("Hunting"));
    return hunt(request, [] { return interruption != 0; }, [&](int passed) { progress.update(passed, request.maps); });
}

} // namespace

Status runHunt(Invocation& invocation) {
    HuntRequest request;
    invocation.addOption({"o", "output"}, Text::tr("Where to save the map on which it fails, such as fault.txt"),
                         "OUT");
    invocation.addOption({"seed"}, Text::tr("The same seed gives the same maps (default: 1)"), "N");
    invocation.addOption({"runs"}, Text::tr("How many maps to try (default: %1)").arg(request.maps), "N");
    invocation.addOption({"timeout"},
                         Text::tr("A run that takes longer is a hang (default: %1)").arg(request.limit.count() / 1000),
                         "SECONDS");
    invocation.addOption({"no-terrain"}, Text::tr("Only walls and free cells, for a program that knows no costs"));
    invocation.addSettingOptions();
    request.command = invocation.parse({"-- PROGRAM ARG…"});
    if (invocation.has("seed")) {
        request.seed = invocation.integer("seed", 0, std::numeric_limits<int>::max());
    }
    if (invocation.has("runs")) {
        request.maps = invocation.integer("runs", 1, kMostHuntMaps);
    }
    if (invocation.has("timeout")) {
        request.limit =
            std::chrono::milliseconds(qRound(1000 * invocation.number("timeout", 0.1, kLongestHuntSeconds)));
    }
    request.terrain = !invocation.has("no-terrain");
    invocation.applySettings(request.settings);

    // Whatever is wrong with the output is said before the wait.
    const QString output = invocation.value("output");
    invocation.protect(request.command);
    checkWritable(output);
    encode({.grid = Grid(2, 1), .queries = {{.start = Cell{0, 0}, .goal = Cell{1, 0}}}}, output);
    if (!QFileInfo(QFileInfo(output).absolutePath()).isDir()) {
        throw InputError(output, 0, Text::tr("its folder does not exist"));
    }

    const HuntResult result = huntUntilInterrupted(request);
    QJsonObject json{{"found", result.finding.has_value()}, {"runs", result.runs}, {"text", huntText(result)}};
    if (!result.finding) {
        invocation.report(json, huntText(result));
        return Status::Done;
    }
    if (!invocation.has("json")) {
        print(huntText(result) + u'\n');
    }
    // The settings are the command's own options, so a format without them loses nothing.
    Project map = result.finding->project;
    map.settings = isNative(output) ? map.settings : Settings{};
    invocation.save(encode(map, output), output, json);
    return Status::Negative;
}

} // namespace pathglass
