#include "app/window/tab.h"

#include "widgets/controls/parts.h"
#include "widgets/timeline/search_timeline.h"

namespace pathglass {

Tab::Tab(Project project, Origin origin, Watched<ToolChoice>& tool)
    : workspace(std::move(project)), toolbox(workspace, tool), file(workspace, std::move(origin), *this),
      canvases_(new CanvasArea(workspace, toolbox)),
      timeline_(new Timeline(workspace, std::make_unique<SearchTimeline>(workspace))),
      search_(overTimeline({canvases_}, canvases_, timeline_)) {
    setLayout(row({search_}));
    setFocusProxy(canvases_);
}

// The views refer to the workspace, so they must go before it does.
Tab::~Tab() {
    delete takeover_.bar;
    delete takeover_.body;
    delete centre_;
    delete search_;
}

template <typename Part> Part* Tab::partOfTakeover() const {
    return kind_ == LayoutKind::Takeover ? takeover_.body->findChild<Part*>() : nullptr;
}

ViewState& Tab::shown() {
    if (play_) {
        return play_->session.stage;
    }
    return kind_ == LayoutKind::Takeover && takeover_.view != nullptr ? *takeover_.view : workspace;
}

Canvas& Tab::canvas() {
    if (play_) {
        return play_->canvas();
    }
    auto* taken = partOfTakeover<Canvas>();
    return taken != nullptr ? *taken : canvases_->activeCanvas();
}

Transport& Tab::transport() {
    if (play_) {
        return play_->transport();
    }
    auto* taken = partOfTakeover<Transport>();
    return taken != nullptr ? *taken : timeline_->transport();
}

void Tab::showCentre(QWidget* centre) {
    if (QWidget* earlier = std::exchange(centre_, centre); earlier != nullptr && earlier != centre) {
        earlier->setParent(&shelf);
    }
    search_->setVisible(centre == nullptr && !play_);
    if (centre != nullptr && centre->parent() != this) {
        layout()->addWidget(centre);
        centre->show();
    }
    QWidget* map = play_ ? static_cast<QWidget*>(play_.get()) : canvases_;
    setFocusProxy(centre != nullptr ? centre : map);
}

void Tab::switchTo(LayoutKind kind) {
    if (kind == LayoutKind::Play) {
        setMode(Mode::Play);
        return;
    }
    if (kind != kind_) {
        shown().playhead.setPlaying(false);
        if (kind == LayoutKind::Draw || kind_ == LayoutKind::Draw) {
            setDrawing(kind == LayoutKind::Draw);
        }
        kind_ = kind;
        timeline_->setVisible(kind != LayoutKind::Draw);
        timeline_->setSlim(kind == LayoutKind::Learn);
        if (!play_) {
            emit layoutChanged();
        }
    }
    setMode(Mode::Search);
}

void Tab::setDrawing(bool drawing) {
    Playhead& playhead = workspace.playhead;
    if (drawing) {
        momentBeforeDrawing_ = playhead.moment() == Moment{playhead.lastStep()} ? Playhead::kEnd : playhead.moment();
        searchShownBeforeDrawing_ = workspace.look->layers.testFlag(Layer::Search);
    }
    playhead.seek(drawing ? Playhead::kEnd : momentBeforeDrawing_);
    workspace.look.update(
        [&](Look& look) { look.layers.setFlag(Layer::Search, !drawing && searchShownBeforeDrawing_); });
}

void Tab::takeOver(const Takeover& view) {
    giveBack();
    takeover_ = view;
    for (QWidget* part : {view.body.data(), view.bar.data()}) {
        if (part != nullptr) {
            part->setParent(&shelf);
        }
    }
    switchTo(LayoutKind::Takeover);
}

void Tab::giveBack() {
    if (kind_ == LayoutKind::Takeover) {
        switchTo(LayoutKind::Search);
    }
    const Takeover ended = std::exchange(takeover_, {});
    // Later, because one of their own buttons may have asked for this. The shelf goes before the workspace.
    for (QWidget* part : {ended.body.data(), ended.bar.data()}) {
        if (part != nullptr) {
            part->setParent(&shelf);
            part->deleteLater();
        }
    }
}

void Tab::setMode(Mode mode) {
    if (mode == this->mode() || (mode == Mode::Play && !canPlay())) {
        return;
    }
    shown().playhead.setPlaying(false);
    const Camera camera = *shown().camera;
    const std::unique_ptr<PlayView> left = std::move(play_);
    if (left) {
        playTick_ = left->session.stage.playhead.moment().step;
        left->hide();
        showCentre(nullptr);
    } else {
        toolbox.cancel();
        play_ = std::make_unique<PlayView>(workspace);
        shown().playhead.seek({playTick_});
        showCentre(nullptr);
        layout()->addWidget(play_.get());
        play_->show();
    }
    shown().camera.set(camera);
    emit modeChanged();
}

} // namespace pathglass
