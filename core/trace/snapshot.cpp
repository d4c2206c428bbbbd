#include "core/trace/snapshot.h"

namespace pathglass {

Snapshot::Snapshot(RecordingPtr of, Moment wanted)
    : recording(std::move(of)), moment(std::min(wanted, Moment{trace().lastStep()})), step(trace().step(moment.step)),
      visits(trace().visits(moment.step)) {
    if (moment.step == 0 || moment.visits > std::ssize(visits)) {
        moment.visits = Moment::kWhole;
    } else {
        visits.resize(moment.visits);
    }
    open = trace().openList(moment);
}

std::optional<int> Snapshot::placeInLine(Cell cell) const {
    const auto found = std::ranges::find(open, cell, &Node::cell);
    return found != open.end() ? std::optional(static_cast<int>(found - open.begin())) : std::nullopt;
}

} // namespace pathglass
