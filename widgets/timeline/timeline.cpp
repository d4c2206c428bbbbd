#include "widgets/timeline/timeline.h"

#include "widgets/controls/parts.h"
#include "widgets/paint/theme.h"

#include <QEvent>
#include <QSplitter>

namespace pathglass {

namespace {

constexpr int kSide = 14;
constexpr int kNarrationType = 14;

int heightOfLines(int lines) { return QFontMetrics(textFont(kNarrationType)).lineSpacing() * lines + 4; }

} // namespace

Timeline::Timeline(ViewState& view, std::unique_ptr<TimelineSource> source)
    : source_(std::move(source)), narration_(markupLabel(view)), chart_(new StepChart(view.playhead, *source_, axis_)),
      track_(new Track(view.playhead, *source_, axis_)),
      transport_(new Transport(view.playhead, source_->hasSubSteps())) {
    setAutoFillBackground(true);
    setBackgroundRole(QPalette::Base);
    narration_->setObjectName("narration");
    narration_->setContentsMargins(0, 0, kSide, 0);
    narration_->setAlignment(Qt::AlignVCenter);
    narration_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    controls_->setLayout(row(source_->makeControls()));
    grid_->setSpacing(0);
    arrange();
    watch(&view, &ViewState::changed);
    watch(source_.get(), &Notifier::changed);
}

void Timeline::setSlim(bool slim) {
    slim_ = slim;
    arrange();
}

void Timeline::arrange() {
    constexpr QSize kRoomForTall(780, 860);
    const bool roomy = width() >= kRoomForTall.width() && window()->height() >= kRoomForTall.height();
    const Shape full = roomy ? Shape::Tall : Shape::Low;
    const Shape shape = slim_ ? Shape::Slim : full;
    const bool reshaped = std::exchange(shape_, shape) != shape;
    if (std::exchange(arrangedWidth_, width()) == width() && !reshaped) {
        return;
    }
    for (QWidget* part : std::initializer_list<QWidget*>{narration_, chart_, track_, transport_, controls_}) {
        grid_->removeWidget(part);
    }
    const bool low = shape == Shape::Low;
    grid_->setContentsMargins(kSide, 1, slim_ ? kSide : 0, low ? 1 : 8);
    grid_->addWidget(narration_, 0, 0, 1, 2);
    grid_->setColumnStretch(1, 1);
    grid_->setRowStretch(1, 1);
    grid_->addWidget(chart_, 1, low ? 1 : 0, 1, low ? 1 : 2);
    grid_->addWidget(track_, 2, low ? 1 : 0, 1, low ? 1 : 2);
    if (low) {
        grid_->addWidget(transport_, 1, 0, Qt::AlignTop);
        grid_->addWidget(controls_, 2, 0, Qt::AlignLeft);
    } else {
        grid_->addWidget(transport_, 3, 0, 1, slim_ ? 2 : 1);
        grid_->addWidget(controls_, 3, 1, Qt::AlignRight);
    }
    controls_->setContentsMargins(0, 0, low ? 0 : kSide, 0);
    chart_->setMinimumHeight(low ? 60 : 84);
    chart_->setVisible(!slim_);
    controls_->setVisible(!slim_);
    transport_->setStacked(low);
    transport_->surround(slim_ ? track_ : nullptr);
    track_->setAlone(slim_);
    track_->show();
    // It keeps its height as the sentences change, so that the map stays still.
    narration_->setFixedHeight(heightOfLines(shape == Shape::Tall ? source_->narrationLines() : 2));
    takeHeight();
}

void Timeline::takeHeight() {
    grid_->activate();
    if (auto* splitter = qobject_cast<QSplitter*>(parentWidget())) {
        const int wanted = std::max(minimumSizeHint().height(), slim_ ? 0 : chosenHeight_);
        splitter->refresh();
        splitter->setSizes({splitter->height() - wanted - splitter->handleWidth(), wanted});
    }
}

// A long sentence gets smaller type, and only then more room, which it keeps.
void Timeline::fitNarration() {
    constexpr int kSmallestType = 12;
    const int room = narration_->maximumHeight();
    for (int type = kNarrationType; type >= kSmallestType; --type) {
        narration_->setFont(textFont(type));
        if (narration_->heightForWidth(width() - 2 * kSide) <= room) {
            return;
        }
    }
    narration_->setFixedHeight(std::min(narration_->heightForWidth(width() - 2 * kSide), heightOfLines(4)));
    takeHeight();
}

void Timeline::refresh() {
    arrange();
    narration_->setText(source_->narration());
    fitNarration();
}

bool Timeline::event(QEvent* event) {
    // A taller window only moves it. The work comes later, because a new shape resizes it again.
    if (event->type() == QEvent::Resize || event->type() == QEvent::Move) {
        QMetaObject::invokeMethod(this, [this] { isVisible() ? refresh() : void(); }, Qt::QueuedConnection);
    }
    return LiveWidget::event(event);
}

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
    QObject::connect(splitter, &QSplitter::splitterMoved, timeline, &Timeline::keepHeight);
    return splitter;
}

} // namespace pathglass
