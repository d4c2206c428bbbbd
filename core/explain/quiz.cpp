#include "core/explain/quiz.h"

#include <cmath>

namespace pathglass {
namespace {

/// Whether only the tie rule puts `next` first.
bool tiesWithNext(const Node& node, const Node& next, const Settings& settings) {
    const Traits& traits = settings.traits();
    if (traits.depthFirst()) {
        return node.parent == next.parent; // a stack goes by no key
    }
    if (traits.key == SortKey::Moves && !goesByName(settings.tiesInUse())) {
        return false; // in a queue, as many moves is not as early
    }
    return node.f == next.f && (!traits.incremental || node.g == next.g); // a repair's key has G as its second part
}

} // namespace

bool hasNextCell(const Snapshot& snapshot) {
    if (snapshot.moment.step >= snapshot.trace().lastStep() || snapshot.open.empty()) {
        return false;
    }
    const Step next = snapshot.trace().step(snapshot.moment.step + 1);
    return next.takesNode() && next.node.cell == snapshot.open.front().cell;
}

SnapshotPtr nextCellQuestion(const RecordingPtr& recording, int step) {
    for (; step < recording->trace->lastStep(); ++step) {
        if (!recording->trace->step(step + 1).takesNode()) {
            continue;
        }
        if (auto snapshot = std::make_shared<const Snapshot>(recording, Moment{step}); hasNextCell(*snapshot)) {
            return snapshot;
        }
    }
    return nullptr;
}

MarkedCell markNextCell(const Snapshot& snapshot, Cell answer) {
    const Node& next = snapshot.open.front();
    const auto own = std::ranges::find_if(
        snapshot.open, [&](const Node& node) { return node.cell == answer && node.frontier == next.frontier; });
    if (own == snapshot.open.end()) {
        return {snapshot.placeInLine(answer) ? Marking::OtherTurn : Marking::NotOpen};
    }
    if (answer == next.cell) {
        return {Marking::Right, *own};
    }
    return {tiesWithNext(*own, next, snapshot.search().settings) ? Marking::Tied : Marking::NotLowest, *own};
}

bool isCloseEnough(double answer, Cost value) {
    return std::abs(answer - toNumber(value)) < (value % kUnitCost == 0 ? 1e-6 : 0.1);
}

} // namespace pathglass
