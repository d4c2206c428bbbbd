#include "widgets/timeline/transport.h"

#include "widgets/controls/fitting.h"
#include "widgets/controls/icons.h"
#include "widgets/controls/parts.h"
#include "widgets/paint/theme.h"
#include "widgets/text/numbers.h"

namespace pathglass {
namespace {

constexpr int kHeight = 28;

QPushButton* iconButton(const QString& name, const QString& tip, const std::function<void()>& action) {
    QPushButton* made = button({}, tip, action);
    made->setIcon(icon(name));
    made->setAutoRepeat(true);
    made->setFixedSize(30, kHeight);
    made->setStyleSheet("padding: 0;");
    return made;
}

} // namespace

Transport::Transport(Playhead& playhead, bool hasSubSteps)
    : playhead_(playhead),
      play_(button(tr("Run"), tr("Run or pause (Space)"), [&playhead] { playhead.setPlaying(!playhead.playing()); })),
      step_(spinBox(0, 0, 0)), speed_(new SnugList) {
    play_->setObjectName("run-or-pause");
    play_->setFixedSize(74, kHeight);
    step_->setAccessibleName(tr("Step"));
    step_->setToolTip(tr("Go to a step (G)"));
    step_->setButtonSymbols(QAbstractSpinBox::NoButtons);
    step_->setKeyboardTracking(false);
    step_->setAlignment(Qt::AlignCenter);
    speed_->setAccessibleName(tr("Speed"));
    speed_->setToolTip(tr("How fast it plays (- and +)"));
    for (const int speed : {1, 2, 4, 10, 30, 100, 1000, 10'000, 100'000, 1'000'000}) {
        speed_->addItem(speed == 1 ? tr("1 step a second") : tr("%1 steps a second").arg(countText(speed)), speed);
    }
    QPushButton* subBack =
        iconButton("sub-back", tr("Previous neighbour (Shift+Left)"), [&] { playhead.subStepBack(); });
    QPushButton* subForward =
        iconButton("sub-forward", tr("Next neighbour (Shift+Right)"), [&] { playhead.subStepForward(); });
    QLabel* stepLabel = faintLabel(tr("Step"));
    QHBoxLayout* buttons =
        row({iconButton("first", tr("First step (Home)"), [&] { playhead.seek({0}); }),
             iconButton("back", tr("Step back (Left)"), [&] { playhead.stepBy(-1); }), subBack, play_, subForward,
             iconButton("forward", tr("Step forward (Right)"), [&] { playhead.stepBy(1); }),
             iconButton("last", tr("Last step (End)"), [&] { playhead.seek(Playhead::kEnd); })});
    buttons->setSpacing(4);
    buttons->setAlignment(Qt::AlignLeft);
    QHBoxLayout* place = row({stepLabel, step_, total_, speed_});
    place->setAlignment(Qt::AlignLeft);
    halves_->setContentsMargins({});
    halves_->addLayout(buttons);
    halves_->addLayout(place);
    setStacked(false);
    extras_ = {stepLabel, speed_};
    if (hasSubSteps) {
        extras_ += {subBack, subForward};
    } else {
        subBack->hide();
        subForward->hide();
    }

    connect(step_, &QSpinBox::valueChanged, this, [&](int step) { playhead.seek({step}); });
    connect(step_, &QSpinBox::editingFinished, step_, &QWidget::clearFocus);
    connect(speed_, &QComboBox::activated, this,
            [this, &playhead] { playhead.setSpeed(speed_->currentData().toInt()); });
    watch(&playhead, &Playhead::moved);
    watch(&playhead, &Playhead::playbackChanged);
}

void Transport::setStacked(bool stacked) {
    halves_->setDirection(stacked ? QBoxLayout::TopToBottom : QBoxLayout::LeftToRight);
    halves_->setSpacing(stacked ? 4 : 12);
}

void Transport::surround(QWidget* track) {
    if (track != nullptr) {
        halves_->insertWidget(1, track, 1);
    }
    for (QWidget* extra : std::as_const(extras_)) {
        extra->setVisible(track == nullptr);
    }
}

void Transport::askForStep() {
    step_->setFocus();
    step_->selectAll();
}

void Transport::changeSpeed(int by) {
    playhead_.setSpeed(speed_->itemData(std::clamp(speed_->currentIndex() + by, 0, speed_->count() - 1)).toInt());
}

void Transport::refresh() {
    const QSignalBlocker quiet(step_);
    if (step_->maximum() != playhead_.lastStep()) {
        step_->setMaximum(playhead_.lastStep());
    }
    step_->setFixedWidth(
        std::max(40, fontMetrics().horizontalAdvance(QString(QString::number(step_->maximum()).size(), u'8')) + 18));
    step_->setValue(playhead_.moment().step);
    total_->setText(tr("of %1").arg(countText(playhead_.lastStep())));
    speed_->setCurrentIndex(speed_->findData(playhead_.speed()));
    if (const QString text = playhead_.playing() ? tr("Pause") : tr("Run");
        text != play_->text() || play_->icon().isNull()) {
        play_->setText(text);
        play_->setIcon(icon(playhead_.playing() ? "pause" : "play", Theme::light().openOutline[0].darker(125)));
    }
}

} // namespace pathglass
