#include "widgets/paint/clip.h"

#include "widgets/text/substitution.h"

#include <QPaintEngine>

using namespace Qt::StringLiterals;

namespace pathglass {
namespace {

/// A rectangle in a group of its own, named by its font, which no text of the user's can imitate.
void leaveMark(QPainter& painter, const QString& name, const QRectF& area) {
    if (painter.paintEngine()->type() == QPaintEngine::SVG) {
        painter.save();
        painter.setFont(QFont(name));
        painter.setPen(Qt::black);
        painter.drawRect(area);
        painter.restore();
    }
}

} // namespace

Clip::Clip(QPainter& painter, const QRectF& area) : painter_(painter) {
    leaveMark(painter, u"clip-begins"_s, area);
    painter.save();
    painter.setClipRect(area, Qt::IntersectClip);
}

Clip::~Clip() {
    painter_.restore();
    leaveMark(painter_, u"clip-ends"_s, {0, 0, 1, 1});
}

QString withClipPaths(const QString& svg) {
    static const QRegularExpression mark(
        R"re(<g [^>]*(transform="[^"]*")\s*font-family="clip-(begins|ends)"[^>]*>\s*(?:<rect ([^>]*)/>\s*)?</g>)re");
    return substituted(svg, mark, [](const QRegularExpressionMatch& match) {
        if (!match.hasCaptured(3)) {
            return QString();
        }
        return match.captured(2) == u"ends"
                   ? u"</g>"_s
                   : uR"x(<clipPath id="clip%1"><rect %2 %3/></clipPath><g clip-path="url(#clip%1)">)x"_s.arg(
                         QString::number(match.capturedEnd()), match.captured(1), match.captured(3));
    });
}

std::optional<std::pair<double, double>> sharesWithin(const QLineF& line, const QRectF& area) {
    double from = 0;
    double to = 1;
    for (const auto& [start, change, low, high] : {std::tuple(line.x1(), line.dx(), area.left(), area.right()),
                                                   std::tuple(line.y1(), line.dy(), area.top(), area.bottom())}) {
        if (change != 0) {
            from = std::max(from, std::min((low - start) / change, (high - start) / change));
            to = std::min(to, std::max((low - start) / change, (high - start) / change));
        } else if (start < low || start > high) {
            return std::nullopt;
        }
    }
    return from < to ? std::optional(std::pair(from, to)) : std::nullopt;
}

std::optional<QLineF> clipped(const QLineF& line, const QRectF& area) {
    const auto shares = sharesWithin(line, area);
    return shares ? std::optional(QLineF(line.pointAt(shares->first), line.pointAt(shares->second))) : std::nullopt;
}

QLineF between(const QLineF& line, const QRectF& first, const QRectF& last) {
    const double from = sharesWithin(line, first).value_or(std::pair(0, 0)).second;
    const double to = sharesWithin(line, last).value_or(std::pair(1, 1)).first;
    return from < to ? QLineF(line.pointAt(from), line.pointAt(to)) : line;
}

} // namespace pathglass
