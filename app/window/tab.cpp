#include "app/window/tab.h"

#include "widgets/controls/parts.h"
#include "widgets/panels/lesson_bar.h"

namespace pathglass {

Tab::Tab(Project project, Origin origin, Watched<ToolChoice>& tool)
    : workspace(std::move(project)), toolbox(workspace, tool), file(workspace, std::move(origin), *this),
      canvases_(new CanvasArea(workspace, toolbox)), timeline_(new Timeline(workspace)) {
    auto* upper = new QWidget;
    auto* column = new QVBoxLayout(upper);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(new LessonBar(workspace));
    column->addWidget(canvases_, 1);
    splitter_->addWidget(upper);
    splitter_->addWidget(timeline_);
    splitter_->setChildrenCollapsible(false);
    splitter_->setStretchFactor(0, 1);
    setLayout(row({splitter_}));
    setFocusProxy(canvases_);
}

// The views refer to the workspace, so they must go before it does.
Tab::~Tab() { delete splitter_; }

} // namespace pathglass
