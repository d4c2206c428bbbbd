#include "widgets/timeline/timeline.h"

#include "widgets/controls/parts.h"
#include "widgets/paint/theme.h"
#include "widgets/timeline/track.h"

#include <QSplitter>

namespace pathglass {

Timeline::Timeline(ViewState& view, std::unique_ptr<TimelineSource> source)
    : source_(std::move(source)), narration_(markupLabel(view)),
      transport_(new Transport(view.playhead, source_->hasSubSteps())) {
    setAutoFillBackground(true);
    setBackgroundRole(QPalette::Base);
    narration_->setObjectName("narration");
    narration_->setFont(textFont(14));
    narration_->setContentsMargins(14, 0, 14, 0);
    narration_->setAlignment(Qt::AlignVCenter);
    // A fixed height keeps the map still as the sentences change.
    narration_->setFixedHeight(narration_->fontMetrics().lineSpacing() * source_->narrationLines() + 4);
    narration_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);

    QHBoxLayout* controls = row(QList<QWidget*>{transport_, nullptr} + source_->makeControls());
    controls->setContentsMargins(14, 3, 14, 8);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(narration_);
    column->addWidget(new StepChart(view.playhead, *source_, axis_), 1);
    column->addWidget(new Track(view.playhead, *source_, axis_));
    column->addLayout(controls);
    watch(&view, &ViewState::changed);
    watch(source_.get(), &Notifier::changed);
}

void Timeline::setSlim(bool slim) { findChild<StepChart*>()->setMinimumHeight(slim ? 40 : 78); }

void Timeline::refresh() { narration_->setText(source_->narration()); }

QWidget* overTimeline(const QList<QWidget*>& widgets, QWidget* stretched, Timeline* timeline) {
    auto* upper = new QWidget;
    auto* column = new QVBoxLayout(upper);
    column->setContentsMargins({});
    column->setSpacing(0);
    for (QWidget* widget : widgets) {
        column->addWidget(widget, static_cast<int>(widget == stretched));
    }
    auto* splitter = new QSplitter(Qt::Vertical);
    splitter->addWidget(upper);
    splitter->addWidget(timeline);
    splitter->setChildrenCollapsible(false);
    splitter->setStretchFactor(0, 1);
    return splitter;
}

} // namespace pathglass
