#include "widgets/paint/lettering.h"

#include "widgets/paint/clip.h"

namespace pathglass {

Lettering::Lettering(const Surface& surface)
    : surface_(surface), boxes_(surface.view.area, std::max(surface.view.cell, 32.0)), claims_(surface.view.area, 128) {
}

NumberBatch& Lettering::style(const QFont& font, const QColor& colour) {
    const auto known =
        std::ranges::find_if(batches_, [&](const NumberBatch& batch) { return batch.writesIn(font, colour); });
    return known != batches_.end() ? *known : batches_.emplace_back(surface_, font, colour);
}

void Lettering::add(NumberBatch& batch, const QString& digits, QPointF anchor, double across, bool main, bool typed) {
    if (digits.isEmpty()) {
        return;
    }
    const double width = batch.widthOf(digits);
    boxes_.add(boxAround(anchor + QPointF((0.5 - across) * width, 0), {width, batch.typeSize() * kDigitHeight}));
    numbers_.push_back({&batch, digits, main, typed ? Plate::Field : Plate::None,
                        typed ? mix(surface_.theme.page, surface_.theme.h, 0.6) : QColor()});
}

void Lettering::passUnder(const QPolygonF& corners, const QPen& pen) {
    for (qsizetype i = 1; i < corners.size() && !boxes_.empty(); ++i) {
        const std::optional<QLineF> part =
            clipped({corners[i - 1], corners[i]}, grown(surface_.view.area, surface_.view.cell));
        for (const BoxIndex::Crossing& crossing : boxes_.crossings(part.value_or(QLineF()), pen.widthF() / 2)) {
            if (Number& number = numbers_[crossing.number]; number.plate != Plate::Field) {
                number.plate = number.main ? Plate::WidePill : Plate::Pill;
                number.edge = pen.color();
            }
        }
    }
}

bool Lettering::hasPillAt(QPointF point) const {
    return std::ranges::any_of(boxes_.meeting(boxAround(point, {1, 1})),
                               [this](int number) { return numbers_[number].plate == Plate::WidePill; });
}

QList<QLineF> Lettering::clearParts(const QLineF& line, double width) const {
    std::vector<BoxIndex::Crossing> gaps = boxes_.crossings(line, width / 2 + 1.5);
    std::ranges::copy(claims_.crossings(line, width / 2), std::back_inserter(gaps));
    std::ranges::sort(gaps, {}, &BoxIndex::Crossing::from);
    gaps.push_back({1, 1, 0});
    QList<QLineF> parts;
    double reached = 0;
    for (const BoxIndex::Crossing& gap : gaps) {
        if (gap.from > reached) {
            parts.append({line.pointAt(reached), line.pointAt(gap.from)});
        }
        reached = std::max(reached, gap.to);
    }
    return parts;
}

void Lettering::claim(const QRectF& box) { claims_.add(box); }

QRectF Lettering::plateOf(int number) const {
    const QRectF& ink = boxes_[number];
    const double type = numbers_[number].batch->typeSize();
    switch (numbers_[number].plate) {
    case Plate::None: return ink;
    case Plate::WidePill:
        return boxAround(ink.center(), {std::min(std::max(ink.width() + type * 0.65, type * 1.3),
                                                 std::max(surface_.view.cell * 0.97, ink.width() + type * 0.4)),
                                        type * kPillHeight});
    default: return grown(ink, std::max(2.2, type * 0.14));
    }
}

void Lettering::draw() {
    QPainter& painter = surface_.painter;
    const Theme& theme = surface_.theme;
    std::vector<int> shown;
    for (int i = 0; i < std::ssize(numbers_); ++i) {
        const Number& number = numbers_[i];
        const QRectF plate = plateOf(i);
        if (!surface_.view.area.contains(boxes_[i]) || (!claims_.empty() && claims_.meets(grown(plate, 2)))) {
            continue;
        }
        shown.push_back(i);
        if (number.plate != Plate::None) {
            const bool wide = number.plate == Plate::WidePill;
            const double radius = plate.height() * (wide ? 0.5 : 0.25);
            painter.setPen(QPen(number.edge, wide ? std::clamp(plate.height() * 0.07, 1.2, 2.5) : 1));
            // What is written on terrain has the ink that suits the terrain, which may not suit the page.
            painter.setBrush(isDark(number.batch->colour()) != isDark(theme.page) ? theme.page : theme.ink);
            painter.drawRoundedRect(plate, radius, radius);
        }
    }
    for (const int i : shown) {
        numbers_[i].batch->add(numbers_[i].digits, boxes_[i].center(), 0.5);
    }
    std::ranges::for_each(batches_, &NumberBatch::draw);
}

} // namespace pathglass
