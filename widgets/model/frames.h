#pragma once

#include "widgets/model/workspace.h"

namespace pathglass {

/// The moment, view and settings that the workspace is showing, with a title to start from.
Frame captureFrame(const Workspace& workspace);

/// Sets the settings, look, view and moment of one of the project's frames.
void showFrame(Workspace& workspace, int index);

/// Shows the frame so many after the one on show, or the first if none is.
void turnPage(Workspace& workspace, int by);

/// Step 0, the key moments and the result.
QList<Frame> suggestFrames(const Project& project, const Recordings& recordings);

/// The name of a frame's moment. An event is one of the first search, so beside others it says whose it is.
QString momentName(const Frame& frame);

/// The project with the frame's settings in place of its own.
Project projectOf(Project project, const Frame& frame);

} // namespace pathglass
