#pragma once

#include "widgets/export/slide_sections.h"

namespace pathglass {

/// The sections beside a slide's map, in one column or more.
class SlideSide {
public:
    static constexpr double kColumnGap = 32;

    SlideSide() = default;
    /// Leaves out what does not fit, the least needed first.
    SlideSide(std::vector<SlideSection> sections, QSizeF room, int columnCount);

    /// Whether every section that is needed so much, or more, found room.
    bool keeps(SlideSection::Need need) const { return !mostNeededLeftOut_ || *mostNeededLeftOut_ < need; }
    /// The parts of those that are more than spare.
    Parts leftOut() const { return leftOut_; }
    int columnCount() const { return static_cast<int>(stacks_.size()); }
    double height() const;
    /// A key that ends a column stands at the foot of `box`, unless it is all that the column holds and not `steady`.
    void paint(QPainter& painter, const QRectF& box, const Theme& theme, bool steady) const;

private:
    struct Stack {
        std::vector<SlideColumn> blocks{};
        bool endsInKey = false;

        double height() const;
    };

    bool pack(const std::vector<SlideSection>& sections, QSizeF room, int columnCount);

    std::vector<Stack> stacks_;
    std::optional<SlideSection::Need> mostNeededLeftOut_;
    Parts leftOut_;
};

} // namespace pathglass
