#pragma once

#include "widgets/model/workspace.h"

namespace pathglass {

/// The step, look and cells on show, as a slide without a search.
Slide captureView(const ViewState& view, const Grid& grid);
/// The moment, view and settings that the workspace is showing, with a title to start from.
Slide captureSlide(const Workspace& workspace);
/// The same, with the words, kind and parts of the storyboard's slide, while the playhead is at that one's moment.
Slide slideOnShow(const Workspace& workspace);
/// `slide` with what the workspace is showing in place of its search, moment and look.
Slide retaken(const Slide& slide, const Workspace& workspace);

/// Sets the settings, look, view and moment of one of the project's slides.
void showSlide(Workspace& workspace, int index);

/// Shows the slide so many after the one on show, or the first if none is.
void turnSlide(Workspace& workspace, int by);

constexpr int kMostStepSlides = 200;

/// A slide like `base` for each of the steps. If it shows all of a large map, they zoom in on what the steps take.
QList<Slide> slidesOfSteps(const Slide& base, const Trace& trace, int first, int last);

/// The same cells, moved to lie on the map and cut to it.
CellRect movedWithin(CellRect cells, CellRect bounds);

/// Step 0, a close-up of the first step, the key moments, the result and the order of expansion.
QList<Slide> suggestSlides(const Project& project, const Recordings& recordings);

/// The name of a slide's moment. An event is one of the first search, so beside others it says whose it is.
QString momentName(const Slide& slide, const Grid& grid = {});

/// The project with the slide's settings in place of its own.
Project projectOf(Project project, const Slide& slide);

} // namespace pathglass
