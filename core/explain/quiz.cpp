#include "core/explain/quiz.h"

#include <cmath>

namespace pathglass {

Marking markNextCell(const Snapshot& snapshot, Cell answer) {
    const std::optional<int> place = snapshot.placeInLine(answer);
    if (!place) {
        return Marking::NotOpen;
    }
    if (*place == 0) {
        return Marking::Right;
    }
    return snapshot.open[*place].f == snapshot.open.front().f ? Marking::Tied : Marking::NotLowest;
}

bool isCloseEnough(double answer, Cost value) {
    return std::abs(answer - toNumber(value)) < (value % kUnitCost == 0 ? 1e-6 : 0.1);
}

} // namespace pathglass
