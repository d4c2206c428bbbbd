#include "app/window/tab.h"

#include "widgets/controls/parts.h"
#include "widgets/panels/lesson_bar.h"
#include "widgets/timeline/search_timeline.h"

namespace pathglass {

Tab::Tab(Project project, Origin origin, Watched<ToolChoice>& tool)
    : workspace(std::move(project)), toolbox(workspace, tool), file(workspace, std::move(origin), *this),
      canvases_(new CanvasArea(workspace, toolbox)),
      timeline_(new Timeline(workspace, std::make_unique<SearchTimeline>(workspace))),
      search_(overTimeline({new LessonBar(workspace), canvases_}, canvases_, timeline_)) {
    setLayout(row({search_}));
    setFocusProxy(canvases_);
}

// The views refer to the workspace, so they must go before it does.
Tab::~Tab() { delete search_; }

void Tab::setMode(Mode mode) {
    if (mode == this->mode()) {
        return;
    }
    shown().playhead.setPlaying(false);
    const Camera camera = *shown().camera;
    const std::unique_ptr<PlayView> left = std::move(play_);
    if (left) {
        playTick_ = left->session.stage.playhead.moment().step;
        left->hide();
        search_->show();
        setFocusProxy(canvases_);
    } else {
        toolbox.cancel();
        play_ = std::make_unique<PlayView>(workspace);
        shown().playhead.seek({playTick_});
        search_->hide();
        layout()->addWidget(play_.get());
        play_->show();
        setFocusProxy(play_.get());
    }
    shown().camera.set(camera);
    emit modeChanged();
}

} // namespace pathglass
