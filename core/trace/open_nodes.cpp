#include "core/trace/open_nodes.h"

#include "core/trace/open_index.h"

#include <map>
#include <mutex>

namespace pathglass {

struct OpenNodes::Read {
    std::recursive_mutex mutex;
    std::optional<std::vector<OpenCell>> cells;
    std::optional<std::vector<Node>> whole;
    std::map<std::size_t, std::vector<Node>> pages;
    std::map<Cell, std::optional<int>> places;
};

OpenNodes::OpenNodes(const Trace& trace, const OpenIndex* index, Moment moment)
    : trace_(&trace), index_(index), moment_(moment), read_(std::make_shared<Read>()),
      size_(index != nullptr ? index->size(moment) : whole().size()) {}

const std::vector<OpenCell>& OpenNodes::cells() const {
    const std::scoped_lock lock(read_->mutex);
    if (!read_->cells && index_ != nullptr) {
        read_->cells = index_->cells(moment_);
    } else if (!read_->cells) {
        std::ranges::transform(whole(), read_->cells.emplace(size_).begin(),
                               [](const Node& node) { return OpenCell{node.cell, node.frontier}; });
    }
    return *read_->cells;
}

std::optional<int> OpenNodes::placeOf(Cell cell) const {
    if (index_ == nullptr) {
        const auto found = std::ranges::find(whole(), cell, &Node::cell);
        return found != end() ? std::optional(static_cast<int>(found - begin())) : std::nullopt;
    }
    const std::scoped_lock lock(read_->mutex);
    if (!read_->places.contains(cell)) {
        read_->places.emplace(cell, index_->placeOf(cell, moment_));
    }
    return read_->places[cell];
}

const Node& OpenNodes::at(std::size_t place) const {
    constexpr std::size_t kPage = 64;
    if (index_ == nullptr) {
        return whole().at(place);
    }
    const std::scoped_lock lock(read_->mutex);
    std::vector<Node>& page = read_->pages[place / kPage];
    if (page.empty()) {
        page = index_->part(moment_, place - place % kPage, kPage);
    }
    return page.at(place % kPage);
}

const std::vector<Node>& OpenNodes::whole() const {
    const std::scoped_lock lock(read_->mutex);
    if (!read_->whole) {
        read_->whole = trace_->openList(moment_);
    }
    return *read_->whole;
}

} // namespace pathglass
