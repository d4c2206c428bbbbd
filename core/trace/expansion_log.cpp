#include "core/trace/expansion_log.h"

#include <algorithm>

namespace pathglass {
namespace {

constexpr int kLeastCheckpointGap = 8192;
// Spacing checkpoints by their size keeps their cost per step constant, in time and in memory.
constexpr int kStepsPerCheckpointCell = 8;

int countUpTo(const std::vector<int>& sortedSteps, int step) {
    return static_cast<int>(std::ranges::upper_bound(sortedSteps, step) - sortedSteps.begin());
}

template <typename T> std::size_t bytesOf(const std::vector<T>& values) {
    return values.capacity() * sizeof(values[0]);
}

} // namespace

ExpansionLog::ExpansionLog(const Grid& grid, const Settings& settings, Cell start, std::stop_token stop)
    : nextCheckpoint_(kLeastCheckpointGap), breadthFirst_(settings.algorithm == Algorithm::BreadthFirst),
      keepsExtras_(breadthFirst_ || settings.reopen), pagesAcross_(grid.width() / kPageSide + 1),
      pages_(pagesAcross_ * (grid.height() / kPageSide + 1)), checkpoints_{{.step = 0, .open = {pack(start)}}},
      stop_(std::move(stop)) {}

void ExpansionLog::addChunk() {
    chunks_.push_back(std::make_unique_for_overwrite<Chunk>());
    next_ = chunks_.back()->data();
    chunkEnd_ = next_ + kChunkSteps;
}

ExpansionLog::Page* ExpansionLog::addPage(Cell cell) {
    ownedPages_.push_back(std::make_unique<Page>());
    return pages_[pageIndex(cell)] = ownedPages_.back().get();
}

void ExpansionLog::keepExtras(const OpenEntry& entry, int earlierClosing) {
    if (!breadthFirst_) {
        earlierClosings_.push_back(earlierClosing);
    } else if (entry.key / kUnitCost == std::ssize(firstStepAtDepth_)) {
        firstStepAtDepth_.push_back(steps_ + 1);
    }
}

bool ExpansionLog::addCheckpoint(std::vector<PackedCell> open) {
    nextCheckpoint_ = steps_ + std::max(kLeastCheckpointGap, kStepsPerCheckpointCell * static_cast<int>(open.size()));
    checkpoints_.push_back({.step = steps_, .open = std::move(open)});
    return !stop_.stop_requested();
}

int ExpansionLog::depthAt(int step) const { return countUpTo(firstStepAtDepth_, step) - 1; }

int ExpansionLog::reopeningsUpTo(int step) const { return countUpTo(reopenings_, step); }

const Checkpoint& ExpansionLog::checkpointUpTo(int step) const {
    return *std::prev(std::ranges::upper_bound(checkpoints_, step, {}, &Checkpoint::step));
}

std::size_t ExpansionLog::bytes() const {
    std::size_t total = chunks_.size() * sizeof(Chunk) + ownedPages_.size() * sizeof(Page) + bytesOf(chunks_) +
                        bytesOf(pages_) + bytesOf(ownedPages_) + bytesOf(checkpoints_) + bytesOf(earlierClosings_) +
                        bytesOf(reopenings_) + bytesOf(firstStepAtDepth_);
    for (const Checkpoint& checkpoint : checkpoints_) {
        total += bytesOf(checkpoint.open);
    }
    return total;
}

} // namespace pathglass
