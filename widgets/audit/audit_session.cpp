#include "widgets/audit/audit_session.h"

#include "core/formats/opening.h"

namespace pathglass {
namespace {

/// Work that ends sooner is shown at once, without a flicker.
constexpr std::chrono::milliseconds kPatience(60);

/// On a map too large to show numbers, the cells round the first wrong step.
std::optional<CellRect> closeUpOf(const ShownLog& shown) {
    constexpr int kLargestWhole = 24;
    constexpr Cell kMargin{3, 3};
    const Grid& grid = shown.project.grid;
    if (!shown.wrongStep() || shown.isPath() || grid.graph() != nullptr ||
        std::max(grid.width(), grid.height()) <= kLargestWhole) {
        return std::nullopt;
    }
    const Mistake& mistake = *shown.audit()->mistake;
    const Cell due = mistake.due.value_or(mistake.taken).cell;
    const Cell taken =
        grid.contains(mistake.taken.cell) && mistake.kind != Mistake::Kind::EndsEarly ? mistake.taken.cell : due;
    if (!grid.contains(due)) {
        return std::nullopt;
    }
    const CellRect both = CellRect::spanning(taken, due);
    return CellRect::spanning(both.corner() - kMargin, Cell{both.endX() - 1, both.endY() - 1} + kMargin)
        .intersected(grid.bounds());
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
    failure_.clear();
    percent_ = 0;
    show({.project = sources_.homework.isEmpty() ? judgedTask_ : shown_.project});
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

void AuditSession::show(ShownLog next) {
    replay_.discard(std::exchange(shown_, std::move(next)));
    const Grid& grid = shown_.project.grid;
    keepWithin(grid.bounds());
    if (const std::optional<CellRect> closeUp = closeUpOf(shown_);
        closeUp || camera->framed || grid.bounds() != map.grid().bounds()) {
        camera.set({.framed = closeUp});
    }
    map.browse({}, [&](Project& project) { project = shown_.project; });
    map.history().clear();
    playhead.setPlaying(false);
    playhead.setTimeline(shown_.lastStep(), [](int) { return 0; });
    playhead.seek({shown_.openingStep()});
}

void AuditSession::replay() {
    replay_.cancel();
    show(ShownLog::of(*log(), shown_.project));
    replay_.start([bare = shown_](const std::stop_token& stop) { return bare.replayed(stop); },
                  [this](ShownLog replayed) {
                      shown_ = std::move(replayed);
                      emit changed();
                  },
                  kPatience);
    emit selected();
}

std::optional<Moves> AuditSession::fittingMoves() const {
    const Audit* audit = shown_.audit();
    if (audit == nullptr || !sources_.homework.isEmpty() || !(audit->rightWith || audit->faultWithOtherMoves)) {
        return std::nullopt;
    }
    return audit->task->settings.rules.moves == Moves::Four ? Moves::Eight : Moves::Four;
}

void AuditSession::useFittingMoves() {
    if (const std::optional<Moves> moves = fittingMoves()) {
        workspace_.editSettings(tr("Use the log's moves"), [&](Settings& settings) { settings.rules.moves = *moves; });
    }
}

bool AuditSession::offersPreset() const {
    return shown_.audit() != nullptr && shown_.audit()->preset && !shown_.audit()->ownTies &&
           sources_.homework.isEmpty();
}

void AuditSession::usePreset() {
    if (offersPreset()) {
        const Settings preset = *shown_.audit()->preset;
        workspace_.editSettings(tr("Use the log's tie rule and order"), [&](Settings& settings) { settings = preset; });
    }
}

} // namespace pathglass
