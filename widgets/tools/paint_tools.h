#pragma once

#include "widgets/tools/tool.h"

#include <memory>

namespace pathglass {

/// The brush, eraser, line, rectangle, ellipse or fill.
std::unique_ptr<Tool> makePaintTool(Workspace& workspace, const ToolChoice& choice);

} // namespace pathglass
