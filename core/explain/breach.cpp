#include "core/explain/breach.h"

#include "core/check/regions.h"

#include <deque>
#include <utility>

namespace pathglass {

// A search in which only walls cost anything. Unless corners may be cut between two walls, a diagonal
// move is never needed: one of the cells beside it is free.
Breach findBreach(const Subject& subject) {
    const Rules& rules = subject.settings.rules;
    const int size = rules.agentSize;
    const CellRect places{0, 0, subject.grid.width() - size + 1, subject.grid.height() - size + 1};
    const int directions = joiningDirections(rules);
    Breach breach{.region = Field<std::uint8_t>(subject.grid.bounds()), .fewest = size == 1};
    if (!places.contains(subject.start)) {
        return breach;
    }
    constexpr std::uint8_t kUnseen = kDirectionCount;
    Field<std::uint8_t> cameBy(subject.grid.bounds(), kUnseen);
    cameBy[subject.start] = 0;
    bool behindWalls = false;
    for (std::deque<Cell> queue{subject.start}; !queue.empty();) {
        const Cell cell = queue.front();
        queue.pop_front();
        behindWalls = behindWalls || !subject.walkable.isFree(cell);
        breach.region[cell] = static_cast<std::uint8_t>(!behindWalls);
        breach.regionSize += breach.region[cell];
        for (int direction = 0; direction < directions; ++direction) {
            const Cell next = cell + kDirections[direction];
            if (places.contains(next) && cameBy[next] == kUnseen) {
                cameBy[next] = static_cast<std::uint8_t>(direction);
                subject.walkable.isFree(next) ? queue.push_front(next) : queue.push_back(next);
            }
        }
    }
    Field<std::uint8_t> listed(subject.grid.bounds());
    for (Cell cell = subject.goal; places.contains(cell); cell = cell - kDirections[cameBy[cell]]) {
        forEachCell({cell.x, cell.y, size, size}, [&](Cell covered) {
            if (!subject.grid.isFree(covered) && std::exchange(listed[covered], 1) == 0) {
                breach.walls.push_back(covered);
            }
        });
        if (cell == subject.start) {
            break;
        }
    }
    return breach;
}

} // namespace pathglass
