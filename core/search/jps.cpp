#include "core/search/cell_graph.h"
#include "core/search/jump_bits.h"
#include "core/search/jump_table.h"
#include "core/search/planner.h"

namespace pathglass {
namespace {

/// Jump points, each joined to those that one sweep and one straight run reach. The cells where sweeps
/// bend are never put on the open list.
template <typename Leaps> class JumpGraph : public CellNumbers {
public:
    JumpGraph(const MoveMap& map, const Leaps& leaps, Cell goal)
        : CellNumbers{map.walkable().bounds()}, map_(map), leaps_(leaps), goal_(goal), moves_(map.rules().moves),
          costs_{map.costInto(goal, 0), map.costInto(goal, kStraightCount)} {}

    Cost usualRise() const { return 48 * costs_.straight; }

    template <typename Search> void successors(const TakenNode& taken, Search& search) const {
        const unsigned directions = directionsFrom(taken, search.log());
        // No way through this node can beat a clear one to the goal, so then nothing else is scanned.
        if (const std::optional<Cost> rest = clearWayToGoal(taken.cell, directions)) {
            const Cell bend = bendBetween(taken.cell, goal_, moves_);
            showScan(search, taken.cell, bend);
            showScan(search, bend, goal_);
            search.offer(idOf(goal_), goal_, taken.g + *rest, taken.id);
            return;
        }
#pragma GCC unroll 8
        for (int direction = 0; direction < kDirectionCount; ++direction) {
            if ((directions >> static_cast<unsigned>(direction) & 1U) == 0) {
                continue;
            }
            if (isDiagonal(direction) || (direction % 2 == 0 && moves_ == Moves::Four)) {
                sweep(taken, direction, search);
            } else {
                run(taken.cell, direction, taken.g, taken.id, search);
            }
        }
    }

private:
    /// Onwards, and towards each forced neighbour.
    unsigned directionsFrom(const TakenNode& taken, EventLog* log) const {
        const unsigned legal = map_.movesAt(taken.cell);
        if (taken.parent == taken.id) {
            return legal;
        }
        const Cell offset = taken.cell - cellOf(taken.parent);
        const bool across = moves_ == Moves::Four || std::abs(offset.x) > std::abs(offset.y);
        const int heading = across ? 1 + 2 * static_cast<int>(offset.x < 0) : 2 * static_cast<int>(offset.y > 0);
        const unsigned sides = forcedSides(map_.movesAt(taken.cell - kDirections[heading]), legal, heading);
        if (log != nullptr) [[unlikely]] {
            forEachDirection(sides, [&](int side) {
                log->show(TraceShape::point(ShapeKind::Forced, taken.cell + kDirections[side]));
            });
        }
        // Diagonal d + 4 lies between the straight directions d and d + 1.
        const unsigned straights = sides | 1U << static_cast<unsigned>(heading);
        const unsigned diagonals = straights & (straights >> 1U | straights << 3U);
        return legal & (straights | diagonals << 4U);
    }

    std::optional<Cost> clearWayToGoal(Cell from, unsigned directions) const {
        const Cell bend = bendBetween(from, goal_, moves_);
        const int first = directionBetween({}, unitTowards((bend == from ? goal_ : bend) - from));
        if ((directions >> static_cast<unsigned>(first) & 1U) == 0) {
            return std::nullopt;
        }
        const int swept = stepsAcross(bend - from);
        for (int gone = 0; gone < swept;) {
            const Leap leap = leaps_.sweep(map_, from + kDirections[first] * gone, first);
            gone += std::abs(leap);
            if (leap <= 0 && gone < swept) {
                return std::nullopt;
            }
        }
        const int rest = stepsAcross(goal_ - bend);
        if (rest > 0 && std::abs(leaps_.straight(bend, directionBetween({}, unitTowards(goal_ - bend)))) < rest) {
            return std::nullopt;
        }
        return swept * costs_.of(isDiagonal(first)) + rest * costs_.straight;
    }

    template <typename Search> static void showScan(Search& search, Cell from, Cell to) {
        if (search.log() != nullptr && from != to) [[unlikely]] {
            search.log()->show(TraceShape::line(ShapeKind::Scan, from, to));
        }
    }

    template <typename Search>
    [[gnu::always_inline]] void run(Cell from, int direction, Cost g, NodeId parent, Search& search) const {
        const Leap leap = leaps_.straight(from, direction);
        showScan(search, from, from + kDirections[direction] * std::abs(leap));
        if (leap > 0) {
            const Cell point = from + kDirections[direction] * leap;
            search.offer(idOf(point), point, g + leap * costs_.straight, parent);
        }
    }

    template <typename Search>
    [[gnu::always_inline]] void sweep(const TakenNode& taken, int direction, Search& search) const {
        const Cost step = costs_.of(isDiagonal(direction));
        Cost g = taken.g;
        for (Cell cell = taken.cell;;) {
            const Leap leap = leaps_.sweep(map_, cell, direction);
            showScan(search, cell, cell + kDirections[direction] * std::abs(leap));
            if (leap <= 0) {
                return;
            }
            cell = cell + kDirections[direction] * leap;
            g += leap * step;
            run(cell, branchesOf(direction)[0], g, taken.id, search);
            run(cell, branchesOf(direction)[1], g, taken.id, search);
        }
    }

    const MoveMap& map_;
    const Leaps& leaps_;
    Cell goal_;
    Moves moves_;
    Lengths costs_;
};

/// JPS scans the map's bits as it goes; JPS+ looks the same leaps up in a table.
template <typename Leaps> class JumpPlanner final : public Planner {
public:
    void prepare(const Setup& setup) override {
        leaps_.update(setup.map);
        memory_.nodes.reserve(CellNumbers{setup.grid().bounds()}.nodeCount());
    }

    Result solve(const Setup& setup, Cell start, Cell goal, EventLog* log) override {
        const JumpGraph graph(setup.map, leaps_, goal);
        GraphSearch search(graph, memory_, setup.scoringTo(goal), setup.settings, log);
        Result result = search.run(graph.idOf(start), graph.idOf(goal));
        if (result.outcome == Outcome::Found) {
            points_.clear();
            search.addCellsBack(graph.idOf(goal), points_);
            result.path = everyCell(setup.settings.rules.moves);
        }
        return result;
    }

    std::size_t bytes() const override { return leaps_.bytes() + memory_.bytes(); }

private:
    std::vector<Cell> everyCell(Moves moves) const {
        std::size_t count = 1;
        for (std::size_t i = 1; i < points_.size(); ++i) {
            const Cell bend = bendBetween(points_[i], points_[i - 1], moves);
            count += stepsAcross(bend - points_[i]) + stepsAcross(points_[i - 1] - bend);
        }
        std::vector<Cell> path(count);
        auto next = path.begin();
        Cell cell = *next++ = points_.back();
        for (std::size_t i = points_.size() - 1; i-- > 0;) {
            for (const Cell end : {bendBetween(cell, points_[i], moves), points_[i]}) {
                const Cell move = unitTowards(end - cell);
                next = std::generate_n(next, stepsAcross(end - cell), [&] { return cell = cell + move; });
            }
        }
        return path;
    }

    Leaps leaps_;
    GraphMemory<> memory_;
    std::vector<Cell> points_; ///< from the goal back
};

} // namespace

std::unique_ptr<Planner> makeJps() { return std::make_unique<JumpPlanner<JumpBits>>(); }

std::unique_ptr<Planner> makeJpsPlus() { return std::make_unique<JumpPlanner<JumpTable>>(); }

} // namespace pathglass
