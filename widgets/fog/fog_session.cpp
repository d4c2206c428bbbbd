#include "widgets/fog/fog_session.h"

#include "core/formats/input_error.h"
#include "widgets/paint/fog_scene.h"
#include "widgets/text/fog_text.h"

namespace pathglass {

FogSession::FogSession(const Document& shown)
    : document(shown), job_([this](const QString& message) { show({}, message); }) {
    connect(&document, &Document::changed, this, &FogSession::walkAgain);
    connect(&sight, &Notifier::changed, this, &FogSession::walkAgain);
    playhead.seek({0});
    walkAgain();
}

const Scene& FogSession::scene(std::size_t walk) {
    if (std::exchange(scenesMove_, move()) != move()) {
        scenes_ = {};
    }
    std::optional<Scene>& kept = scenes_[walk];
    if (!kept) {
        kept = walks_.empty() ? Scene(document.project(), nullptr, {})
                              : fogScene(document.project(), walks_[walk], move());
    }
    return *kept;
}

void FogSession::walkAgain() {
    using namespace std::chrono_literals;
    job_.cancel();
    const std::optional<QString> refusal = fogRefusalText(document.project());
    keepWithin(document.grid().bounds());
    show({}, refusal.value_or(Text::tr("Walking…")));
    if (refusal) {
        return;
    }
    FogQuestion question = fogQuestionOf(document.project(), *sight);
    question.keepsCells = true;
    job_.start(
        [question](const std::stop_token& stop) {
            return std::vector{walkInFog(question, kFogPlanners[0], stop), walkInFog(question, kFogPlanners[1], stop)};
        },
        [this](std::vector<FogWalk> walks) { show(std::move(walks), {}); }, 8ms);
}

void FogSession::show(std::vector<FogWalk> walks, const QString& status) {
    walks_ = std::move(walks);
    status_ = status;
    scenes_ = {};
    ++revision_;
    playhead.setTimeline(walks_.empty() ? 0 : std::max(walks_[0].moves(), walks_[1].moves()), [](int) { return 0; });
    emit changed();
}

} // namespace pathglass
