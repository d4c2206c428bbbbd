#include "widgets/export/slide_side.h"

namespace pathglass {
namespace {

/// Between two sections, with a rule in its middle.
constexpr double kSectionGap = 28;

} // namespace

double SlideSide::Stack::height() const {
    double sum = -kSectionGap;
    for (const SlideColumn& block : blocks) {
        sum += kSectionGap + block.height();
    }
    return sum;
}

SlideSide::SlideSide(std::vector<SlideSection> sections, QSizeF room, int columnCount) {
    while (!pack(sections, room, columnCount)) {
        const auto least = std::ranges::min_element(sections.rbegin(), sections.rend(), {}, &SlideSection::need);
        mostNeededLeftOut_ = least->need;
        leftOut_ |= least->need > SlideSection::Need::Spare ? Parts(least->part) : Parts();
        sections.erase(std::next(least).base());
    }
}

bool SlideSide::pack(const std::vector<SlideSection>& sections, QSizeF room, int columnCount) {
    const double width = (room.width() + kColumnGap) / columnCount - kColumnGap;
    stacks_.assign(columnCount, {});
    std::vector<std::pair<Stack*, std::size_t>> places;
    for (const SlideSection& section : sections) {
        Stack& shortest = *std::ranges::min_element(stacks_, {}, &Stack::height);
        places.emplace_back(&shortest, shortest.blocks.size());
        shortest.blocks.push_back(section.set(width, 0));
        shortest.endsInKey = section.part == Part::Legend && section.need > SlideSection::Need::Spare;
        if (shortest.height() > room.height()) {
            return false;
        }
    }
    // Each had its shortest form, and now grows into what is left.
    for (std::size_t index = 0; const auto& [stack, place] : places) {
        SlideColumn& block = stack->blocks[place];
        block = sections[index++].set(width, block.height() + room.height() - stack->height());
    }
    return true;
}

double SlideSide::height() const {
    return stacks_.empty() ? 0 : std::max(0.0, std::ranges::max_element(stacks_, {}, &Stack::height)->height());
}

void SlideSide::paint(QPainter& painter, const QRectF& box, const Theme& theme, bool steady) const {
    const double pitch = (box.width() + kColumnGap) / static_cast<double>(stacks_.size());
    for (QPointF top = box.topLeft(); const Stack& stack : stacks_) {
        QPointF corner = top;
        for (const SlideColumn& block : stack.blocks) {
            const bool first = &block == &stack.blocks.front();
            if (&block == &stack.blocks.back() && stack.endsInKey && (!first || steady)) {
                corner.setY(box.bottom() - block.height());
            }
            if (!first) {
                painter.fillRect(QRectF(corner.x(), corner.y() - kSectionGap / 2, block.width(), 1), theme.border);
            }
            block.paint(painter, corner);
            corner.ry() += block.height() + kSectionGap;
        }
        top.rx() += pitch;
    }
}

} // namespace pathglass
