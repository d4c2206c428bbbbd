#pragma once

#include "widgets/charts/timeline_source.h"
#include "widgets/play/gauges.h"

namespace pathglass {

/// One gauge of a run at each tick, with its orders and notices.
class RunTimeline : public TimelineSource {
    Q_OBJECT

public:
    explicit RunTimeline(PlaySession& session);

    bool ready() const override { return true; }
    Revision revision() const override;
    Markup narration() override;
    std::vector<Scale> scales(int first, int last, int columns) const override;
    std::vector<Heading> headings() const override;
    QString reading() const override;
    std::vector<Mark> marks() const override;
    std::optional<int> nextDiamond(int after) const override;
    QString trackTip() const override;
    QList<QWidget*> makeControls() override;
    bool hasSubSteps() const override { return false; }
    int narrationLines() const override { return 2; }

private:
    void follow();
    QString valueText(const Gauged& line) const;
    QColor colourOf(std::size_t line) const;

    PlaySession& session_;
    Revision read_{-1};
    std::vector<Gauged> lines_;
};

} // namespace pathglass
