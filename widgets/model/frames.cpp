#include "widgets/model/frames.h"

#include "core/formats/input_error.h"
#include "widgets/text/narration.h"
#include "widgets/text/outcome_text.h"

namespace pathglass {

Frame captureFrame(const Workspace& workspace) {
    const Project& project = workspace.project();
    Frame frame{.settings = project.settings, .comparisons = project.comparisons, .look = *workspace.look};
    frame.lane = workspace.activeLane();
    frame.annotations = project.frames.value(*workspace.frame).annotations;
    frame.moment = anchorAt(workspace.playhead.moment(), workspace.searches.recordings());
    if (workspace.camera->cellPixels == 0) {
        frame.view = workspace.camera->framed;
        return frame;
    }
    // A cell counts as in view if its centre is.
    const QRectF seen = *workspace.inView;
    const CellRect cells = CellRect::spanning({qRound(seen.left()), qRound(seen.top())},
                                              {qRound(seen.right()) - 1, qRound(seen.bottom()) - 1})
                               .intersected(project.grid.bounds());
    if (!cells.empty() && cells != project.grid.bounds()) {
        frame.view = cells;
    }
    return frame;
}

Project projectOf(Project project, const Frame& frame) {
    project.settings = frame.settings;
    project.comparisons = frame.comparisons;
    return project;
}

void showFrame(Workspace& workspace, int index) {
    const Frame frame = workspace.project().frames[index];
    workspace.playhead.setPlaying(false);
    workspace.document.browse(Text::tr("Show slide %1").arg(index + 1),
                              [&](Project& project) { project = projectOf(project, frame); });
    workspace.lane.set(frame.lane);
    workspace.look.set(frame.look);
    workspace.camera.set({.framed = frame.view});
    workspace.seek(frame.moment);
    workspace.frame.set(index);
}

void turnPage(Workspace& workspace, int by) {
    if (const auto count = static_cast<int>(workspace.project().frames.size()); count > 0) {
        showFrame(workspace, std::clamp(*workspace.frame + by, 0, count - 1));
    }
}

QString momentName(const Frame& frame) {
    const bool shared = frame.moment.kind == Anchor::Kind::Step || frame.moment.kind == Anchor::Kind::End;
    return shared || frame.comparisons.isEmpty()
               ? anchorText(frame.moment)
               : Text::tr("%1 (%2)").arg(anchorText(frame.moment), algorithmText(frame.settings));
}

QList<Frame> suggestFrames(const Project& project, const Recordings& recordings) {
    const Frame base{.settings = project.settings, .comparisons = project.comparisons};
    QList<Frame> frames{base};
    frames.first().moment = {.kind = Anchor::Kind::Step};
    int previous = 0;
    for (const KeyMoment& key : recordings.empty() ? std::vector<KeyMoment>() : keyMoments(*recordings.front())) {
        if (key.step > previous && key.step < recordings.front()->trace->lastStep()) {
            frames.append(base);
            frames.last().moment = {.kind = key.kind};
            previous = key.step;
        }
    }
    frames.append(base);
    return frames;
}

} // namespace pathglass
