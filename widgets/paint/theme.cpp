#include "widgets/paint/theme.h"

#include <QGuiApplication>
#include <QPalette>

namespace pathglass {
namespace {

QFont fontOf(const QStringList& families, QFont::StyleHint hint, double pixels) {
    QFont font(families);
    font.setStyleHint(hint);
    font.setPixelSize(std::max(1, qRound(pixels)));
    // Unhinted widths are the same at every scale, so a layout holds on screen, in PNG and in SVG.
    font.setHintingPreference(QFont::PreferVerticalHinting);
    // Shaping would swap in glyphs that a PDF cannot map back to text, and turn a typed "->" into an arrow.
    font.setStyleStrategy(static_cast<QFont::StyleStrategy>(QFont::NoSubpixelAntialias | QFont::PreferNoShaping));
    return font;
}

} // namespace

const Theme& Theme::light() {
    static const Theme theme{.page = 0xFFFFFF,
                             .chrome = 0xF3F4F6,
                             .backdrop = 0xE4E7EC,
                             .border = 0xD3D8DF,
                             .ink = 0x141A26,
                             .faintInk = 0x5A6575,
                             .accent = 0x1F62D0,
                             .ground = 0xFFFFFF,
                             .wall = 0x2A303B,
                             .gridLine = 0xD6DAE1,
                             .open = {0xD6E6FF, 0xE8DDFB},
                             .openOutline = {0x5B9BF5, 0x9B7BE6},
                             .closed = {0xFCEFBE, 0xFBDDC6},
                             .startCell = 0xB5E8C3,
                             .start = 0x1C9E4B,
                             .goalCell = 0xFFCFCB,
                             .goal = 0xD8362E,
                             .current = 0xF08A00,
                             .route = 0x12B5CB,
                             .thinWall = 0x2A303B,
                             .ledge = 0x8A4510,
                             .link = 0x5B3FD1,
                             .g = 0x096B4B,
                             .h = 0x98349B,
                             .litLine = 0xFFE9A8,
                             .heat = {0xFFF8D9, 0xFDD58A, 0xF7A08E, 0xC9A0DC}};
    return theme;
}

const Theme& Theme::dark() {
    static const Theme theme{.page = 0x1B1F27,
                             .chrome = 0x242933,
                             .backdrop = 0x1F242D,
                             .border = 0x3A414E,
                             .ink = 0xEEF1F6,
                             .faintInk = 0xA4AEBD,
                             .accent = 0x5B9BF5,
                             .ground = 0x3A414E,
                             .wall = 0x0A0C10,
                             .gridLine = 0x272C36,
                             .open = {0x27487A, 0x4A3A78},
                             .openOutline = {0x6FA8FA, 0xB29BF0},
                             .closed = {0x5C5126, 0x63422C},
                             .startCell = 0x1F5C38,
                             .start = 0x4ADE80,
                             .goalCell = 0x74302E,
                             .goal = 0xFF7A70,
                             .current = 0xFFA52E,
                             .route = 0x2FD3E8,
                             .thinWall = 0xE4E8EF,
                             .ledge = 0xF0AA66,
                             .link = 0xB3A2FF,
                             .g = 0x86EFC0,
                             .h = 0xF3B0F5,
                             .litLine = 0x5C4D1A,
                             .heat = {0x2C3470, 0x653680, 0x9A3F5C, 0x96600F},
                             .terrainStrength = 0.42};
    return theme;
}

const Theme& Theme::print() {
    static const Theme theme{.page = 0xFFFFFF,
                             .chrome = 0xF2F2F2,
                             .backdrop = 0xFFFFFF,
                             .border = 0xB0B0B0,
                             .ink = QRgb{0},
                             .faintInk = 0x404040,
                             .accent = QRgb{0},
                             .ground = 0xFFFFFF,
                             .wall = 0x262626,
                             .gridLine = 0xB0B0B0,
                             .open = {0xF4F4F4, 0xF4F4F4},
                             .openOutline = {0x303030, 0x808080},
                             .closed = {0xD9D9D9, 0xC4C4C4},
                             .startCell = 0xE6E6E6,
                             .start = QRgb{0},
                             .goalCell = 0xE6E6E6,
                             .goal = QRgb{0},
                             .current = QRgb{0},
                             .route = 0x404040,
                             .thinWall = QRgb{0},
                             .ledge = 0x303030,
                             .link = 0x202020,
                             .g = QRgb{0},
                             .h = 0x404040,
                             .litLine = 0xDDDDDD,
                             .heat = {0xF6F6F6, 0xDADADA, 0xBBBBBB, 0x999999},
                             .greyscale = true};
    return theme;
}

const Theme& Theme::ofApplication() {
    return QGuiApplication::palette().color(QPalette::Window).lightness() < 128 ? dark() : light();
}

QColor Theme::adapt(const QColor& colour) const {
    const int grey = qGray(colour.rgb());
    return greyscale ? QColor(grey, grey, grey, colour.alpha()) : colour;
}

QColor Theme::of(const Grid& grid, TerrainId terrain) const {
    if (terrain <= kWall) {
        return terrain == kWall ? wall : ground;
    }
    const QColor own = adapt(mix(ground, QColor::fromRgb(grid.palette()[terrain].colour), terrainStrength));
    // In print, a pale terrain would be the grey of a closed cell.
    return greyscale ? own.darker(118) : own;
}

QColor Theme::of(Quantity quantity) const {
    if (quantity == Quantity::F) {
        return ink;
    }
    return quantity == Quantity::G ? g : h;
}

QColor Theme::heatAt(double level) const {
    const double place = std::clamp(level, 0.0, 1.0) * static_cast<double>(heat.size() - 1);
    const std::size_t below = std::min(static_cast<std::size_t>(place), heat.size() - 2);
    return mix(heat[below], heat[below + 1], place - static_cast<double>(below));
}

QColor mix(const QColor& from, const QColor& to, double share) {
    const auto channel = [share](int a, int b) { return qRound(a + (b - a) * share); };
    return {channel(from.red(), to.red()), channel(from.green(), to.green()), channel(from.blue(), to.blue())};
}

QColor withAlpha(QColor colour, double alpha) {
    colour.setAlphaF(static_cast<float>(alpha));
    return colour;
}

QFont textFont(double pixels, QFont::Weight weight) {
    QFont font = fontOf({"Inter", "DejaVu Sans", "WenQuanYi Micro Hei"}, QFont::SansSerif, pixels);
    font.setWeight(weight);
    return font;
}

QFont codeFont(double pixels) {
    return fontOf({"DejaVu Sans Mono", "WenQuanYi Micro Hei Mono"}, QFont::Monospace, pixels);
}

} // namespace pathglass
