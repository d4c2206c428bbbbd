#pragma once

#include "core/search/engine/landmarks.h"
#include "core/search/engine/targets.h"

namespace pathglass {

/// What a search heads for.
struct Aim {
    Cell goal = kNowhere;
    const Targets* targets = nullptr; ///< in place of `goal`, if there are several or links to allow for
    const Landmarks* landmarks = nullptr;
    bool backward = false; ///< it guesses the cost from `goal` to a cell
    Cost budget = kInfinite;
};

/// How the open list's key is made of G and H.
struct KeyRule {
    static constexpr Cost kWeightScale = 1'000'000;

    SortKey sortKey = SortKey::GPlusH;
    Cost weight = kWeightScale;

    /// Rounds the whole product down, so that keys which tie on paper tie here.
    Cost weighted(Cost h) const {
        return weight == kWeightScale ? h : h / kWeightScale * weight + h % kWeightScale * weight / kWeightScale;
    }

    /// A key that counts moves needs the parent's key. `guess()` gives H.
    template <typename Guess> Cost key(Cost g, Cost parentKey, Guess guess) const {
        if (sortKey >= SortKey::Moves) {
            return parentKey + kUnitCost;
        }
        return (sortKey == SortKey::H ? 0 : g) + weighted(guess());
    }
};

/// H, the open list's key and the goal test, for one query. The settings, the world and what the aim points to must
/// outlive it.
class Scoring {
public:
    Scoring(const Settings& settings, const Topology& topology, const Aim& aim)
        : Scoring(settings, topology.walkable(), topology.costRange(), aim) {}
    Scoring(const Settings& settings, const Grid& grid, CostRange cellCosts, const Aim& aim = {});

    const Aim& aim() const { return aim_; }
    const Metric& metric() const { return metric_; }
    KeyRule rule() const { return rule_; }
    SortKey sortKey() const { return rule_.sortKey; }

    bool isGoal(Cell cell) const { return aim_.targets != nullptr ? aim_.targets->isGoal(cell) : cell == aim_.goal; }
    bool affords(Cost g) const { return g <= aim_.budget; }

    Cost h(Cell cell) const {
        if (linear_) [[likely]] {
            return guessesByLandmarks() ? byLandmarks(cell) : metric_.linear()(cell - aim_.goal);
        }
        if (graph_ != nullptr || typed_ != nullptr) [[unlikely]] {
            return ownGuess(cell);
        }
        return guessesByLandmarks() ? std::max(openGround(cell), leastProof(cell).first) : openGround(cell);
    }

    /// Whether the cell's H is one that was typed.
    bool isTyped(Cell cell) const {
        return graphGuess_ == GraphGuess::Typed || (typed_ != nullptr && typed_->contains(cell));
    }
    bool isStraightLineOnGraph() const { return graphGuess_ == GraphGuess::StraightLine; }
    /// Null on a map.
    const Graph* graph() const { return graph_; }

    /// H before landmarks raise it.
    Cost openGround(Cell cell) const {
        return aim_.targets != nullptr ? aim_.targets->guess(cell, metric_) : metric_(cell, aim_.goal);
    }

    /// Whether H is neither typed nor a formula, and so changes little over a move.
    bool isDistance() const { return typed_ == nullptr && metric_.distance() != Distance::Formula; }
    bool guessesByLandmarks() const { return aim_.landmarks != nullptr; }
    /// Whether H is a LinearGuess of the offset to one goal, or that raised by landmarks.
    bool isLinear() const { return linear_; }
    /// Only if both.
    Cost byLandmarks(Cell cell) const { return std::max(metric_.linear()(cell - aim_.goal), proof(cell, aim_.goal)); }
    /// The least that the landmarks prove of the way to any goal, and that goal.
    std::pair<Cost, Cell> leastProof(Cell cell) const;

    [[gnu::always_inline]] void prefetchAround(Cell cell) const {
        if (aim_.landmarks != nullptr) {
            aim_.landmarks->prefetchAround(cell);
        }
        if (aim_.targets != nullptr) {
            aim_.targets->prefetchAround(cell);
        }
    }

    Cost weighted(Cost h) const { return rule_.weighted(h); }
    Cost key(Cell cell, Cost g, Cost parentKey) const {
        const Cost sum = rule_.key(g, parentKey, [&] { return h(cell); });
        return graph_ != nullptr && rule_.weight == KeyRule::kWeightScale ? onDecimals(sum) : sum;
    }
    Cost startKey(Cell start) const { return key(start, 0, -kUnitCost); }

    /// H as the key counts it.
    Cost weightedH(Cell cell) const { return weighted(h(cell)); }

    /// Whether the key is just G plus H, and the search ends at one goal or not at all.
    bool isPlain() const {
        return sortKey() <= SortKey::G && rule_.weight == KeyRule::kWeightScale && aim_.targets == nullptr &&
               aim_.budget == kInfinite && graph_ == nullptr && typed_ == nullptr;
    }
    /// Set when the key is just G plus this guess.
    std::optional<LinearGuess> plainGuess() const {
        return isPlain() && linear_ && !guessesByLandmarks() ? std::optional(metric_.linear()) : std::nullopt;
    }

    /// True if the key is G plus a guess that never falls by more than a move costs. Keys then never
    /// fall, and the first path to close a cell is a cheapest one.
    bool keysNeverFall() const { return holdsOverSteps_ && holdsOverLinks_; }
    /// The same, if there were no links.
    bool holdsOverSteps() const { return holdsOverSteps_; }

private:
    enum class GraphGuess : std::uint8_t { None, Typed, StraightLine };

    Cost ownGuess(Cell cell) const;
    Cost proof(Cell cell, Cell goal) const {
        return aim_.landmarks->bound(aim_.backward ? goal : cell, aim_.backward ? cell : goal);
    }

    Aim aim_;
    Metric metric_;
    KeyRule rule_;
    const Graph* graph_;
    const TypedGuesses* typed_ = nullptr;
    GraphGuess graphGuess_ = GraphGuess::None;
    bool linear_;
    bool holdsOverSteps_ = false;
    bool holdsOverLinks_ = true;
};

/// The key of the algorithms that are A* over some graph of their own: G plus H, whatever the settings.
struct AStarKey {
    Scoring scoring;

    Cost h(Cell cell) const { return scoring.h(cell); }
    Cost key(Cell cell, Cost g, Cost /*parentKey*/) const { return g + h(cell); }
    Cost startKey(Cell start) const { return h(start); }
    const Graph* graph() const { return scoring.graph(); }
    bool keysNeverFall() const { return scoring.keysNeverFall(); }
    static constexpr SortKey sortKey() { return SortKey::GPlusH; }
    static constexpr bool affords(Cost /*g*/) { return true; }
};

} // namespace pathglass
