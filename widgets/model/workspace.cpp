#include "widgets/model/workspace.h"

#include "widgets/text/narration.h"

namespace pathglass {

Workspace::Workspace(Project project)
    : document(std::move(project)), searches(document, playhead), explainer_([this](const QString& cause) {
          setExplanation({.text = tr("This could not be worked out. %1").arg(cause).toHtmlEscaped()});
      }) {
    connect(&searches, &Searches::dropped, this, &Workspace::forgetWhatIsGone);
    connect(&document, &Document::changed, this, &Workspace::forgetWhatIsGone);
    connect(&searches, &Searches::changed, this, &Workspace::seekAwaited);
    // First of all listeners, so that none sees a look from a slide that was made for a larger map.
    connect(this, &Workspace::changed, this, [this] { keepWithin(document.grid().bounds()); });
    connect(this, &Workspace::changed, this, &Workspace::explainAgain);

    connect(&document, &Document::changed, this, &Workspace::changed);
    connect(&searches, &Searches::changed, this, &Workspace::changed);
    connect(&searchIndex, &Notifier::changed, this, &Workspace::changed);
    explainAgain();
}

void Workspace::editSettings(const QString& name, const std::function<void(Settings&)>& change, Gesture gesture) {
    document.edit(name, [&](Project& project) { change(searchSettings(project, activeSearch())); }, gesture);
}

void Workspace::seek(const Anchor& anchor) {
    awaited_ = anchor;
    seekAwaited();
}

void Workspace::seekAwaited() {
    if (!awaited_ || searches.recordings().empty()) {
        return;
    }
    const Anchor anchor = *std::exchange(awaited_, std::nullopt);
    const std::optional<Moment> moment = resolve(anchor, searches.recordings());
    playhead.seek(moment.value_or(Playhead::kEnd));
    if (!moment) {
        emit remark(missingMomentText(project(), anchor));
    }
}

std::optional<Cell> Workspace::inspected() const {
    if (look->chosen && document.grid().contains(*look->chosen)) {
        return look->chosen;
    }
    const SnapshotPtr now = snapshot();
    if (!now) {
        return std::nullopt;
    }
    return now->currentVisit() != nullptr ? now->currentVisit()->cell : now->step.node.cell;
}

void Workspace::finish() {
    searches.finish();
    explainer_.finish();
}

void Workspace::finishWithin(std::chrono::milliseconds patience) {
    searches.finishWithin(patience);
    explainer_.finishWithin(patience);
}

void Workspace::forgetWhatIsGone() {
    const Grid& grid = document.grid();
    brush.set(*brush < grid.palette().size() ? *brush : kWall);
    slide.set(std::min(*slide, static_cast<int>(project().slides.size()) - 1));
    keepWithin(grid.bounds());
}

void Workspace::setExplanation(Explanation explanation) {
    explanation_ = std::move(explanation);
    emit explained();
}

void Workspace::explainAgain() {
    const RecordingPtr current = recording();
    const auto& [search, insight, asked] = explaining_;
    // A recording that has been freed also reads as null, so its explanation must be checked for too.
    const bool stale = !current && (explainer_.busy() || !explanation_.text.isEmpty());
    if (!stale && search.lock() == current && insight == look->insight && asked == look->asked) {
        return;
    }
    explaining_ = {current, look->insight, look->asked};
    explainer_.cancel();
    explainer_.discard(std::exchange(explanation_, {}));
    if (current) {
        explainer_.start(
            [current, wanted = *look](const std::stop_token&) {
                return explain(current->trace->search(), wanted.insight, wanted.asked);
            },
            [this](Explanation explanation) { setExplanation(std::move(explanation)); }, std::chrono::milliseconds(2));
    }
    if (!current || explainer_.busy()) {
        emit explained();
    }
}

} // namespace pathglass
