#include "widgets/play/run_slides.h"

#include "core/formats/input_error.h"
#include "widgets/paint/play_painter.h"
#include "widgets/play/gauges.h"

namespace pathglass {

/// All that a PlayShot refers to, so that a slide outlives the tick.
struct RunSlides::Still {
    Grid start;
    std::shared_ptr<const PlayScene> scene;
    PlayState state;
    std::vector<int> selected;
    std::optional<Steering> steering;
};

RunSlides::RunSlides(const PlaySession& session, QString title)
    : title_(std::move(title)), map_(session.map()), art_(*session.stage.art),
      scene_(std::make_shared<const PlayScene>(session.scene())), selected_(*session.selected), gauge_(*session.gauge),
      comparison_(*session.comparison), figures_(session.figures()), onShow_(stillOf(session.replay().simulation())) {}

std::shared_ptr<RunSlides::Still> RunSlides::stillOf(Simulation& simulation) const {
    return std::make_shared<Still>(
        Still{map_.grid, scene_, simulation.state(), selected_, shotOf(map_.grid, simulation, selected_).steering});
}

SlideContent RunSlides::make(const Slide& slide) {
    const int tick = stepOf(slide);
    std::shared_ptr<Still> still = onShow_;
    if (tick != onShow_->state.tick) {
        if (!replay_) {
            replay_.emplace(map_.grid, map_.settings.rules, *scene_);
        }
        replay_->seek(tick);
        still = stillOf(replay_->simulation());
    }
    const bool playedFurther = replay_ && replay_->figures().size() > figures_.size();
    const QString narration = Text::tr("%1. %2").arg(timeText(tick), runText(map_, still->state));
    SlideContent content{.title = slide.title.isEmpty() ? title_ : slide.title,
                         .caption = slide.caption.isEmpty() ? narration : slide.caption,
                         .narration = narration,
                         .panes = {Scene(map_, nullptr, slide.look)},
                         .view = viewOf(slide, map_.grid),
                         .gauges = readGauge(gauge_, playedFurther ? replay_->figures() : figures_, comparison_)};
    const auto held = std::make_shared<std::pair<std::shared_ptr<Still>, PlayShot>>(
        still, PlayShot{still->start, *still->scene, still->state, still->selected, 0, still->steering,
                        slide.look.layers.testFlag(Layer::Route)});
    content.panes.front().art = art_;
    content.panes.front().play = {held, &held->second};
    return content;
}

} // namespace pathglass
