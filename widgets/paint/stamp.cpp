#include "widgets/paint/stamp.h"

#include <QtMath>

using namespace Qt::StringLiterals;

namespace pathglass {

namespace {

/// The pixels that are not clear, each with its offset in an image that is `width` wide.
std::vector<std::pair<int, QRgb>> inkOf(const QImage& image, int width) {
    std::vector<std::pair<int, QRgb>> ink;
    for (int y = 0; y < image.height(); ++y) {
        const auto* row = reinterpret_cast<const QRgb*>(image.constScanLine(y));
        for (int x = 0; x < image.width(); ++x) {
            if (row[x] != 0) {
                ink.emplace_back(y * width + x, row[x]);
            }
        }
    }
    return ink;
}

} // namespace

QImage clearImage(QSize size) {
    QImage image(size, QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    return image;
}

CellStamps::CellStamps(const Surface& surface, Draw draw, double overhang) : surface_(surface), draw_(std::move(draw)) {
    const QSizeF half = surface.view.rectOf(Cell{}).size() / 2 + QSizeF(overhang, overhang);
    reach_ = {qCeil(half.width() * surface.density()), qCeil(half.height() * surface.density())};
    near_ = surface.view.area.adjusted(0.01 - half.width(), 0.01 - half.height(), half.width() - 0.01,
                                       half.height() - 0.01);
}

void CellStamps::add(Cell cell, unsigned kind) {
    const QPointF centre = surface_.view.centreOf(cell);
    if (centre.x() > near_.left() && centre.x() < near_.right() && centre.y() > near_.top() &&
        centre.y() < near_.bottom()) {
        presses_.push_back({centre, kind});
        kindCount_ = std::max(kindCount_, kind + 1);
    }
}

void CellStamps::draw() {
    // Few cells this large fit in a picture, and an image of one would be wasted.
    constexpr int kLargestCopiedArea = 220 * 220 / 4;
    // From here on, the painter's work for each copy outweighs an image of the whole view.
    constexpr std::size_t kManyCopies = 500;
    // So many overlap into a blur, and as shapes they would take a vector file past ten megabytes.
    constexpr std::size_t kMostShapes = 10'000;
    if ((surface_.isVector() && presses_.size() <= kMostShapes) || reach_.x() * reach_.y() > kLargestCopiedArea) {
        drawEach();
    } else if (presses_.size() < kManyCopies) {
        copyEach();
    } else {
        copyThroughSheet();
    }
    presses_.clear();
}

QImage CellStamps::imageOf(unsigned kind) const {
    QImage image = clearImage({2 * reach_.x() + 1, 2 * reach_.y() + 1});
    QPainter painter(&image);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(reach_ + QPointF(0.5, 0.5));
    painter.scale(surface_.density(), surface_.density()); // an image's own pixel ratio is ignored where it is below 1
    draw_(painter, kind);
    return image;
}

void CellStamps::drawEach() const {
    for (const auto& [centre, kind] : presses_) {
        surface_.painter.save();
        surface_.painter.translate(centre);
        draw_(surface_.painter, kind);
        surface_.painter.restore();
    }
}

void CellStamps::copyEach() const {
    std::vector<QImage> images(kindCount_);
    const double density = surface_.density();
    const QPointF corner = (reach_ + QPointF(0.49, 0.49)) / density;
    for (const auto& [centre, kind] : presses_) {
        if (images[kind].isNull()) {
            images[kind] = imageOf(kind);
        }
        surface_.painter.drawImage(QRectF(surface_.snapped(centre - corner), QSizeF(images[kind].size()) / density),
                                   images[kind]);
    }
}

void CellStamps::copyThroughSheet() const {
    const double density = surface_.density();
    const QPointF first = surface_.snapped(near_.topLeft() - QPointF(1, 1) / density);
    QImage sheet = clearImage((near_.size() * density).toSize() + QSize(2 * reach_.x() + 4, 2 * reach_.y() + 4));
    const int width = sheet.width();
    auto* pixels = reinterpret_cast<QRgb*>(sheet.bits());
    std::vector<std::vector<std::pair<int, QRgb>>> inks(kindCount_);
    std::vector<bool> drawn(kindCount_);
    for (const auto& [centre, kind] : presses_) {
        if (!drawn[kind]) {
            drawn[kind] = true;
            inks[kind] = inkOf(imageOf(kind), width);
        }
        const QPointF place = (centre - first) * density;
        QRgb* corner = pixels + static_cast<std::ptrdiff_t>(place.y()) * width + static_cast<int>(place.x());
        for (const auto& [offset, colour] : inks[kind]) {
            corner[offset] = std::max(corner[offset], colour); // where marks overlap, the more opaque
        }
    }
    surface_.painter.drawImage(QRectF(first - QPointF(reach_) / density, QSizeF(sheet.size()) / density), sheet);
}

NumberBatch::NumberBatch(const Surface& surface, const QFont& font, const QColor& colour)
    : surface_(surface), font_(font), colour_(colour), rawFont_(QRawFont::fromFont(font)) {
    QString symbols = u"×"_s;
    for (char16_t symbol = u' '; symbol <= u'~'; ++symbol) {
        symbols += symbol;
    }
    const QList<quint32> glyphs = rawFont_.glyphIndexesForString(symbols);
    const QList<QPointF> advances = rawFont_.advancesForGlyphIndexes(glyphs);
    for (qsizetype i = 0; i < glyphs.size(); ++i) {
        glyphs_[symbols[i].cell()] = glyphs[i];
        advances_[symbols[i].cell()] = advances[i].x();
    }
}

bool NumberBatch::hasGlyphsFor(const QString& text) const {
    return std::ranges::all_of(text, [this](QChar symbol) { return symbol.row() == 0 && glyphs_[symbol.cell()] != 0; });
}

double NumberBatch::widthOf(const QString& digits) const {
    if (!hasGlyphsFor(digits)) {
        return QFontMetricsF(font_).horizontalAdvance(digits);
    }
    double width = 0;
    for (const QChar symbol : digits) {
        width += advances_[symbol.cell()];
    }
    return width;
}

void NumberBatch::add(const QString& digits, QPointF anchor, double across) {
    QPointF pen = surface_.snapped(anchor + QPointF(-across * widthOf(digits), typeSize() * kDigitHeight / 2));
    if (surface_.isVector() || !hasGlyphsFor(digits)) {
        surface_.painter.setFont(font_);
        surface_.painter.setPen(colour_);
        surface_.painter.drawText(pen, digits);
        return;
    }
    for (const QChar symbol : digits) {
        runGlyphs_.append(glyphs_[symbol.cell()]);
        runPositions_.append(pen);
        pen.rx() += advances_[symbol.cell()];
    }
}

void NumberBatch::draw() {
    if (!runGlyphs_.isEmpty()) {
        QGlyphRun run;
        run.setRawFont(rawFont_);
        run.setGlyphIndexes(std::exchange(runGlyphs_, {}));
        run.setPositions(std::exchange(runPositions_, {}));
        surface_.painter.setPen(colour_);
        surface_.painter.drawGlyphRun({}, run);
    }
}

} // namespace pathglass
