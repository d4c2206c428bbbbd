#pragma once

#include "widgets/charts/timeline_source.h"
#include "widgets/fog/fog_session.h"

namespace pathglass {

/// How many cells each planner has expanded by each move.
class FogTimeline : public TimelineSource {
public:
    explicit FogTimeline(FogSession& session);

    bool ready() const override { return !session_.walks().empty(); }
    Revision revision() const override { return {session_.revision()}; }
    Markup narration() override;
    std::vector<Scale> scales(int first, int last, int columns) const override;
    std::vector<Heading> headings() const override;
    QString reading() const override { return {}; }
    std::vector<Mark> marks() const override { return {}; }
    std::optional<int> nextDiamond(int after) const override;
    QString trackTip() const override;
    QList<QWidget*> makeControls() override;
    bool hasSubSteps() const override { return false; }
    int narrationLines() const override { return 2; }

private:
    FogSession& session_;
};

} // namespace pathglass
