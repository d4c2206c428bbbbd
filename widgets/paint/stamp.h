#pragma once

#include "widgets/paint/surface.h"

#include <QGlyphRun>
#include <QRawFont>

#include <functional>

namespace pathglass {

/// A transparent image to paint on.
QImage clearImage(QSize size);

/// A few kinds of mark, drawn in many cells. On pixels each kind is drawn once and copied, which is many times faster.
class CellStamps {
public:
    /// Draws a kind in a cell whose centre is at 0,0.
    using Draw = std::function<void(QPainter&, unsigned kind)>;

    /// A mark may reach `overhang` beyond its cell's box.
    CellStamps(const Surface& surface, Draw draw, double overhang = 0);

    void add(Cell cell, unsigned kind = 0);
    void draw();

private:
    struct Press {
        QPointF centre;
        unsigned kind;
    };

    QImage imageOf(unsigned kind) const;
    void drawEach() const;
    void copyEach() const;
    void copyThroughSheet() const;

    const Surface& surface_;
    Draw draw_;
    QPoint reach_; ///< from a mark's centre to the corner of its image, in device pixels
    QRectF near_;  ///< where the centre of a mark that shows may lie
    unsigned kindCount_ = 0;
    std::vector<Press> presses_;
};

/// In shares of their type size: the height of digits, and of the pill that a route gives them.
constexpr double kDigitHeight = 0.73;
constexpr double kPillHeight = 1.22;

/// Many short texts in one font and colour. On pixels, those in ASCII skip text layout and go as one glyph run.
class NumberBatch {
public:
    NumberBatch(const Surface& surface, const QFont& font, const QColor& colour);

    bool writesIn(const QFont& font, const QColor& colour) const { return colour == colour_ && font == font_; }
    const QColor& colour() const { return colour_; }
    double typeSize() const { return font_.pixelSize(); }
    double widthOf(const QString& digits) const;
    /// `anchor` is at mid height; `across` is 0 to put the text's left edge there, 1 its right.
    void add(const QString& digits, QPointF anchor, double across);
    void draw();

private:
    static constexpr std::size_t kLatin1 = 256;

    bool hasGlyphsFor(const QString& text) const;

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
