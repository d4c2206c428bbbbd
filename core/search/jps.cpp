#include "core/search/cell_graph.h"
#include "core/search/jump_bits.h"
#include "core/search/jump_table.h"
#include "core/search/planner.h"

namespace pathglass {
namespace {

struct JumpTarget {
    Cell cell;
    Cost g = 0;
};

/// Jump points, each joined to those that one sweep and one straight run reach. The cells where sweeps
/// bend are never put on the open list.
template <typename Leaps> class JumpGraph : public CellNumbers {
public:
    /// `targets` has room for two from each cell of every sweep.
    JumpGraph(const MoveMap& map, const Leaps& leaps, Cell goal, JumpTarget* targets)
        : CellNumbers{map.walkable().bounds()}, map_(map), leaps_(leaps), goal_(goal), moves_(map.rules().moves),
          costs_{map.costInto(goal, 0), map.costInto(goal, kStraightCount)}, targets_(targets) {
        const auto clearEnd = [&](int direction) {
            Cell end = goal;
            for (Leap leap = 1; leap > 0; end = end + kDirections[direction] * std::abs(leap)) {
                leap = leaps.runner(direction)(end);
            }
            return end;
        };
        goalCross_ = CellRect::spanning({clearEnd(3).x, moves_ == Moves::Four ? goal.y : clearEnd(0).y},
                                        {clearEnd(1).x, moves_ == Moves::Four ? goal.y : clearEnd(2).y});
    }

    Cost usualRise() const { return 128 * costs_.straight; }

    template <typename Search> [[gnu::flatten]] void successors(const TakenNode& taken, Search& search) const {
        EventLog* const log = search.log();
        const unsigned directions = directionsFrom(taken, log);
        // No way through this node can beat a clear one to the goal, so then nothing else is scanned.
        if (const std::optional<Cost> rest = clearWayToGoal(taken.cell, directions)) [[unlikely]] {
            const Cell bend = bendBetween(taken.cell, goal_, moves_);
            showScan(log, taken.cell, bend);
            showScan(log, bend, goal_);
            search.offer(idOf(goal_), goal_, taken.g + *rest, taken.id);
            return;
        }
        const JumpTarget from{taken.cell, taken.g};
        JumpTarget* const end = log == nullptr ? scan(from, directions, [](Cell, Cell) {})
                                               : scan(from, directions, [log](Cell a, Cell b) { showScan(log, a, b); });
        for (const JumpTarget& target : std::span(targets_, end)) {
            __builtin_prefetch(search.placeOf(idOf(target.cell)));
            leaps_.prefetch(target.cell);
        }
        for (const JumpTarget& target : std::span(targets_, end)) {
            search.offer(idOf(target.cell), target.cell, target.g, taken.id);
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
        if (!goalCross_.contains(bend)) [[likely]] {
            return std::nullopt;
        }
        const int first = directionBetween({}, unitTowards((bend == from ? goal_ : bend) - from));
        if ((directions >> static_cast<unsigned>(first) & 1U) == 0) {
            return std::nullopt;
        }
        const int swept = stepsAcross(bend - from);
        for (int gone = 0; gone < swept;) {
            const Leap leap = leaps_.sweeper(map_, first)(from + kDirections[first] * gone);
            gone += std::abs(leap);
            if (leap <= 0 && gone < swept) {
                return std::nullopt;
            }
        }
        return swept * costs_.of(isDiagonal(first)) + stepsAcross(goal_ - bend) * costs_.straight;
    }

    static void showScan(EventLog* log, Cell from, Cell to) {
        if (log != nullptr && from != to) [[unlikely]] {
            log->show(TraceShape::line(ShapeKind::Scan, from, to));
        }
    }

    /// Lists the jump points that the scans hit, without a branch on each, and returns the end of the list.
    template <typename Show> JumpTarget* scan(JumpTarget from, unsigned directions, Show show) const {
        JumpTarget* end = targets_;
        const auto runnerFor = [&](int direction) {
            return [&end, show, leapFrom = leaps_.runner(direction), move = kDirections[direction],
                    step = costs_.straight](JumpTarget at) {
                const Leap leap = leapFrom(at.cell);
                show(at.cell, at.cell + move * std::abs(leap));
                *end = {at.cell + move * leap, at.g + leap * step};
                end += static_cast<int>(leap > 0);
            };
        };
        const unsigned sweeps = directions & sweepsOf(moves_);
        forEachDirection(directions ^ sweeps, [&](int direction) { runnerFor(direction)(from); });
        forEachDirection(sweeps, [&](int direction) {
            const auto leapFrom = leaps_.sweeper(map_, direction);
            const auto runOne = runnerFor(branchesOf(direction)[0]);
            const auto runOther = runnerFor(branchesOf(direction)[1]);
            const Cell move = kDirections[direction];
            const Cost step = costs_.of(isDiagonal(direction));
            for (JumpTarget at = from;;) {
                const Leap leap = leapFrom(at.cell);
                show(at.cell, at.cell + move * std::abs(leap));
                if (leap <= 0) {
                    break;
                }
                at = {at.cell + move * leap, at.g + leap * step};
                runOne(at);
                runOther(at);
            }
        });
        return end;
    }

    const MoveMap& map_;
    const Leaps& leaps_;
    Cell goal_;
    Moves moves_;
    Lengths costs_;
    JumpTarget* targets_;
    CellRect goalCross_; ///< spans the cells from which a straight run reaches the goal
};

/// JPS scans the map's bits as it goes; JPS+ looks the same leaps up in a table.
template <typename Leaps> class JumpPlanner final : public Planner {
public:
    void prepare(const Setup& setup) override {
        leaps_.update(setup.map);
        targets_.resize(4 * setup.grid().height() + kDirectionCount);
        memory_.nodes.reserve(CellNumbers{setup.grid().bounds()}.nodeCount());
    }

    Result solve(const Setup& setup, Cell start, Cell goal, EventLog* log) override {
        const JumpGraph graph(setup.map, leaps_, goal, targets_.data());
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
    std::vector<JumpTarget> targets_;
    std::vector<Cell> points_; ///< from the goal back
};

} // namespace

std::unique_ptr<Planner> makeJps() { return std::make_unique<JumpPlanner<JumpBits>>(); }

std::unique_ptr<Planner> makeJpsPlus() { return std::make_unique<JumpPlanner<JumpTable>>(); }

} // namespace pathglass
