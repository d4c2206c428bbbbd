#pragma once

#include "widgets/charts/timeline_source.h"
#include "widgets/model/workspace.h"

namespace pathglass {

/// The open list's size at each step and, if switched on, the closed count and the lowest key. Where a search
/// deepens, it is what each search remembers, and how often it repeats itself.
class SearchTimeline : public TimelineSource {
    Q_OBJECT

public:
    explicit SearchTimeline(const Workspace& workspace);

    bool ready() const override { return !workspace_.searches.recordings().empty(); }
    Revision revision() const override;
    Markup narration() override;
    int scaleCount() const override;
    std::vector<Scale> scales(int first, int last, int columns) const override;
    std::vector<Heading> headings() const override;
    QString reading() const override;
    std::vector<Mark> marks() const override;
    std::optional<int> nextDiamond(int after) const override;
    std::optional<int> nextRestart(int after) const override;
    QString boundName(int step) const override;
    QString stepName(int step) const override;
    QString trackTip() const override;
    QList<QWidget*> makeControls() override;
    bool hasSubSteps() const override { return true; }
    int narrationLines() const override { return 3; }

private:
    bool shows(Curve curve) const;
    bool deepens() const;
    void measureMemory();
    QColor repeatsColour() const;

    const Workspace& workspace_;
    std::array<bool, kMostScales> shown_{true, false, false};
    std::weak_ptr<const Snapshot> narrated_;
    Markup narration_;
    /// One of each for each search, once they have been measured, and only if some search deepens.
    std::vector<Gauged> held_;
    std::vector<Gauged> repeats_;
    LatestJob measuring_{[](const QString&) {}}; ///< if it fails, the chart keeps to the open list
};

} // namespace pathglass
