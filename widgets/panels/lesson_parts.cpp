#include "widgets/panels/lesson_parts.h"

#include "widgets/controls/parts.h"
#include "widgets/paint/theme.h"

#include <QMouseEvent>
#include <QPainter>

namespace pathglass {
namespace {

constexpr QMargins kAnswerPadding{30, 6, 8, 6};
constexpr int kAnswerFlags = Qt::TextWordWrap | int{Qt::AlignVCenter};

} // namespace

QColor verdictInk(PageVerdict::State state) {
    const Theme& theme = Theme::ofApplication();
    return state == PageVerdict::State::Wrong ? mix(theme.goal, theme.ink, 0.15) : theme.g;
}

PageDots::PageDots() {
    setMinimumHeight(16);
    setCursor(Qt::PointingHandCursor);
    setToolTip(tr("Click to go to a page"));
}

void PageDots::setPlace(int page, int count) {
    page_ = page;
    count_ = std::max(1, count);
    update();
}

void PageDots::paintEvent(QPaintEvent* /*event*/) {
    const Theme& theme = Theme::ofApplication();
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    const double pitch = static_cast<double>(width()) / count_;
    for (int i = 0; i < count_; ++i) {
        painter.setBrush(i <= page_ ? theme.accent : withAlpha(theme.accent, 0.22));
        painter.drawRoundedRect(QRectF(i * pitch, (height() - 5) / 2.0, pitch - std::min(4.0, pitch / 4), 5), 2.5, 2.5);
    }
}

void PageDots::mouseReleaseEvent(QMouseEvent* event) {
    if (rect().contains(event->pos())) {
        emit pageWanted(event->pos().x() * count_ / width());
    }
}

AnswerButton::AnswerButton(const QString& label) : label_(label) {
    setText(withoutMnemonic(label));
    setFont(textFont(14));
    setFocusPolicy(Qt::TabFocus);
    setAttribute(Qt::WA_Hover);
    setCursor(Qt::PointingHandCursor);
    QSizePolicy policy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    policy.setHeightForWidth(true);
    setSizePolicy(policy);
}

void AnswerButton::setMark(PageVerdict::State mark) {
    mark_ = mark;
    update();
}

int AnswerButton::widthOfOneLine() const { return fontMetrics().size(0, label_).grownBy(kAnswerPadding).width(); }

QSize AnswerButton::sizeHint() const { return QSize(0, fontMetrics().height()).grownBy(kAnswerPadding); }

int AnswerButton::heightForWidth(int width) const {
    const QRect room = QRect(0, 0, width, QWIDGETSIZE_MAX).marginsRemoved(kAnswerPadding);
    return fontMetrics().boundingRect(room, Qt::TextWordWrap, label_).marginsAdded(kAnswerPadding).height();
}

void AnswerButton::paintEvent(QPaintEvent* /*event*/) {
    const Theme& theme = Theme::ofApplication();
    const bool marked = mark_ != PageVerdict::State::Untried;
    const QColor lit = marked ? verdictInk(mark_) : theme.accent;
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(marked || hasFocus() || underMouse() ? lit : mix(theme.border, theme.faintInk, 0.3));
    painter.setBrush(marked || isDown() ? mix(theme.page, lit, 0.1) : theme.page);
    painter.drawRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), 6, 6);
    painter.setPen(theme.ink);
    painter.drawText(rect().marginsRemoved(kAnswerPadding), kAnswerFlags, label_);

    painter.translate(16, height() / 2.0);
    painter.setPen(QPen(marked ? lit : theme.faintInk, marked ? 2 : 1.2, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    if (!marked) {
        painter.drawEllipse(QPointF(), 5.5, 5.5);
    } else if (mark_ == PageVerdict::State::Wrong) {
        painter.drawLines(QList<QLineF>{{-4, -4, 4, 4}, {-4, 4, 4, -4}});
    } else {
        painter.drawPolyline(QPolygonF({{-5, 0}, {-1.5, 4}, {5, -4}}));
    }
}

} // namespace pathglass
