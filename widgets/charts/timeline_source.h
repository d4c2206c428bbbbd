#pragma once

#include "widgets/model/watched.h"
#include "widgets/paint/chart.h"
#include "widgets/text/markup.h"

#include <array>

class QWidget;

namespace pathglass {

/// What a timeline is of: a workspace's searches, or a run of play mode. It says when it changes,
/// other than by a move of the playhead.
class TimelineSource : public Notifier {
public:
    using Scale = ChartScale;

    struct Heading {
        QString text;
        QColor colour;
    };
    struct Mark {
        int step = 0;
        QString name;
        QColor colour;
    };
    /// Differs whenever the lines or diamonds do.
    using Revision = std::array<int, 3>;

    static constexpr int kMostScales = 3;

    virtual bool ready() const = 0;
    virtual Revision revision() const = 0;
    virtual Markup narration() = 0;

    /// The first stands on the left, and the others on the right.
    virtual int scaleCount() const { return 1; }
    /// Over steps `first` to `last`, with no more detail than `columns` can show.
    virtual std::vector<Scale> scales(int first, int last, int columns) const = 0;
    virtual std::vector<Heading> headings() const = 0;
    /// The values at the playhead.
    virtual QString reading() const = 0;

    virtual std::vector<Mark> marks() const = 0;
    virtual std::optional<int> nextDiamond(int after) const = 0;
    /// The first step after this one that starts the search again with a new bound.
    virtual std::optional<int> nextRestart(int /*after*/) const { return std::nullopt; }
    /// "F ≤ 12", of such a step.
    virtual QString boundName(int /*step*/) const { return {}; }
    /// What to write beside the step's number on a short track; empty if the number says enough.
    virtual QString stepName(int /*step*/) const { return {}; }
    virtual QString trackTip() const = 0;

    /// They choose what is charted, and stand beside the transport.
    virtual QList<QWidget*> makeControls() = 0;
    virtual bool hasSubSteps() const = 0;
    /// The room kept for the narration.
    virtual int narrationLines() const = 0;
};

} // namespace pathglass
