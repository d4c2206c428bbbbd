#include "widgets/paint/link_marks.h"

#include "widgets/paint/glyphs.h"
#include "widgets/paint/kept.h"
#include "widgets/paint/lettering.h"
#include "widgets/text/letters.h"

namespace pathglass {
namespace {

constexpr int kAlphabet = 26;
constexpr int kMostLettered = kAlphabet * (kAlphabet + 1);
/// More than these in view could not be followed, or read, and would be slow to draw.
constexpr std::size_t kMostArcs = 26;
constexpr std::size_t kMostLetters = 120;

/// A link, or two that are each other's way back.
struct Passageway {
    Cell from;
    Cell to;
    bool bothWays = false;
    int number = kMostLettered;
};

/// Those that are `wanted`, up to `most`. They are numbered in the map's order for as long as there are letters.
template <typename Wanted> std::vector<Passageway> passageways(const Links& links, Wanted wanted, std::size_t most) {
    std::vector<Passageway> found;
    int number = 0;
    for (const Link& link : links) {
        const bool isWanted = wanted(link);
        if (!isWanted && number == kMostLettered) {
            continue;
        }
        const bool bothWays = links.between(link.to, link.from) != nullptr;
        if (bothWays && link.to < link.from) {
            continue;
        }
        if (isWanted && found.size() == most) {
            break;
        }
        if (isWanted) {
            found.push_back({link.from, link.to, bothWays, number});
        }
        number = std::min(number + 1, kMostLettered);
    }
    return found;
}

double discSize(const Viewport& view, const Detail& detail, double least = 16) {
    return detail.crowded ? view.cell * 0.27 : std::max(view.cell * 0.68, least);
}

QPointF discOffset(const Viewport& view, const Detail& detail) {
    return detail.crowded ? cornerOf(view, -1) : QPointF();
}

void paintArc(const Surface& surface, const Detail& detail, const Passageway& way, bool cased) {
    const QPolygonF arc = arcOf(surface.view, detail, way.from, way.to);
    const double width = std::clamp(surface.view.cell * 0.07, 2.0, 3.5);
    if (cased) {
        surface.lines(arc, roundPen(withAlpha(Qt::white, 0.85), width + 3));
    }
    QPen dots = roundPen(withAlpha(surface.theme.link, detail.crowded ? 0.65 : 1), width);
    dots.setDashPattern({0.01, 2.2});
    surface.lines(arc, dots);
    const auto beyondDisc = std::find_if(arc.rbegin(), arc.rend(), [&](QPointF point) {
        return QLineF(point, arc.last()).length() > discSize(surface.view, detail);
    });
    if (!way.bothWays && beyondDisc != arc.rend() && surface.view.area.contains(arc.last())) {
        QLineF back(arc.last(), *beyondDisc);
        back.setLength(discSize(surface.view, detail) / 2 + width + 1);
        surface.lines(arrowHead({back.pointAt(1.01), back.p2()}, width * 3), roundPen(surface.theme.link, width * 0.8));
    }
}

void paintEnds(const Surface& surface, const Detail& detail, const Passageway& way, const QString& letter) {
    for (const auto& [cell, taken] : {std::pair(way.to, way.bothWays), std::pair(way.from, true)}) {
        if (const QPointF centre = surface.view.centreOf(cell);
            surface.view.rectOf(cell).intersects(surface.view.area)) {
            const double size = discSize(surface.view, detail);
            const QRectF disc = boxAround(centre + discOffset(surface.view, detail), {size, size});
            const QRectF core = grown(disc, -size * 0.22);
            if (surface.lettering != nullptr && surface.lettering->hasNumberIn(core)) {
                continue;
            }
            drawLinkEnd(surface.painter, disc.center(), size, taken, surface.theme.link, surface.theme.page);
            const int type =
                typeThatFits(surface, letter.size() == 1 ? 1 : 1.7, size * 0.68, surface.typeOf(size * 0.52));
            if (type > 0 && !letter.isEmpty()) {
                NumberBatch& letters = surface.lettering->style(textFont(type, QFont::Bold),
                                                                taken ? surface.theme.page : surface.theme.link);
                surface.lettering->add(letters, letter, disc.center(), 0.5);
            }
        }
    }
}

/// Without their letters.
void paintBareEnds(const Surface& surface, const Detail& detail, const Links& links, CellRect seen) {
    const double size = discSize(surface.view, detail, 4);
    CellStamps discs(
        surface,
        [&](QPainter& painter, unsigned taken) {
            drawLinkEnd(painter, discOffset(surface.view, detail), size, taken != 0, surface.theme.link,
                        surface.theme.page);
        },
        3);
    for (const unsigned taken : {0U, 1U}) {
        for (const Link& link : links) {
            if (const Cell cell = taken != 0 ? link.from : link.to; seen.contains(cell)) {
                discs.add(cell, taken);
            }
        }
        discs.draw();
    }
}

} // namespace

QPolygonF arcOf(const Viewport& view, const Detail& detail, Cell from, Cell to) {
    constexpr int kPieces = 32;
    const QLineF chord = QLineF(view.centreOf(from), view.centreOf(to)).translated(discOffset(view, detail));
    QPointF bend = QPointF(-chord.dy(), chord.dx()) * 0.16;
    // It bows towards the middle of the map, and so stays on it.
    const double inwards = QPointF::dotProduct(bend, view.rectOf(view.layout.bounds()).center() - chord.center());
    if (std::abs(inwards) > 1e-3 ? inwards < 0 : to < from) {
        bend = -bend;
    }
    QPolygonF arc;
    for (int piece = 0; piece <= kPieces; ++piece) {
        const double along = 1.0 * piece / kPieces;
        arc.append(chord.pointAt(along) + bend * (2 * along * (1 - along)));
    }
    return arc;
}

bool isLinkStep(const Grid& grid, Cell from, Cell to) {
    const Links& links = grid.links();
    return !links.empty() &&
           (!grid.lattice().directionBetween(from, to) || grid.bars(from, to) || grid.bars(to, from)) &&
           (links.between(from, to) != nullptr || links.between(to, from) != nullptr);
}

void paintLinkArcs(const Surface& surface, const Scene& scene, const Detail& detail) {
    const Links& links = scene.grid().links();
    const CellRect seen = surface.view.visible(scene.grid().bounds());
    const auto passesNear = [&](const Link& link) {
        const CellRect ends = CellRect::spanning(link.from, link.to);
        const int bow = std::max(ends.width, ends.height) / 6 + 1;
        return !CellRect{ends.x - bow, ends.y - bow, ends.width + 2 * bow, ends.height + 2 * bow}
                    .intersected(seen)
                    .empty();
    };
    std::vector<Passageway> ways = passageways(links, passesNear, kMostArcs + 1);
    if (ways.size() > kMostArcs) {
        ways.clear();
        const auto add = [&](const Link* link) {
            if (link != nullptr && ways.size() < kMostArcs && passesNear(*link)) {
                ways.push_back({link->from, link->to, links.between(link->to, link->from) != nullptr});
            }
        };
        for (const std::optional<Cell> cell : {scene.hovered, scene.look.chosen}) {
            for (const std::span<const Link> some :
                 {links.from(cell.value_or(Cell{-1, -1})), links.into(cell.value_or(Cell{-1, -1}))}) {
                std::ranges::for_each(some, [&](const Link& link) { add(&link); });
            }
        }
        for (std::size_t i = 1; i < scene.route.size(); ++i) {
            if (const Cell from = scene.route[i - 1], to = scene.route[i]; isLinkStep(scene.grid(), from, to)) {
                add(links.between(from, to) != nullptr ? links.between(from, to) : links.between(to, from));
            }
        }
    }
    for (const Passageway& way : ways) {
        paintArc(surface, detail, way, scene.showsArt());
    }
}

void paintLinkEnds(const Surface& surface, const Scene& scene, const Detail& detail) {
    const Links& links = scene.grid().links();
    const CellRect seen = surface.view.visible(scene.grid().bounds());
    const std::size_t most = surface.view.cell >= 20 ? kMostLetters : kMostArcs;
    const std::vector<Passageway> ways = passageways(
        links, [&](const Link& link) { return seen.contains(link.from) || seen.contains(link.to); }, most + 1);
    if (ways.size() <= most) {
        for (const Passageway& way : ways) {
            paintEnds(surface, detail, way, way.number < kMostLettered ? lettersOf(way.number) : QString());
        }
        return;
    }
    const auto paint = [&](const Surface& layer) { paintBareEnds(layer, detail, links, seen); };
    surface.view.cell < kLargestKeptCell ? paintKept(surface, links, paint) : paint(surface);
}

} // namespace pathglass
