#include "core/trace/open_index.h"

#include <algorithm>

namespace pathglass {
namespace {

/// The key that would stand at this place, were they sorted.
float keyAtPlace(std::span<const OpenIndex::Stay> stays, std::size_t place) {
    std::vector<float> keys(stays.size());
    std::ranges::transform(stays, keys.begin(), &OpenIndex::Stay::key);
    std::ranges::nth_element(keys, keys.begin() + static_cast<std::ptrdiff_t>(place));
    return keys[place];
}

} // namespace

OpenIndex::OpenIndex(const Search& search, Stays stays, std::function<Tick(Moment)> nextTick,
                     std::function<Node(Tick)> nodeOf)
    : order_(search), frontiers_{inBlocks(std::move(stays[0])), inBlocks(std::move(stays[1]))},
      nextTick_(std::move(nextTick)), nodeOf_(std::move(nodeOf)) {}

OpenIndex::Frontier OpenIndex::inBlocks(std::vector<Stay> stays) {
    std::vector<float> leastKeys(stays.size());
    std::vector<Block> blocks;
    for (std::size_t first = 0; first < stays.size(); first += kBlock) {
        const std::span block = std::span(stays).subspan(first, std::min(kBlock, stays.size() - first));
        const Tick lastComing = block.back().from;
        std::ranges::sort(block, std::greater(), &Stay::until);
        blocks.push_back({lastComing, block.front().until});
        float least = block.front().key;
        for (std::size_t place = first; const Stay& stay : block) {
            leastKeys[place++] = least = std::min(least, stay.key);
        }
    }
    return {std::move(stays), std::move(leastKeys), std::move(blocks)};
}

OpenIndex::Waiting OpenIndex::waitingAt(const Frontier& frontier, Tick next) {
    Waiting waiting;
    for (std::size_t first = 0; const Block& block : frontier.blocks) {
        const std::span stays =
            std::span(frontier.stays).subspan(first, std::min(kBlock, frontier.stays.size() - first));
        if (block.lastLeaving >= next) {
            const std::span lasting(stays.begin(), std::ranges::upper_bound(stays, next, std::greater(), &Stay::until));
            Batch batch{lasting, frontier.leastKeys[first + lasting.size() - 1]};
            if (block.lastComing >= next) {
                std::ranges::copy_if(lasting, std::back_inserter(waiting.newest),
                                     [next](const Stay& stay) { return stay.from < next; });
                batch.stays = waiting.newest;
            }
            waiting.batches.push_back(batch);
            waiting.size += batch.stays.size();
        }
        if (block.lastComing >= next) {
            break;
        }
        first += kBlock;
    }
    return waiting;
}

std::array<OpenIndex::Waiting, 2> OpenIndex::waitingAt(Moment moment) const {
    const Tick next = nextTick_(moment);
    return {waitingAt(frontiers_[0], next), waitingAt(frontiers_[1], next)};
}

std::size_t OpenIndex::size(Moment moment) const {
    const std::array<Waiting, 2> waiting = waitingAt(moment);
    return waiting[0].size + waiting[1].size;
}

std::vector<OpenCell> OpenIndex::cells(Moment moment) const {
    const std::array<Waiting, 2> waiting = waitingAt(moment);
    std::vector<OpenCell> cells(waiting[0].size + waiting[1].size);
    auto end = cells.begin();
    for (const int frontier : {0, 1}) {
        for (const Batch& batch : waiting[frontier].batches) {
            end = std::transform(batch.stays.begin(), batch.stays.end(), end,
                                 [frontier](const Stay& stay) { return OpenCell{unpack(stay.cell), frontier}; });
        }
    }
    return cells;
}

std::vector<OpenIndex::Stay> OpenIndex::frontOf(std::vector<Batch> batches, std::size_t wanted) {
    std::ranges::sort(batches, {}, &Batch::leastKey);
    std::vector<Stay> front;
    float most = std::numeric_limits<float>::max();
    for (std::size_t enough = wanted; const Batch& batch : batches) {
        if (batch.leastKey > most) {
            break;
        }
        std::ranges::copy_if(batch.stays, std::back_inserter(front),
                             [most](const Stay& stay) { return stay.key <= most; });
        if (front.size() > enough) {
            most = keyAtPlace(front, wanted);
            std::erase_if(front, [most](const Stay& stay) { return stay.key > most; });
            enough = 2 * front.size();
        }
    }
    return front;
}

std::vector<Node> OpenIndex::nodesBetween(std::vector<Stay> stays, std::size_t first, std::size_t end) const {
    std::erase_if(stays, [most = keyAtPlace(stays, end - 1)](const Stay& stay) { return stay.key > most; });
    const std::size_t ahead =
        std::erase_if(stays, [least = keyAtPlace(stays, first)](const Stay& stay) { return stay.key < least; });

    std::vector<LineOrder::Entry> entries(stays.size());
    std::ranges::transform(stays, entries.begin(), [this](const Stay& stay) { return entryOf(stay); });
    const std::span wanted = std::span(entries).subspan(first - ahead, end - first);
    std::ranges::nth_element(entries, entries.begin() + static_cast<std::ptrdiff_t>(end - 1 - ahead), order_);
    std::ranges::nth_element(std::span(entries).first(end - ahead), wanted.begin(), order_);
    std::ranges::sort(wanted, order_);
    std::vector<Node> nodes(wanted.size());
    std::ranges::transform(wanted, nodes.begin(),
                           [this](const LineOrder::Entry& entry) { return nodeOf_(entry.tick); });
    return nodes;
}

std::vector<Node> OpenIndex::part(Moment moment, std::size_t first, std::size_t count) const {
    const std::array<Waiting, 2> now = waitingAt(moment);
    const FrontierTurns turns{{now[0].size, now[1].size}, moment.step};
    const std::size_t end = std::min(first + count, turns.total());
    std::vector<Node> nodes(end - std::min(first, end));
    for (std::size_t frontier = 0; frontier < now.size(); ++frontier) {
        std::vector<std::size_t> places;
        for (std::size_t place = first; place < end; ++place) {
            if (turns.at(place).first == frontier) {
                places.push_back(place);
            }
        }
        if (!places.empty()) {
            const std::size_t own = turns.at(places.front()).second;
            const std::size_t ownEnd = own + places.size();
            for (auto place = places.begin();
                 const Node& node : nodesBetween(frontOf(now[frontier].batches, ownEnd), own, ownEnd)) {
                nodes[*place++ - first] = node;
            }
        }
    }
    return nodes;
}

std::size_t OpenIndex::countAhead(std::span<const Batch> batches, const Stay& own) const {
    const auto isAhead = [&, entry = entryOf(own)](const Stay& other) {
        return other.key != own.key ? other.key < own.key : order_(entryOf(other), entry);
    };
    std::size_t count = 0;
    for (const Batch& batch : batches) {
        count += batch.leastKey <= own.key ? std::ranges::count_if(batch.stays, isAhead) : 0;
    }
    return count;
}

std::optional<int> OpenIndex::placeOf(Cell cell, Moment moment) const {
    const std::array<Waiting, 2> now = waitingAt(moment);
    const FrontierTurns turns{{now[0].size, now[1].size}, moment.step};
    std::size_t nearest = turns.total();
    for (std::size_t frontier = 0; frontier < now.size(); ++frontier) {
        for (const Batch& batch : now[frontier].batches) {
            if (const auto own = std::ranges::find(batch.stays, pack(cell), &Stay::cell); own != batch.stays.end()) {
                nearest = std::min(nearest, turns.placeOf(frontier, countAhead(now[frontier].batches, *own)));
                break;
            }
        }
    }
    return nearest < turns.total() ? std::optional(static_cast<int>(nearest)) : std::nullopt;
}

} // namespace pathglass
