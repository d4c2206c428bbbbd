#include "widgets/export/slide.h"

#include "core/formats/input_error.h"
#include "core/formats/view_names.h"
#include "core/search/solver.h"
#include "widgets/model/frames.h"
#include "widgets/text/algorithm_text.h"
#include "widgets/text/narration.h"
#include "widgets/text/numbers.h"
#include "widgets/text/outcome_text.h"

namespace pathglass {
namespace {

QString titleOf(const Frame& frame, const Project& project, Moment moment, int lastStep) {
    if (frame.look.insight != Insight::None) {
        return insightChoices()[static_cast<int>(frame.look.insight)].label;
    }
    QStringList names;
    for (int lane = 0; lane < laneCount(project); ++lane) {
        names.append(algorithmText(laneSettings(project, lane)));
    }
    names.removeDuplicates();
    const bool byNumber =
        (frame.moment.kind == Anchor::Kind::Step && moment.step > 0) || frame.moment.kind == Anchor::Kind::CellTaken;
    return Text::tr("%1: %2").arg(names.join(Text::tr(" against ")),
                                  byNumber ? Text::tr("%1 of %2").arg(momentHeading(moment), countText(lastStep))
                                           : momentName(frame));
}

} // namespace

QString Slide::notes() const {
    QStringList parts{caption, narration};
    if (const Scene& scene = lanes.front(); scene.snapshot && scene.look.chosen) {
        parts.append(plainText(storyOf(*scene.snapshot, *scene.look.chosen).inFull()));
    }
    parts.removeDuplicates();
    return parts.join(u'\n');
}

QString Slide::description() const {
    const Scene& scene = lanes.front();
    QString text = Text::tr("A grid map of %1 by %2 cells.").arg(scene.grid().width()).arg(scene.grid().height());
    for (const Scene& lane : lanes) {
        if (lane.snapshot) {
            text +=
                u' ' + Text::tr("%1 at step %2, with %3 cells open and %4 closed.")
                           .arg(algorithmText(lane.snapshot->subject().settings), countText(lane.snapshot->moment.step),
                                countText(std::ssize(lane.snapshot->open)), countText(lane.snapshot->step.closedCount));
        }
    }
    return scene.play ? text + u' ' + narration : text;
}

CellRect viewOf(const Frame& frame, const Grid& grid) {
    const CellRect view = frame.view.value_or(grid.bounds()).intersected(grid.bounds());
    return view.empty() ? grid.bounds() : view;
}

SlideMaker::SlideMaker(Project project, std::shared_ptr<const QImage> art, Recordings recordings)
    : project_(std::move(project)), art_(std::move(art)), recorded_(project_), recordings_(std::move(recordings)) {}

SlideMaker::SlideMaker(const Workspace& workspace)
    : SlideMaker(workspace.project(), *workspace.art, workspace.searches.recordings()) {
    if (!workspace.explanation().text.isEmpty()) {
        explained_ = {{workspace.activeLane(), workspace.look->insight, workspace.look->asked},
                      workspace.explanation()};
    }
}

QList<Frame> SlideMaker::deckFrames() {
    return project_.frames.isEmpty() ? suggestFrames(project_, recordingsOf(plainFrame())) : project_.frames;
}

const Recordings& SlideMaker::recordingsOf(const Frame& frame) {
    if (recordings_.empty() || recorded_.settings != frame.settings || recorded_.comparisons != frame.comparisons) {
        recorded_ = projectOf(project_, frame);
        explained_.reset();
        recordings_.clear();
        Solver solver;
        recordings_ = recordLanes(recorded_, solver, stop_);
    }
    return recordings_;
}

const Explanation& SlideMaker::explanationOf(const Frame& frame) {
    if (const Question question{frame.lane, frame.look.insight, frame.look.asked};
        !explained_ || explained_->first != question) {
        explained_ = {question,
                      explain(recordings_[frame.lane]->trace->subject(), frame.look.insight, frame.look.asked)};
    }
    return explained_->second;
}

int SlideMaker::stepOf(const Frame& frame) {
    const Recordings& recordings = recordingsOf(frame);
    return resolve(frame.moment, recordings).value_or(Moment{lastStepOf(recordings)}).step;
}

Slide SlideMaker::make(const Frame& frame) {
    const Recordings& recordings = recordingsOf(frame);
    Slide slide{frame.title, frame.caption, {}, {}, viewOf(frame, project_.grid)};
    if (recordings.empty()) {
        slide.lanes.emplace_back(recorded_, nullptr, frame.look).art = art_;
        return slide;
    }
    const std::optional<Moment> resolved = resolve(frame.moment, recordings);
    const Moment moment = resolved.value_or(Moment{lastStepOf(recordings)});
    const Explanation& explanation = explanationOf(frame);
    std::vector<SnapshotPtr> snapshots;
    QStringList sentences;
    for (const RecordingPtr& recording : recordings) {
        const SnapshotPtr& now = snapshots.emplace_back(std::make_shared<const Snapshot>(recording, moment));
        const QString name = laneName(recorded_, static_cast<int>(sentences.size()));
        if (recordings.size() == 1) {
            sentences.append(plainText(narrate(*now)));
        } else if (now->atEnd() || !now->step.takesNode() || moment.step == 0) {
            sentences.append(Text::tr("%1: %2.").arg(name, progressText(now.get())));
        } else {
            // Both have expanded as many cells, so that would tell them apart in nothing.
            sentences.append(Text::tr("%1 takes %2, whose %3 is %4, and has %5 open.")
                                 .arg(name, cellText(now->step.node.cell), keyName(now->subject().settings),
                                      costText(now->step.node.f), countText(std::ssize(now->open))));
        }
    }
    for (const SnapshotPtr& now : snapshots) {
        Scene& scene = slide.lanes.emplace_back(recorded_, now, frame.look,
                                                now == snapshots[frame.lane] ? explanation.overlay : nullptr);
        scene.art = art_;
        scene.project.annotations += frame.annotations;
        scene.explorers = frame.look.insight == Insight::Explorers ? snapshots : std::vector<SnapshotPtr>();
    }
    const bool explains = slide.lanes[frame.lane].overlay != nullptr;
    slide.narration = explains ? plainText(explanation.text).replace(u'\n', u' ') : sentences.join(u' ');
    slide.title = frame.title.isEmpty() ? titleOf(frame, recorded_, moment, lastStepOf(recordings)) : frame.title;
    slide.caption = frame.caption.isEmpty() ? slide.narration : frame.caption;
    slide.momentIsGone = !resolved;
    if (slide.momentIsGone) {
        slide.caption.prepend(missingMomentText(frame.moment) + u' ');
    }
    return slide;
}

} // namespace pathglass
