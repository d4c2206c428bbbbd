#pragma once

#include "core/fog/fog_walk.h"
#include "widgets/model/document.h"
#include "widgets/model/latest_job.h"
#include "widgets/model/view_state.h"
#include "widgets/paint/scene.h"

namespace pathglass {

/// The walks through a document's fog, one for each of kFogPlanners, kept up to date with it. A step of its playhead is
/// a move.
class FogSession : public ViewState {
public:
    explicit FogSession(const Document& shown);

    /// Empty while they are worked out, or if they cannot be; status() then says which.
    std::span<const FogWalk> walks() const { return walks_; }
    const QString& status() const { return status_; }
    int revision() const { return revision_; }
    int move() const { return playhead.moment().step; }
    const Scene& scene(std::size_t walk);

    const Document& document;
    Watched<int> sight{kUsualSight};

private:
    void walkAgain();
    void show(std::vector<FogWalk> walks, const QString& status);

    std::vector<FogWalk> walks_;
    QString status_;
    int revision_ = 0;
    std::array<std::optional<Scene>, kFogPlanners.size()> scenes_;
    int scenesMove_ = 0;
    LatestJob job_;
};

} // namespace pathglass
