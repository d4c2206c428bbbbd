#pragma once

#include "widgets/text/cell_story.h"

#include <QColor>
#include <QFont>

namespace pathglass {

/// Every colour that a search is drawn in.
struct Theme {
    QColor page;     ///< behind text
    QColor chrome;   ///< toolbars and headers
    QColor backdrop; ///< around the map
    QColor border;
    QColor ink;
    QColor faintInk;
    QColor accent;
    QColor ground;
    QColor wall;
    QColor gridLine;
    std::array<QColor, 2> open; ///< by frontier
    std::array<QColor, 2> openOutline;
    std::array<QColor, 2> closed;
    QColor startCell;
    QColor start;
    QColor goalCell;
    QColor goal;
    QColor current;
    QColor route;
    QColor thinWall;
    QColor ledge;
    QColor link;
    QColor g;
    QColor h;
    QColor litLine;
    std::array<QColor, 4> heat; ///< from low to high
    double terrainStrength = 1; ///< how much of a terrain's own colour shows over the ground's
    bool greyscale = false;

    static const Theme& light();
    static const Theme& dark();
    static const Theme& print();
    /// Light or dark, as the application's palette is.
    static const Theme& ofApplication();

    /// A colour from outside the theme, as this theme shows it.
    QColor adapt(const QColor& colour) const;
    QColor of(const Grid& grid, TerrainId terrain) const;
    QColor of(Quantity quantity) const;
    /// From 0 to 1.
    QColor heatAt(double level) const;
};

QColor mix(const QColor& from, const QColor& to, double share);
inline bool isDark(const QColor& colour) { return qGray(colour.rgb()) < 140; }
QColor withAlpha(QColor colour, double alpha);

QFont textFont(double pixels, QFont::Weight weight = QFont::Normal);
QFont codeFont(double pixels);

} // namespace pathglass
