#include "widgets/paint/cell_details.h"

#include "widgets/paint/glyphs.h"
#include "widgets/paint/lettering.h"
#include "widgets/paint/link_marks.h"
#include "widgets/paint/terrain_marks.h"
#include "widgets/text/numbers.h"

#include <numbers>
#include <ranges>
#include <set>

using namespace Qt::StringLiterals;

namespace pathglass {
namespace {

constexpr double kSmallestMarkedCell = 6;
/// A terrain's cost reaches at most this far left of the centre, in cells, which leaves room for a marker.
constexpr double kCostReach = 0.16;

QString digitsOf(Cost cost, int decimals) { return cost >= kInfinite ? u"∞"_s : costText(cost, decimals); }

double arrowReach(const Viewport& view, const Detail& detail) {
    return detail.crowded ? std::min(view.cell * 0.1, (detail.footBottom - detail.footTop) * 0.36) : view.cell * 0.22;
}

/// In a cell whose centre is at 0,0.
QLineF parentArrow(const Viewport& view, QPointF towards, const Detail& detail) {
    const QPointF centre(0, detail.crowded ? detail.footY() - 1 : 0);
    const QPointF half = towards * (arrowReach(view, detail) / std::hypot(towards.x(), towards.y()));
    return {centre - half, centre + half};
}

/// From a cell's centre to the right end of its H. G mirrors it.
QPointF guessAnchor(const Detail& detail, double type) {
    return {detail.inner.x(), type * kDigitHeight / 2 - detail.inner.y()};
}

} // namespace

CellDetails::CellDetails(const Surface& surface, const Scene& scene, const Detail& detail,
                         std::span<const Cell> terrain)
    : surface_(surface), scene_(scene), detail_(detail), cells_(surface.view.visible(scene.grid().bounds())) {
    if (detail.arrows || detail.keyPixels > 0) {
        const bool showsOpen = showsOpenCells(scene);
        forEachCell(cells_, [&](Cell cell) {
            // Half of an isometric view's rectangle of cells is out of sight.
            if (!surface.view.layout.isOrthogonal() && !surface.view.rectOf(cell).intersects(surface.view.area)) {
                return;
            }
            if (const Node node = scene.snapshot->node(cell);
                node.state == State::Closed || (node.state == State::Open && showsOpen)) {
                nodes_.push_back(node);
            }
        });
    }
    if (detail.keyPixels > 0 && detail.order) {
        placeOrder();
    } else if (detail.keyPixels > 0) {
        placeNumbers();
    } else if (detail.crowded) {
        placeCaptions();
    }
    placeTypedGuesses();
    // Without numbers, a search leaves terrain only a frame. In a run, units and their routes would cross the costs.
    if (scene.shows(Layer::Numbers) && !scene.play && surface.view.cell >= kSmallestNumberCell &&
        (detail.crowded || !scene.showsSearch())) {
        placeCosts(terrain);
    }
}

void CellDetails::placeNumbers() {
    Lettering& lettering = *surface_.lettering;
    const Theme& theme = surface_.theme;
    const Quantity key = keyQuantity(scene_.settings());
    const TypedGuesses& typed = scene_.grid().typedGuesses();
    const bool usesTyped = usesTypedGuess(scene_.settings(), scene_.grid());
    const QPointF corner = guessAnchor(detail_, detail_.partPixels);
    NumberBatch& keys = lettering.style(textFont(detail_.keyPixels, QFont::Bold), theme.of(key));
    NumberBatch& spent = lettering.style(textFont(detail_.partPixels, QFont::DemiBold), theme.g);
    NumberBatch& guessed = lettering.style(textFont(detail_.partPixels, QFont::DemiBold), theme.h);
    for (const Node& node : nodes_) {
        const QPointF centre = surface_.view.centreOf(node.cell);
        const bool isTyped = usesTyped && typed.contains(node.cell);
        lettering.add(keys, digitsOf(valueOf(node, key), detail_.decimals), centre + QPointF(0, detail_.keyY), 0.5,
                      true, isTyped && key == Quantity::H);
        if (detail_.partPixels > 0) {
            lettering.add(spent, digitsOf(node.g, detail_.decimals), centre + QPointF(-corner.x(), corner.y()), 0);
            lettering.add(guessed, digitsOf(node.h, detail_.decimals), centre + corner, 1, false, isTyped);
        }
    }
}

void CellDetails::placeOrder() {
    NumberBatch& numbers = surface_.lettering->style(textFont(detail_.keyPixels, QFont::DemiBold), surface_.theme.ink);
    for (const Node& node : nodes_) {
        if (const int step = scene_.stepThatTook(node.cell); step > 0) {
            surface_.lettering->add(numbers, QString::number(step), surface_.view.centreOf(node.cell), 0.5, true);
        }
    }
}

void CellDetails::placeTypedGuesses() {
    const double size = surface_.view.cell;
    const TypedGuesses& typed = scene_.grid().typedGuesses();
    if (!scene_.showsTypedGuesses() || size < kSmallestMarkedCell) {
        return;
    }
    const double type = detail_.partPixels > 0 ? detail_.partPixels : surface_.typeOf(size * 0.2);
    const bool roomy = scene_.shows(Layer::Numbers) && size >= std::max(kSmallestNumberCell, type * 2.5) &&
                       (detail_.keyPixels > 0 || !detail_.crowded);
    const bool amongNumbers = detail_.partPixels > 0 || (detail_.keyPixels > 0 && !detail_.order &&
                                                         keyQuantity(scene_.settings()) == Quantity::H);
    NumberBatch& guesses = surface_.lettering->style(textFont(type, QFont::DemiBold), surface_.theme.h);
    for (const auto& [cell, guess] :
         std::ranges::subrange(typed.lower_bound({0, cells_.y}), typed.lower_bound({0, cells_.endY()}))) {
        if (!cells_.contains(cell) || !scene_.grid().isFree(cell)) {
            continue;
        }
        const bool numbered = detail_.keyPixels > 0 && scene_.snapshot->node(cell).reached();
        if (const QString digits = roomy ? costText(guess, 4) : QString();
            roomy && !numbered && guesses.widthOf(digits) <= 2 * detail_.inner.x()) {
            surface_.lettering->add(guesses, digits, surface_.view.centreOf(cell) + guessAnchor(detail_, type), 1,
                                    false, true);
        } else if (!numbered || !amongNumbers) {
            unwritten_.push_back(cell);
        }
    }
}

void CellDetails::placeCosts(std::span<const Cell> terrain) {
    const Grid& grid = scene_.grid();
    const double size = surface_.view.cell;
    const double type = surface_.typeOf(size * 0.19);
    if (terrain.empty() ||
        (detail_.crowded &&
         type * kDigitHeight + 1.7 + ringWidth(surface_.view) > detail_.footBottom - detail_.footTop) ||
        type > size * 0.34) {
        return;
    }
    // It keeps as far from the cell's outline as a ring reaches in.
    const double margin = ringWidth(surface_.view) * 1.3 + 1;
    const double halfHeight = type * kDigitHeight / 2;
    const double y = std::max(detail_.crowded ? detail_.footTop + halfHeight + 0.7 : 0,
                              std::min(detail_.footY(), detail_.footBottom - margin - halfHeight));
    const QPolygonF room = inset(surface_.view.shape(), surface_.view.layout.isOrthogonal() ? 0 : margin);
    double right = detail_.inner.x() - size * 0.015;
    while (right > 0 && !room.containsPoint({right, y + halfHeight}, Qt::WindingFill)) {
        right -= size * 0.02;
    }
    const std::string unit = scene_.unit();
    const std::array inks{&surface_.lettering->style(textFont(type, QFont::Bold), terrainInk(false)),
                          &surface_.lettering->style(textFont(type, QFont::Bold), terrainInk(true))};
    for (const Cell cell : terrain) {
        const CellCost cost = grid.palette()[grid.at(cell)].costFor(unit);
        // A link's disc and a marker fill the foot between them.
        const bool isFull = (cell == scene_.project.query().start || scene_.isGoal(cell)) && hasLinkEnd(grid, cell);
        if (cost == kWallCost || cost == kPlainToll || isFull) {
            continue;
        }
        NumberBatch& ink = *inks[isDark(surface_.theme.of(grid, grid.at(cell))) ? 1 : 0];
        const QString text = u'×' + cellCostText(cost);
        if (const double left = right - ink.widthOf(text);
            left >= -size * (hasLinkEnd(grid, cell) ? 0.08 : kCostReach)) {
            surface_.lettering->add(ink, text, surface_.view.centreOf(cell) + QPointF(right, y), 1);
            arrowShift_ = std::min(arrowShift_, left - arrowReach(surface_.view, detail_) - 2.5);
        }
    }
}

void CellDetails::placeCaptions() {
    std::vector<std::pair<QString, QString>> captions;
    qsizetype longest = 1;
    forEachCell(cells_, [&](Cell cell) {
        const auto& [upper, lower] = captions.emplace_back(scene_.overlay->captionOf(cell));
        longest = std::max({longest, upper.size(), lower.size()});
    });
    const double size = surface_.view.cell;
    const int type = typeThatFits(surface_, static_cast<double>(longest) * 0.65, 2 * detail_.inner.x(),
                                  std::min(surface_.typeOf(size * 0.26), size * 0.32));
    if (type == 0) {
        return;
    }
    Lettering& lettering = *surface_.lettering;
    NumberBatch& upper = lettering.style(textFont(type, QFont::DemiBold), surface_.theme.h);
    NumberBatch& lower = lettering.style(textFont(type, QFont::Bold), surface_.theme.ink);
    auto caption = captions.begin();
    forEachCell(cells_, [&](Cell cell) {
        const QPointF centre = surface_.view.centreOf(cell);
        lettering.add(upper, caption->first, centre + QPointF(0, guessAnchor(detail_, type).y()), 0.5);
        lettering.add(lower, caption++->second, centre + QPointF(0, size * 0.04), 0.5);
    });
}

void CellDetails::paintArrows() const {
    if (!detail_.arrows) {
        return;
    }
    const Viewport& view = surface_.view;
    const Grid& grid = scene_.grid();
    const auto draw = [&](QPainter& painter, const QLineF& arrow, bool onBand, const QColor& colour) {
        drawArrow(painter, arrow.translated(onBand ? arrowShift_ : 0, 0), colour, std::max(1.1, view.cell * 0.022),
                  arrow.length() * 0.45);
    };
    std::set<Cell> route;
    std::ranges::copy_if(scene_.route, std::inserter(route, route.end()),
                         [this](Cell cell) { return cells_.contains(cell); });
    const std::array inks{surface_.theme.faintInk, terrainInk(false), terrainInk(true)};
    CellStamps stamps(surface_, [&](QPainter& painter, unsigned kind) {
        const Cell parent = grid.lattice().neighbour({}, static_cast<int>(kind % kDirectionCount));
        draw(painter, parentArrow(view, view.centreOf(parent) - view.centreOf({}), detail_), kind >= kDirectionCount,
             inks[kind / kDirectionCount]);
    });
    // A parent further off may lie at any angle. It is rounded to what moves the arrow's tip by under half a pixel.
    const double reach = arrowReach(view, detail_) * (surface_.isVector() ? 8 : surface_.density());
    const double turn = std::numbers::pi / 4 / std::ceil(std::max(reach, 1.0));
    CellStamps farStamps(surface_, [&](QPainter& painter, unsigned kind) {
        const double angle = (kind >> 2U) * turn;
        draw(painter, parentArrow(view, {-std::cos(angle), -std::sin(angle)}, detail_), (kind & 1U) != 0,
             (kind & 2U) != 0 ? surface_.theme.link : surface_.theme.accent);
    });
    for (const Node& node : nodes_) {
        const QPointF centre = view.centreOf(node.cell);
        if (!node.parent || *node.parent == node.cell ||
            (detail_.crowded ? surface_.lettering->hasPillAt(centre + QPointF(0, detail_.keyY))
                             : scene_.isGoal(node.cell) || route.contains(node.cell))) {
            continue;
        }
        const bool onBand = detail_.crowded && grid.at(node.cell) > kWall;
        if (const std::optional<int> direction = grid.lattice().directionBetween(node.cell, *node.parent)) {
            const int ink = onBand ? 1 + static_cast<int>(isDark(surface_.theme.of(grid, grid.at(node.cell)))) : 0;
            stamps.add(node.cell, *direction + kDirectionCount * ink);
        } else {
            const QPointF towards = view.centreOf(*node.parent) - centre;
            const int turns = qRound((std::atan2(towards.y(), towards.x()) + std::numbers::pi) / turn);
            farStamps.add(node.cell,
                          4 * turns + (isLinkStep(grid, *node.parent, node.cell) ? 2 : 0) + (onBand ? 1 : 0));
        }
    }
    stamps.draw();
    farStamps.draw();
}

void CellDetails::paintTypedMarks() const {
    const QPointF corner(detail_.inner.x(), -detail_.inner.y());
    const double side = std::max(3.0, surface_.view.cell * 0.22);
    CellStamps marks(surface_, [&](QPainter& painter, unsigned) {
        painter.setPen(Qt::NoPen);
        painter.setBrush(surface_.theme.h);
        painter.drawPolygon(QPolygonF({corner, corner + QPointF(0, side), corner - QPointF(side, 0)}));
    });
    std::ranges::for_each(unwritten_, [&](Cell cell) { marks.add(cell); });
    marks.draw();
}

} // namespace pathglass
