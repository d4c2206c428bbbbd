#include "widgets/model/slides.h"

#include "core/formats/input_error.h"
#include "widgets/text/narration.h"
#include "widgets/text/outcome_text.h"
#include "widgets/text/setting_text.h"

namespace pathglass {
namespace {

/// A map of up to so many cells is shown whole.
constexpr QSize kSmallMap{16, 10};
/// So few cells have room for the long numbers of a large map.
constexpr QSize kClosestView{8, 5};

/// Empty where the whole map does nearly as well.
std::optional<CellRect> viewOfSteps(const Trace& trace, int first, int last) {
    const Grid& grid = trace.search().grid;
    if (grid.graph() != nullptr || (grid.width() <= kSmallMap.width() && grid.height() <= kSmallMap.height())) {
        return std::nullopt;
    }
    QRect taken;
    for (int number = first; number <= std::min(last, trace.lastStep()); ++number) {
        if (const Step step = trace.step(number); step.takesNode()) {
            taken |= QRect(step.node.cell.x - 1, step.node.cell.y - 1, 3, 3);
        }
    }
    QRect view({}, taken.size().expandedTo(kClosestView));
    view.moveCenter(taken.center());
    const CellRect cells = movedWithin({view.x(), view.y(), view.width(), view.height()}, grid.bounds());
    return taken.isNull() || cells == grid.bounds() ? std::nullopt : std::optional(cells);
}

} // namespace

Slide captureView(const ViewState& view, const Grid& grid) {
    Slide slide{.moment = anchorAt(view.playhead.moment(), {}), .look = *view.look};
    if (view.camera->cellPixels == 0) {
        slide.view = view.camera->framed;
        return slide;
    }
    // A cell counts as in view if its centre is.
    const QRectF seen = *view.inView;
    const CellRect cells = CellRect::spanning({qRound(seen.left()), qRound(seen.top())},
                                              {qRound(seen.right()) - 1, qRound(seen.bottom()) - 1})
                               .intersected(grid.bounds());
    if (!cells.empty() && cells != grid.bounds()) {
        slide.view = cells;
    }
    return slide;
}

Slide captureSlide(const Workspace& workspace) {
    const Project& project = workspace.project();
    Slide slide = captureView(workspace, project.grid);
    slide.settings = project.settings;
    slide.comparisons = project.comparisons;
    slide.searchIndex = workspace.activeSearch();
    slide.annotations = project.slides.value(*workspace.slide).annotations;
    slide.moment = anchorAt(workspace.playhead.moment(), workspace.searches.recordings());
    return slide;
}

Slide retaken(const Slide& slide, const Workspace& workspace) {
    Slide taken = captureSlide(workspace);
    taken.title = slide.title;
    taken.caption = slide.caption;
    taken.annotations = slide.annotations;
    taken.kind = slide.kind;
    taken.parts = slide.parts;
    taken.exercise = slide.exercise;
    return taken;
}

Slide slideOnShow(const Workspace& workspace) {
    const Slide page = workspace.project().slides.value(*workspace.slide);
    const bool unmoved = resolve(page.moment, workspace.searches.recordings()) == workspace.playhead.moment();
    return unmoved ? retaken(page, workspace) : captureSlide(workspace);
}

Project projectOf(Project project, const Slide& slide) {
    project.settings = slide.settings;
    project.comparisons = slide.comparisons;
    return project;
}

void showSlide(Workspace& workspace, int index) {
    const Slide slide = workspace.project().slides[index];
    workspace.playhead.setPlaying(false);
    workspace.document.browse(Text::tr("Show slide %1").arg(index + 1),
                              [&](Project& project) { project = projectOf(project, slide); });
    workspace.searchIndex.set(slide.searchIndex);
    workspace.camera.set({.framed = slide.view});
    workspace.look.set(slide.look);
    workspace.keepWithin(workspace.document.grid().bounds());
    workspace.seek(slide.moment);
    workspace.slide.set(index);
}

void turnSlide(Workspace& workspace, int by) {
    if (const auto count = static_cast<int>(workspace.project().slides.size()); count > 0) {
        showSlide(workspace, std::clamp(*workspace.slide + by, 0, count - 1));
    }
}

QString momentName(const Slide& slide, const Grid& grid) {
    const bool shared = slide.moment.kind == Anchor::Kind::Step || slide.moment.kind == Anchor::Kind::End;
    // What the automatic heuristic comes to depends on the map.
    const QString search = slide.settings.heuristic == Heuristic::Auto
                               ? labelledSetting("algorithm").labelOf(slide.settings)
                               : algorithmText(slide.settings);
    const QString name = anchorText({grid, slide.settings}, slide.moment);
    return shared || slide.comparisons.isEmpty() ? name : Text::tr("%1 (%2)").arg(name, search);
}

CellRect movedWithin(CellRect cells, CellRect bounds) {
    cells.x = std::max(bounds.x, std::min(cells.x, bounds.endX() - cells.width));
    cells.y = std::max(bounds.y, std::min(cells.y, bounds.endY() - cells.height));
    return cells.intersected(bounds);
}

QList<Slide> slidesOfSteps(const Slide& base, const Trace& trace, int first, int last) {
    Slide slide = base;
    slide.view = base.view ? base.view : viewOfSteps(trace, first, last);
    QList<Slide> slides;
    for (int step = first; step <= last; ++step) {
        slide.moment = {.kind = Anchor::Kind::Step, .step = step};
        slides.append(slide);
    }
    return slides;
}

QList<Slide> suggestSlides(const Project& project, const Recordings& recordings) {
    const Slide base{.settings = project.settings, .comparisons = project.comparisons};
    QList<Slide> slides{base};
    slides.first().moment = {.kind = Anchor::Kind::Step};
    if (recordings.empty()) {
        return slides << base;
    }
    const Trace& trace = *recordings.front()->trace;
    const bool byHand = recordings.size() == 1 && trace.search().settings.traits().elementary() && trace.lastStep() > 1;
    if (byHand) {
        slides.append(
            {.moment = {.kind = Anchor::Kind::Step, .step = 1}, .settings = base.settings, .kind = SlideKind::CloseUp});
    }
    int previous = 0;
    for (const KeyMoment& key : keyMoments(*recordings.front())) {
        if (key.step > previous && key.step < trace.lastStep()) {
            slides.append(base);
            slides.last().moment = {.kind = key.kind};
            if (key.kind == Anchor::Kind::FirstImprovement && recordings.size() == 1) {
                slides.last().view = viewOfSteps(trace, key.step, key.step);
            }
            previous = key.step;
        }
    }
    slides.append(base);
    if (byHand) {
        slides.append({.settings = base.settings, .look = {.colouring = Measure::Order}});
    }
    return slides;
}

} // namespace pathglass
