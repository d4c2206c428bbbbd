#include "widgets/controls/parts.h"

#include "widgets/paint/theme.h"

#include <QAction>
#include <QEvent>
#include <QPainter>
#include <QScrollArea>
#include <QStyle>

using namespace Qt::StringLiterals;

namespace pathglass {
namespace {

/// Layouts ask a wrapping label for its sizes a dozen times after each change, and each answer sets the text again.
/// One whose width is not its own to choose sets it once.
class MarkupLabel : public QLabel {
public:
    QSize sizeHint() const override { return takesAnyWidth() ? QSize(0, heightForWidth(width())) : QLabel::sizeHint(); }
    QSize minimumSizeHint() const override {
        return takesAnyWidth() ? QSize(0, fontMetrics().height()) : QLabel::minimumSizeHint();
    }

    int heightForWidth(int width) const override {
        if (const std::tuple now(text(), font(), contentsMargins()); std::exchange(measured_, now) != now) {
            heights_.clear();
        }
        if (!heights_.contains(width)) {
            heights_[width] = QLabel::heightForWidth(width);
        }
        return heights_[width];
    }

protected:
    /// Links take their colour when the text is set, so a change of theme must set it again.
    void changeEvent(QEvent* event) override {
        QLabel::changeEvent(event);
        heights_.clear();
        if (event->type() == QEvent::PaletteChange) {
            const QString shown = text();
            clear();
            setText(shown);
        }
    }

private:
    bool takesAnyWidth() const { return sizePolicy().horizontalPolicy() == QSizePolicy::Ignored; }

    mutable std::tuple<QString, QFont, QMargins> measured_;
    mutable QHash<int, int> heights_;
};

} // namespace
namespace {

QLabel* lineLabel(const QString& text) {
    QLabel* label = plainLabel(text);
    label->setWordWrap(false);
    return label;
}

template <typename Widget> Widget* flagged(Widget* widget, const char* property) {
    widget->setProperty(property, true);
    return widget;
}

} // namespace

QLabel* plainLabel(const QString& text) {
    auto* label = new QLabel;
    label->setTextFormat(Qt::PlainText);
    label->setWordWrap(true);
    label->setText(text);
    return label;
}

QLabel* markupLabel(ViewState& view) {
    auto* label = new MarkupLabel;
    label->setWordWrap(true);
    label->setTextFormat(Qt::RichText);
    label->setAlignment(Qt::AlignTop);
    // Queued, because following a link rewrites the label that is still handling the click.
    QObject::connect(label, &QLabel::linkActivated, &view, &ViewState::follow, Qt::QueuedConnection);
    return label;
}

QPushButton* button(const QString& text, const QString& tip, const std::function<void()>& action) {
    auto* made = new QPushButton(text);
    made->setToolTip(tip);
    made->setAccessibleName(text.isEmpty() ? tip : text);
    made->setFocusPolicy(Qt::TabFocus);
    made->setAutoDefault(false);
    QObject::connect(made, &QPushButton::clicked, made, action);
    return made;
}

QPushButton* linkButton(const QString& text, const QString& tip, const std::function<void()>& action) {
    QPushButton* made = flagged(button(text, tip, action), "link");
    made->setCursor(Qt::PointingHandCursor);
    return made;
}

QPushButton* actionButton(QAction* action, const QString& text) {
    QPushButton* made = button(text, action->toolTip(), [] {});
    // Queued, because the action may take the button away.
    QObject::connect(made, &QPushButton::clicked, action, &QAction::trigger, Qt::QueuedConnection);
    made->setIcon(text.isEmpty() ? action->icon() : QIcon());
    made->setEnabled(action->isEnabled());
    QObject::connect(action, &QAction::enabledChanged, made, &QWidget::setEnabled);
    return made;
}

QLabel* faintLabel(const QString& text) { return flagged(lineLabel(text), "faint"); }

QLabel* headingLabel(const QString& text, int pixels) {
    QLabel* label = lineLabel(text);
    label->setFont(textFont(pixels, QFont::Bold));
    return label;
}

QFrame* card(const QString& tone) {
    QFrame* frame = flagged(new QFrame, "card");
    frame->setProperty("tone", tone);
    return frame;
}

void restyle(QWidget* widget, const char* property, const QVariant& value) {
    if (widget->property(property) != value) {
        widget->setProperty(property, value);
        widget->style()->polish(widget);
        widget->update();
    }
}

QSpinBox* spinBox(int least, int most, int value) {
    auto* box = new QSpinBox;
    box->setRange(least, most);
    box->setValue(value);
    return box;
}

QDoubleSpinBox* decimalBox(double least, double most, double value, int decimals) {
    class TrimmedBox : public QDoubleSpinBox {
        QString textFromValue(double number) const override {
            return locale().toString(number, 'f', QLocale::FloatingPointShortest).remove(locale().groupSeparator());
        }
    };
    auto* box = new TrimmedBox;
    box->setDecimals(decimals);
    box->setRange(least, most);
    box->setValue(value);
    return box;
}

QHBoxLayout* row(const QList<QWidget*>& widgets) {
    auto* layout = new QHBoxLayout;
    layout->setContentsMargins({});
    layout->setSpacing(6);
    for (QWidget* widget : widgets) {
        widget != nullptr ? layout->addWidget(widget) : layout->addStretch();
    }
    return layout;
}

QVBoxLayout* scrollingColumn(QWidget* owner) {
    auto* area = new QScrollArea;
    area->setFrameShape(QFrame::NoFrame);
    area->setWidgetResizable(true);
    area->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    area->setFocusPolicy(Qt::NoFocus);
    auto* content = new QWidget;
    auto* column = new QVBoxLayout(content);
    column->setContentsMargins(14, 4, 14, 8);
    area->setWidget(content);
    // What is behind shows through. Qt 6.9 would paint over a style sheet's colour with the window's.
    content->setAutoFillBackground(false);
    area->viewport()->setAutoFillBackground(false);
    auto* outer = new QVBoxLayout(owner);
    outer->setContentsMargins({});
    outer->addWidget(area);
    return column;
}

QString withoutMnemonic(QString text) { return text.replace(u'&', u"&&"_s); }

QString plainTip(const QString& text) { return u"<p style='white-space:pre-wrap'>%1</p>"_s.arg(text.toHtmlEscaped()); }

void Picture::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    paint_(painter, rect());
}

} // namespace pathglass
