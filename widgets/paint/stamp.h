#pragma once

#include "widgets/paint/surface.h"

#include <QGlyphRun>
#include <QRawFont>

#include <functional>

namespace pathglass {

/// A shape drawn in many cells. On pixels it is drawn once and copied, which is many times faster.
class CellStamp {
public:
    using Draw = std::function<void(QPainter&, const QRectF& cell)>;

    CellStamp(const Surface& surface, Draw draw) : surface_(surface), draw_(std::move(draw)) {}

    void press(Cell cell);

private:
    const Surface& surface_;
    Draw draw_;
    QImage image_;
};

/// Many short numbers in one font and colour. On pixels they skip text layout and go as one glyph run.
class NumberBatch {
public:
    NumberBatch(const Surface& surface, const QFont& font, const QColor& colour);

    double widthOf(const QString& digits) const;
    /// `anchor` is at mid height; `across` is 0 to put the text's left edge there, 1 its right.
    void add(const QString& digits, QPointF anchor, double across);
    void draw();

private:
    static constexpr std::size_t kLatin1 = 256;

    const Surface& surface_;
    QFont font_;
    QColor colour_;
    QRawFont rawFont_;
    std::array<quint32, kLatin1> glyphs_{};
    std::array<double, kLatin1> advances_{};
    QList<quint32> runGlyphs_;
    QList<QPointF> runPositions_;
};

} // namespace pathglass
