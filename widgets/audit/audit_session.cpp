#include "widgets/audit/audit_session.h"

#include "core/formats/opening.h"

namespace pathglass {
namespace {

/// Work that ends sooner is shown at once, without a flicker.
constexpr std::chrono::milliseconds kPatience(60);

Project projectOf(const AuditTask& task) {
    const Query query{.start = task.start,
                      .goal = task.goals.front(),
                      .moreGoals = QList<Cell>(task.goals.begin() + 1, task.goals.end())};
    return {.grid = task.grid, .placement = task.placement, .queries = {query}, .settings = task.settings};
}

QList<MarkedLog> marked(const Project& project, const LogSources& sources, const AuditOptions& options) {
    if (sources.pasted) {
        return {markLog(project, *sources.pasted, options)};
    }
    if (sources.homework.isEmpty()) {
        return markLogs(project, sources.paths, options, sources.notLogs);
    }
    const auto open = [](const QString& path) { return openFile(path).project; };
    return markHomework(sources.homework, sources.paths, open, options, sources.notLogs);
}

} // namespace

AuditSession::AuditSession(Workspace& workspace, LogSources sources)
    : map(Project{}), workspace_(workspace), sources_(std::move(sources)) {
    const auto follow = [this] {
        if (sources_.homework.isEmpty() && task() != judgedTask_) {
            judge();
        }
    };
    connect(&workspace.document, &Document::changed, this, follow);
    connect(&workspace.searchIndex, &Notifier::changed, this, follow);
    connect(&playhead, &Playhead::moved, this, &ViewState::changed);
    judge();
}

Project AuditSession::task() const {
    const Project& project = workspace_.project();
    return {.grid = project.grid,
            .placement = project.placement,
            .queries = {project.query()},
            .settings = workspace_.settings()};
}

void AuditSession::judge() {
    judgedTask_ = task();
    replay_.cancel();
    logs_.clear();
    traces_ = {};
    failure_.clear();
    percent_ = 0;
    if (sources_.homework.isEmpty()) {
        showMap(judgedTask_);
    }
    judge_.start(
        [this, project = judgedTask_, sources = sources_](const std::stop_token& stop) {
            AuditOptions options = sources.options;
            options.stop = stop;
            options.progress = [this](double share) { percent_ = static_cast<int>(100 * share); };
            return marked(project, sources, options);
        },
        [this](QList<MarkedLog> logs) {
            logs_ = std::move(logs);
            if (logs_.isEmpty()) {
                fail(tr("There are no logs there."));
                return;
            }
            row_ = std::min(row_, static_cast<int>(logs_.size()) - 1);
            emit judged();
            replay();
        },
        kPatience);
    if (judging()) {
        playhead.setTimeline(0, [](int) { return 0; });
        emit judged();
        emit selected();
    }
}

void AuditSession::finish() {
    judge_.finish();
    replay_.finish();
}

void AuditSession::fail(const QString& message) {
    failure_ = message;
    playhead.setTimeline(0, [](int) { return 0; });
    emit judged();
    emit selected();
}

void AuditSession::select(int row) {
    if (row >= 0 && row < logs_.size() && row != row_) {
        row_ = row;
        failure_.clear();
        replay();
    }
}

std::optional<int> AuditSession::wrongStep() const {
    return audit() != nullptr && audit()->mistake ? std::optional(audit()->mistake->step) : std::nullopt;
}

void AuditSession::showMap(const Project& project) {
    if (project.grid.bounds() != map.grid().bounds()) {
        camera.set({});
    }
    map.browse({}, [&](Project& shown) { shown = project; });
    map.history().clear();
    keepWithin(project.grid.bounds());
}

void AuditSession::replay() {
    replay_.cancel();
    traces_ = {};
    playhead.setPlaying(false);
    int lastStep = 0;
    if (const Audit* shown = audit()) {
        showMap(projectOf(*shown->task));
        // A log that stops early is wrong at a step that it lacks.
        lastStep =
            std::max(static_cast<int>(shown->cells.size()) - static_cast<int>(showsPath()), wrongStep().value_or(0));
    }
    playhead.setTimeline(lastStep, [](int) { return 0; });
    playhead.seek({showsPath() ? lastStep : wrongStep().value_or(lastStep)});
    if (audit() != nullptr && !showsPath() && !audit()->refused) {
        replay_.start(
            [shown = log()->audit](const std::stop_token& stop) {
                const AuditTraces traces = tracesOf(*shown, stop);
                const auto summed = [&](const std::shared_ptr<const Trace>& trace) {
                    return trace && !stop.stop_requested() ? std::make_shared<const Recording>(trace) : nullptr;
                };
                return Replays{summed(traces.logged), summed(traces.reference)};
            },
            [this](Replays traces) {
                traces_ = std::move(traces);
                emit changed();
            },
            kPatience);
    }
    emit selected();
    emit changed();
}

bool AuditSession::offersPreset() const {
    return audit() != nullptr && audit()->preset && !audit()->ownTies && sources_.homework.isEmpty();
}

void AuditSession::usePreset() {
    if (offersPreset()) {
        const Settings preset = *audit()->preset;
        workspace_.editSettings(tr("Use the log's tie rule and order"), [&](Settings& settings) { settings = preset; });
    }
}

} // namespace pathglass
