#pragma once

#include "core/query/result.h"
#include "core/search/engine/graph_nodes.h"
#include "core/search/engine/scoring.h"
#include "core/search/log/event_log.h"
#include "core/search/open/open_queue.h"

namespace pathglass {

/// What a search works in, kept from one query to the next.
template <typename Open = OpenQueue, typename Nodes = PooledNodes> struct GraphMemory {
    Open open;
    Nodes nodes;

    std::size_t bytes() const { return open.bytes() + nodes.bytes(); }
};

struct TakenNode {
    NodeId id = 0;
    Cell cell;
    Cost g = 0;
    Cost key = 0;
    NodeId parent = 0;
};

/// Numbers the cells of a rectangle, row by row.
struct CellNumbers {
    CellRect area;

    std::size_t nodeCount() const { return static_cast<std::size_t>(area.width) * area.height; }
    NodeId idOf(Cell cell) const { return static_cast<NodeId>((cell.y - area.y) * area.width + cell.x - area.x); }
    Cell cellOf(NodeId id) const {
        const auto width = static_cast<NodeId>(area.width);
        return {area.x + static_cast<int>(id % width), area.y + static_cast<int>(id / width)};
    }
};

/// Why a search must not take another step, if so.
inline std::optional<Outcome> interruption(const Settings& settings, const EventLog* log, int expanded) {
    if (expanded == settings.maxSteps) [[unlikely]] {
        return Outcome::StepLimit;
    }
    return log != nullptr && log->stopped() ? std::optional(Outcome::Cancelled) : std::nullopt;
}

/// The general loop: best-first search over any graph whose nodes each stand on a cell. The graph gives nodeCount(),
/// cellOf(id), usualRise() and successors(taken, search), which calls offer() for each. The key is a Scoring or an
/// AStarKey.
template <typename Space, typename Key, typename Memory = GraphMemory<>> class GraphSearch {
public:
    GraphSearch(const Space& graph, Memory& memory, const Key& key, const Settings& settings, EventLog* log,
                int frontier = 0)
        : graph_(graph), memory_(memory), key_(key), settings_(settings), log_(log), frontier_(frontier),
          reopen_(settings.reopen), byName_(goesByName(settings.ties)) {}

    /// The outcome, the goal's G and the count of steps; the graph knows what path the parents stand for.
    Result run(NodeId start, NodeId goal, Slice slice = {}) {
        if (!slice.resumes()) {
            begin(start);
        }
        return runUntil([goal](const TakenNode& taken) { return taken.id == goal; }, [] { return false; }, slice);
    }

    /// After begin(): takes nodes until `isEnd` accepts one or, once one is expanded, `sawEnd()`. Either counts as
    /// found. All that one slice leaves for the next is in the memory.
    template <typename IsEnd> Result runUntil(IsEnd isEnd) {
        return runUntil(isEnd, [] { return false; });
    }
    template <typename IsEnd, typename SawEnd> Result runUntil(IsEnd isEnd, SawEnd sawEnd, Slice slice = {}) {
        Result result{.expanded = slice.from};
        for (TakenNode taken; next(taken) && key_.affords(taken.g);) {
            if (const std::optional<Outcome> ending = interruption(settings_, log_, result.expanded)) {
                result.outcome = *ending;
                break;
            }
            ++result.expanded;
            close(taken);
            if (isEnd(taken)) {
                result.outcome = Outcome::Found;
                result.cost = taken.g;
                break;
            }
            expand(taken);
            if (sawEnd()) {
                result.outcome = Outcome::Found;
                break;
            }
            if (result.expanded == slice.until) [[unlikely]] {
                result.outcome = Outcome::Cancelled;
                break;
            }
        }
        return result;
    }

    void begin(NodeId start) {
        const Cost key = key_.startKey(graph_.cellOf(start));
        reset(key);
        addSource(start, key);
    }

    /// Begins at each of some cells, no two the same, in a graph that has idOf(cell).
    void beginAt(std::span<const Cell> sources) {
        Cost lowest = kInfinite;
        for (const Cell source : sources) {
            lowest = std::min(lowest, key_.startKey(source));
        }
        reset(lowest);
        for (const Cell source : sources) {
            addSource(graph_.idOf(source), key_.startKey(source));
        }
    }

    /// Takes the first node off the open list.
    bool next(TakenNode& taken) {
        OpenEntry entry;
        const auto isLive = [this](const OpenEntry& old) { return reached(static_cast<NodeId>(old.cell)).g == old.g; };
        if (!memory_.open.pop(entry, isLive)) {
            return false;
        }
        const auto id = static_cast<NodeId>(entry.cell);
        taken = {id, graph_.cellOf(id), entry.g, entry.key, reached(id).parent};
        return true;
    }

    void close(const TakenNode& taken) {
        reached(taken.id).closed = true;
        if (log_ != nullptr) [[unlikely]] {
            log_->take({taken.cell, State::Closed, taken.g, key_.h(taken.cell), taken.key,
                        taken.parent == taken.id ? std::nullopt : std::optional(graph_.cellOf(taken.parent)),
                        frontier_});
        }
    }

    void expand(const TakenNode& taken) {
        takenKey_ = taken.key;
        graph_.successors(taken, *this);
    }

    bool accepts(const GraphNode* known, Cost g) const {
        if (known != nullptr && key_.sortKey() == SortKey::Depth) {
            return !known->closed;
        }
        // Breadth-first keeps the first way into a node.
        return known == nullptr || (g < known->g && (reopen_ || !known->closed) && key_.sortKey() != SortKey::Moves);
    }

    /// A way into `cell` that costs `g` in all.
    void offer(NodeId id, Cell cell, Cost g, NodeId parent) {
        GraphNode* known = find(id);
        if (log_ != nullptr) [[unlikely]] {
            report(known, cell, g, parent);
        }
        if (accepts(known, g)) {
            open(known != nullptr ? *known : memory_.nodes.add(id), id, g, key_.key(cell, g, takenKey_), parent);
        }
    }

    /// The same, from a graph that works out the key itself and, unless there is a log, leaves out what would not be
    /// accepted.
    void offerSifted(NodeId id, Cost g, Cost key, NodeId parent) {
        if (log_ != nullptr) [[unlikely]] {
            report(find(id), graph_.cellOf(id), g, parent);
            if (!accepts(find(id), g)) {
                return;
            }
        }
        open(memory_.nodes.add(id), id, g, key, parent);
    }

    GraphNode* find(NodeId id) { return memory_.nodes.find(id); }

    EventLog* log() const { return log_; }

    /// Visits a reached node, its parent, and so on.
    template <typename Visit> void followParents(NodeId id, Visit visit) {
        for (visit(id); reached(id).parent != id; visit(id)) {
            id = reached(id).parent;
        }
    }

    /// The same nodes' cells, added to `cells`.
    void addCellsBack(NodeId id, std::vector<Cell>& cells) {
        followParents(id, [&](NodeId next) { cells.push_back(graph_.cellOf(next)); });
    }

private:
    GraphNode& reached(NodeId id) { return memory_.nodes.reached(id); }

    void reset(Cost firstKey) {
        memory_.nodes.begin(graph_.nodeCount());
        // Where keys never fall, ties that H cannot split go to the newest under LowH too, and the ring can serve.
        if (key_.keysNeverFall()) {
            memory_.open.reset(settings_.ties == Ties::LowH ? Ties::LowH : settings_.tiesInUse(), firstKey,
                               graph_.usualRise());
        } else {
            memory_.open.reset(settings_.tiesInUse(), firstKey, std::nullopt);
        }
    }

    void addSource(NodeId id, Cost key) {
        open(memory_.nodes.add(id), id, 0, key, id);
        if (log_ != nullptr) {
            const Cell cell = graph_.cellOf(id);
            log_->note({cell, State::Open, 0, key_.h(cell), key, std::nullopt, frontier_}, Change::Opened);
        }
    }

    void open(GraphNode& node, NodeId id, Cost g, Cost key, NodeId parent) {
        node.g = g;
        node.parent = parent;
        node.closed = false;
        OpenEntry entry{key, g, static_cast<PackedCell>(id)};
        if (byName_) [[unlikely]] {
            entry.arrival = rankOf(id);
        }
        memory_.open.push(entry);
    }

    [[gnu::noinline]] std::uint32_t rankOf(NodeId id) const {
        return rankByName(graph_.cellOf(id), settings_.ties, key_.graph());
    }

    [[gnu::noinline]] void report(const GraphNode* known, Cell cell, Cost g, NodeId parent) const {
        if (!accepts(known, g)) {
            log_->visit({cell, known->closed ? VisitResult::Closed : VisitResult::NoBetter, g, known->g});
            return;
        }
        std::pair what{VisitResult::Opened, Change::Opened};
        if (known != nullptr && key_.sortKey() == SortKey::Depth) {
            what = {VisitResult::Rerouted, Change::Rerouted};
        } else if (known != nullptr) {
            what = known->closed ? std::pair(VisitResult::Reopened, Change::Reopened)
                                 : std::pair(VisitResult::Improved, Change::Improved);
        }
        log_->visit({cell, what.first, g, known != nullptr ? known->g : 0});
        log_->note({cell, State::Open, g, key_.h(cell), key_.key(cell, g, takenKey_), graph_.cellOf(parent), frontier_},
                   what.second);
    }

    const Space& graph_;
    Memory& memory_;
    Key key_;
    const Settings& settings_;
    EventLog* log_;
    Cost takenKey_ = 0;
    int frontier_;
    bool reopen_;
    bool byName_;
};

} // namespace pathglass
