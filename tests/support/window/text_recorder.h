#pragma once

#include <QPaintDevice>
#include <QPainter>
#include <QStringList>

#include <functional>
#include <memory>

namespace pathglass {

/// In the device's pixels.
struct DrawnText {
    QString text;
    QRectF box; ///< of its ink
    double size = 0;
    QColor colour;
    bool cut = false;     ///< by a clip, or by the edge of the device
    bool crossed = false; ///< by a line that shows
};

/// A paint device that keeps every text drawn on it. To the painters it is a vector device, like SVG.
class TextRecorder : public QPaintDevice {
public:
    TextRecorder(QSize size, const std::function<void(QPainter&)>& paint);
    ~TextRecorder() override;

    /// In the order drawn, without those that a clip hides altogether.
    const QList<DrawnText>& texts() const { return texts_; }
    QStringList strings() const;
    /// The strings whose centres are in `area`.
    QStringList stringsIn(const QRectF& area) const;

    /// Each of these describes its faults, and is empty if there are none.
    QString overlaps() const;
    QString smallerThan(double size) const;
    QString crossedByLines() const;
    /// Clipped, or ending in an ellipsis.
    QString cutShort() const;

    QPaintEngine* paintEngine() const override;

protected:
    int metric(PaintDeviceMetric which) const override;

private:
    QString describe(const std::function<bool(const DrawnText&)>& isFault) const;

    QSize size_;
    QList<DrawnText> texts_;
    std::unique_ptr<QPaintEngine> engine_;
};

} // namespace pathglass
