#pragma once

#include "widgets/tools/toolbox.h"

#include <QMenu>

namespace pathglass {

/// Adds what can be done to the node, the edge or the empty place of a graph that the mouse is on.
void fillGraphMenu(QMenu& menu, Workspace& workspace, Toolbox& toolbox, const Pointer& pointer);

/// Lays the graph out afresh, and shows all of it.
void tidyGraph(Workspace& workspace);

} // namespace pathglass
