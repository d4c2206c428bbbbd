#pragma once

#include "widgets/model/workspace.h"

#include <QBoxLayout>
#include <QFrame>
#include <QLabel>
#include <QPushButton>
#include <QSpinBox>

#include <functional>

/// Small pieces that panels and dialogs are put together from.
namespace pathglass {

/// Wrapping text that is never taken for markup, whatever the user wrote.
QLabel* plainLabel(const QString& text = {});
/// Wrapping Markup whose links lead to their cell or step.
QLabel* markupLabel(ViewState& view);

QPushButton* button(const QString& text, const QString& tip, const std::function<void()>& action);
/// Blue text without a frame.
QPushButton* linkButton(const QString& text, const QString& tip, const std::function<void()>& action);
/// Triggers the action, and is enabled when that is. Without a text it shows the action's icon.
QPushButton* actionButton(QAction* action, const QString& text = {});

/// These three are one line of plain text.
QLabel* faintLabel(const QString& text = {});
QLabel* headingLabel(const QString& text = {}, int pixels = 13);
/// A tinted box. Its tone is blue unless it is "good", "bad" or "plain".
QFrame* card(const QString& tone = {});
/// Changes a property that the style sheet reads, such as "tone" or "primary".
void restyle(QWidget* widget, const char* property, const QVariant& value);

QSpinBox* spinBox(int least, int most, int value);
QDoubleSpinBox* decimalBox(double least, double most, double value, int decimals);

/// Side by side, from the left. A null widget is a stretch.
QHBoxLayout* row(const QList<QWidget*>& widgets);
/// Fills `owner` with a column that scrolls when there is too little room.
QVBoxLayout* scrollingColumn(QWidget* owner);

/// A tooltip that shows the user's text as it is.
QString plainTip(const QString& text);
/// For a menu, a tab or a button, which would take an & in the user's text to mark a key.
QString withoutMnemonic(QString text);

/// A widget that is only a picture.
class Picture : public QWidget {
public:
    explicit Picture(std::function<void(QPainter&, const QRectF&)> paint) : paint_(std::move(paint)) {}

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    std::function<void(QPainter&, const QRectF&)> paint_;
};

} // namespace pathglass
