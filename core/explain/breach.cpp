#include "core/explain/breach.h"

#include "core/search/open/open_entry.h"
#include "core/search/solver.h"
#include "core/world/clearance.h"

#include <set>

namespace pathglass {
namespace {

/// A search in which only walls and barred moves cost anything. Unless corners may be cut between two walls, a diagonal
/// move is never needed: one of its routes is clear.
class Breaker {
public:
    explicit Breaker(const Search& search)
        : search_(search), walkable_(search.topology.walkable()), lattice_(walkable_.lattice()),
          size_(search.topology.rules().agentSize),
          places_(walkableBy(walkable_.blank(walkable_.width(), walkable_.height()), size_)),
          ways_(walkable_.bounds()) {}

    Breach run() {
        Breach breach{.region = Field<std::uint8_t>(walkable_.bounds()), .fewest = size_ == 1};
        if (!places_.isFree(search_.start)) {
            return breach;
        }
        std::vector<Cell> goals = search_.goals;
        std::ranges::sort(goals);
        std::optional<Cell> end;
        offer(search_.start, search_.start, wallsAt(search_.start));
        // The start's region is all at cost 0, so it is whole before a goal at any other ends the search.
        for (int cost = 0; !end && !std::ranges::all_of(waiting_, &std::vector<Cell>::empty); ++cost) {
            std::vector<Cell>& level = waiting_[cost % waiting_.size()];
            for (std::size_t i = 0; i < level.size(); ++i) { // NOLINT(modernize-loop-convert): it grows
                if (const Cell cell = level[i]; ways_[cell].cost == cost) {
                    breach.region[cell] = static_cast<std::uint8_t>(cost == 0);
                    breach.regionSize += breach.region[cell];
                    end = !end && std::ranges::binary_search(goals, cell) ? cell : end;
                    expand(cell, cost);
                }
            }
            level.clear();
        }
        if (end) {
            listObstacles(*end, breach);
        }
        return breach;
    }

private:
    struct Way {
        int cost = std::numeric_limits<int>::max();
        PackedCell from{};
    };

    int wallsAt(Cell cell) const { return walkable_.isFree(cell) ? 0 : 1; }

    void offer(Cell from, Cell to, int cost) {
        if (cost < ways_[to].cost) {
            ways_[to] = {cost, pack(from)};
            waiting_[cost % waiting_.size()].push_back(to);
        }
    }

    void expand(Cell cell, int cost) {
        const int directions = search_.settings.rules.squeezes() ? lattice_.directionCount() : lattice_.sideCount();
        for (int direction = 0; direction < directions; ++direction) {
            const Cell next = lattice_.neighbour(cell, direction);
            if (places_.isFree(next)) {
                offer(cell, next,
                      cost + wallsAt(next) +
                          (walkable_.barredCount() > 0 ? static_cast<int>(barredParts(cell, direction).size()) : 0));
            }
        }
        for (const Link& link : search_.grid.links().from(cell)) {
            if (places_.isFree(link.to)) {
                offer(cell, link.to, cost + wallsAt(link.to));
            }
        }
    }

    /// The barred straight moves that stand in the way of a move. For a diagonal, those of its better route.
    std::vector<BarredMove> barredParts(Cell from, int direction) const {
        const Cell to = lattice_.neighbour(from, direction);
        const auto barredOf = [this](std::initializer_list<BarredMove> route) {
            std::vector<BarredMove> barred;
            std::ranges::copy_if(route, std::back_inserter(barred),
                                 [this](BarredMove move) { return walkable_.bars(move.from, move.to); });
            return barred;
        };
        if (!lattice_.isDiagonal(direction)) {
            return barredOf({{from, to}});
        }
        const auto byLeg = [&](int leg) {
            const Cell middle = lattice_.neighbour(from, Lattice::legsOf(direction)[leg]);
            return barredOf({{from, middle}, {middle, to}});
        };
        return std::ranges::min(byLeg(0), byLeg(1), {}, &std::vector<BarredMove>::size);
    }

    void listObstacles(Cell end, Breach& breach) const;

    const Search& search_;
    const Grid& walkable_;
    Lattice lattice_;
    int size_;
    Grid places_; ///< free wherever the agent would fit on an empty map
    Field<Way> ways_;
    std::array<std::vector<Cell>, 4> waiting_; ///< by cost, of which a move adds at most three
};

void Breaker::listObstacles(Cell end, Breach& breach) const {
    const Grid& grid = search_.grid;
    const std::string& unit = search_.topology.rules().unit;
    std::set<Cell> walls;
    std::set<BarredMove> barred;
    const auto addIfBarred = [&](Cell from, Cell to) {
        if (grid.bars(from, to) && barred.insert({from, to}).second) {
            breach.barred.push_back({from, to});
        }
    };
    for (Cell cell = end;; cell = unpack(ways_[cell].from)) {
        const std::vector<Cell> covered = footprint(lattice_, cell, size_);
        for (const Cell part : covered) {
            if (grid.palette()[grid.at(part)].costFor(unit) == kWallCost && walls.insert(part).second) {
                breach.walls.push_back(part);
            }
            forEachDirection(grid.barredAt(part), [&](int direction) {
                const Cell beside = lattice_.neighbour(part, direction);
                if (grid.bars(beside, part) && std::ranges::find(covered, beside) != covered.end()) {
                    addIfBarred(part, beside);
                }
            });
        }
        if (cell == search_.start) {
            return;
        }
        const Cell from = unpack(ways_[cell].from);
        if (grid.links().between(from, cell) != nullptr) {
            continue;
        }
        for (const BarredMove move : barredParts(from, *lattice_.directionBetween(from, cell))) {
            const int direction = *lattice_.directionBetween(move.from, move.to);
            for (const Cell part : footprint(lattice_, move.from, size_)) {
                addIfBarred(part, lattice_.neighbour(part, direction));
            }
        }
    }
}

/// Nothing stands in the way on a graph: an edge is missing.
Breach regionOfStart(const Search& search) {
    const CostField costs = Solver(search.grid, {}).costsFrom(search.start);
    Breach breach{.region = Field<std::uint8_t>(costs.bounds())};
    forEachCell(costs.bounds(), [&](Cell cell) {
        breach.region[cell] = static_cast<std::uint8_t>(costs[cell] != kUnreachable);
        breach.regionSize += breach.region[cell];
    });
    return breach;
}

} // namespace

Breach findBreach(const Search& search) {
    return search.grid.graph() != nullptr ? regionOfStart(search) : Breaker(search).run();
}

} // namespace pathglass
