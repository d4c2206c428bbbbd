#pragma once

#include "core/trace/trace.h"

#include <memory>

namespace pathglass {

/// The open list at one moment, in pop order. A long one is read only as far as it is asked for, so a view should take
/// cells() or single places, and leave the whole to what needs every node. Any thread may read it.
class OpenNodes {
public:
    /// Both must outlive it. Without an index, the list is read whole.
    OpenNodes(const Trace& trace, const OpenIndex* index, Moment moment);

    std::size_t size() const { return size_; }
    bool empty() const { return size_ == 0; }
    /// In no order.
    const std::vector<OpenCell>& cells() const;
    /// From 0, if the cell is open.
    std::optional<int> placeOf(Cell cell) const;

    /// Throws std::out_of_range past the end.
    const Node& at(std::size_t place) const;
    const Node& operator[](std::size_t place) const { return at(place); }
    const Node& front() const { return at(0); }
    const Node& back() const { return at(size() - 1); }

    const std::vector<Node>& whole() const;
    operator const std::vector<Node>&() const { return whole(); } // NOLINT(*-explicit-*)
    auto begin() const { return whole().begin(); }
    auto end() const { return whole().end(); }

private:
    struct Read;

    const Trace* trace_;
    const OpenIndex* index_;
    Moment moment_;
    std::shared_ptr<Read> read_; ///< what has been asked for so far
    std::size_t size_;
};

} // namespace pathglass
