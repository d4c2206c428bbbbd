#pragma once

#include "widgets/tools/tool.h"

#include <memory>

namespace pathglass {

/// The note, arrow, highlight or callout. Using one on a mark of its kind edits or removes that mark.
std::unique_ptr<Tool> makeMarkTool(Workspace& workspace, const ToolChoice& choice);

} // namespace pathglass
