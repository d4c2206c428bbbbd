#include "widgets/timeline/timeline.h"

#include "widgets/controls/parts.h"
#include "widgets/paint/theme.h"
#include "widgets/text/narration.h"
#include "widgets/text/outcome_text.h"
#include "widgets/timeline/track.h"

#include <QCheckBox>

namespace pathglass {

Timeline::Timeline(Workspace& workspace)
    : Panel(workspace), narration_(markupLabel(workspace)), transport_(new Transport(workspace)) {
    setAutoFillBackground(true);
    setBackgroundRole(QPalette::Base);
    narration_->setObjectName("narration");
    narration_->setFont(textFont(14));
    narration_->setContentsMargins(14, 0, 14, 0);
    narration_->setAlignment(Qt::AlignVCenter);
    // A fixed height keeps the map still as the sentences change.
    narration_->setFixedHeight(narration_->fontMetrics().lineSpacing() * 3 + 4);
    narration_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);

    auto* chart = new StepChart(workspace, axis_);
    QHBoxLayout* controls = row({transport_, nullptr});
    controls->setContentsMargins(14, 3, 14, 8);
    for (const auto& [curve, name] :
         {std::pair(Curve::ClosedCount, tr("Closed")), std::pair(Curve::LowestF, tr("Lowest F"))}) {
        auto* box = new QCheckBox(name);
        box->setToolTip(tr("Show this curve in the chart too"));
        box->setFocusPolicy(Qt::TabFocus);
        connect(box, &QCheckBox::toggled, chart, [chart, shown = curve](bool on) { chart->showCurve(shown, on); });
        controls->addWidget(box);
    }
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(narration_);
    column->addWidget(chart, 1);
    column->addWidget(new Track(workspace, axis_));
    column->addLayout(controls);
}

void Timeline::refresh() {
    const SnapshotPtr now = workspace().snapshot();
    if (!now) {
        const std::optional<QString> problem = queryProblem(workspace().project());
        narration_->setText(
            problem ? tr("<b>%1</b> Press 1 and click a cell to place the start; press 2 for the goal.").arg(*problem)
                    : tr("Searching…"));
    } else if (narrated_.lock() != now) {
        narration_->setText(tr("<b>%1.</b> %2").arg(momentHeading(now->moment), narrate(*now)));
    }
    narrated_ = now;
}

} // namespace pathglass
