#pragma once

#include "widgets/export/slide.h"
#include "widgets/export/slide_text.h"

namespace pathglass {

/// One of the blocks that stand beside a slide's map.
struct SlideSection {
    /// Where room is short, the lowest gives way first. The column widens only for what is Needed.
    enum class Need : std::uint8_t { Spare, Wanted, Needed };

    Part part;
    Need need = Need::Needed;
    double leastWidth = 0;
    /// Its fullest form that is within the height, or else its shortest.
    std::function<SlideColumn(double width, double height)> set;
};

/// Those of the parts that go beside the map, from the top. They refer to `slide` and `theme`.
std::vector<SlideSection> sectionsOf(const SlideContent& slide, Parts parts, const Theme& theme);

/// On a map, G and H get their colours. On a graph they may be the names of nodes.
Phrase colouredPhrase(const QString& text, const Scene& scene, const QColor& ink, const Theme& theme,
                      bool bold = false);

/// Of a search among others: whether its path is the cheapest that any has found, or dearer.
QColor costColour(const SlideContent& slide, const Snapshot& snapshot, const Theme& theme);

} // namespace pathglass
