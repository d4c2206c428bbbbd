#include "widgets/paint/polylines.h"

#include "widgets/paint/clip.h"

namespace pathglass {

QLineF headingAt(const QPolygonF& line, double share) {
    double left = 0;
    for (qsizetype i = 1; i < line.size(); ++i) {
        left += QLineF(line[i - 1], line[i]).length() * share;
    }
    for (qsizetype i = 1; i < line.size(); ++i) {
        const QLineF piece(line[i - 1], line[i]);
        if (piece.length() > 0 && left <= piece.length()) {
            const QPointF point = piece.pointAt(left / piece.length());
            return {point, point + (piece.p2() - piece.p1()) / piece.length()};
        }
        left -= piece.length();
    }
    return {line.last(), line.last() + QPointF(1, 0)};
}

bool crosses(const QPolygonF& line, const QRectF& box) {
    return std::ranges::adjacent_find(
               line, [&](QPointF from, QPointF to) { return sharesWithin({from, to}, box).has_value(); }) != line.end();
}

QPolygonF leaving(QPolygonF line, const QRectF& box) {
    const auto outside = std::ranges::find_if(line, [&](QPointF point) { return !box.contains(point); });
    if (outside != line.begin() && outside != line.end()) {
        const QPointF exit = clipped({*(outside - 1), *outside}, box).value_or(QLineF(*outside, *outside)).p2();
        line.remove(0, outside - line.begin() - 1);
        line.first() = exit;
    }
    return line;
}

QPolygonF reversed(QPolygonF line) {
    std::ranges::reverse(line);
    return line;
}

} // namespace pathglass
