#pragma once

#include "core/audit/auditor.h"
#include "core/search/solver.h"
#include "core/trace/record.h"
#include "tests/support/fixtures.h"
#include "tests/support/reference.h"

#include <numbers>

/// A search as a student writes it: floating point, a list and a dictionary. It shares no code with the real one, but
/// for H in the worlds that have no textbook formula.
namespace pathglass::student {

struct Habits {
    Fault fault = Fault::None;
    Heuristic heuristic = Heuristic::Auto; ///< for Fault::OtherHeuristic
    Corners corners = Corners::Always;     ///< for Fault::CutsCorners
    double diagonal = std::numbers::sqrt2;
    double guessedDiagonal = std::numbers::sqrt2;
    double unit = 1; ///< 10 for 10 and 14
    bool plainGuess = false;
    bool startsAtZero = false;
    bool reopens = false;
    Variation::Whole wholeGuess = Variation::Whole::No;
    bool laterParentWins = false; ///< it compares by <=
};

inline Habits habitsOf(const Variation& variation) {
    const double exact = variation.classic ? 1.4 : std::numbers::sqrt2;
    return {variation.fault,
            variation.heuristic,
            variation.corners,
            variation.diagonal > 0 ? variation.diagonal : exact,
            variation.guessedDiagonal > 0 ? variation.guessedDiagonal : exact,
            variation.classic ? 10.0 : 1.0,
            variation.plainGuess,
            variation.startsAtZero,
            variation.reopens,
            variation.wholeGuess};
}

struct Entry {
    Cell cell;
    double g = 0;
    double h = 0;
    double key = 0;
    Cell parent;
    bool closed = false;
};

class Program {
public:
    Program(const AuditTask& task, const Habits& habits) : task_(task), habits_(habits), settings_(task.settings) {
        settings_.rules.corners = habits.fault == Fault::CutsCorners ? habits.corners : settings_.rules.corners;
        if (habits.fault == Fault::OtherHeuristic) {
            settings_.heuristic = habits.heuristic;
            settings_.algorithm = settings_.algorithm == Algorithm::Dijkstra ? Algorithm::AStar : settings_.algorithm;
        }
        if (!hasFormula()) {
            Solver solver(task.grid, settings_);
            real_ = recordSearch(solver, task.start, task.goals);
        }
        const double h = guess(task.start);
        nodes_[task.start] = {task.start, 0, h, habits.startsAtZero ? 0 : keyOf(0, h, -1), task.start};
    }

    bool ended() const { return end_ || tied().empty(); }
    /// The cells that may be taken now.
    std::vector<Cell> tied() const {
        const double sign = settings_.algorithm == Algorithm::DepthFirst ? -1 : 1;
        double lowest = std::numeric_limits<double>::infinity();
        for (const auto& [cell, node] : nodes_) {
            lowest = node.closed ? lowest : std::min(lowest, sign * node.key);
        }
        std::vector<Cell> cells;
        for (const auto& [cell, node] : nodes_) {
            if (!node.closed && sign * node.key <= lowest + 1e-6) {
                cells.push_back(cell);
            }
        }
        return cells;
    }

    Entry take(Cell cell) {
        nodes_[cell].closed = true;
        const Entry taken = nodes_[cell];
        end_ = isGoal(cell) ? std::optional(cell) : std::nullopt;
        for (const auto& [next, cost] : end_ ? std::vector<std::pair<Cell, double>>() : movesFrom(cell)) {
            offer(taken, next, (habits_.fault == Fault::HInG ? taken.key : taken.g) + cost);
            if (isGoal(next) && (habits_.fault == Fault::StopsOnSeeingGoal || settings_.goalTest == GoalTest::Seen)) {
                end_ = next;
            }
        }
        return taken;
    }

    /// Breaks each tie by chance.
    std::vector<Entry> run(std::mt19937& random) {
        std::vector<Entry> log;
        while (!ended()) {
            const std::vector<Cell> cells = tied();
            log.push_back(take(cells[randomInt(random, 0, static_cast<int>(cells.size()) - 1)]));
        }
        return log;
    }

    /// The first step that this program could not have written, if any.
    std::optional<int> firstWrong(const std::vector<Cell>& log) {
        for (int step = 1; step <= std::ssize(log); ++step) {
            if (end_ && !isGoal(log[step - 2]) && isGoal(log[step - 1]) && step == std::ssize(log)) {
                return std::nullopt;
            }
            if (ended() || std::ranges::count(tied(), log[step - 1]) == 0) {
                return step;
            }
            take(log[step - 1]);
        }
        const bool goalIsNext = std::ranges::any_of(tied(), [this](Cell cell) { return isGoal(cell); });
        return ended() || goalIsNext ? std::nullopt : std::optional(static_cast<int>(log.size()) + 1);
    }

    std::vector<Cell> path() const {
        std::vector<Cell> cells;
        for (std::optional<Cell> cell = end_; cell;) {
            cells.insert(cells.begin(), *cell);
            cell = *cell != task_.start ? std::optional(nodes_.at(*cell).parent) : std::nullopt;
        }
        return cells;
    }

private:
    bool isGoal(Cell cell) const { return std::ranges::count(task_.goals, cell) > 0; }
    bool hasFormula() const {
        return task_.grid.graph() == nullptr ? task_.grid.isPlain() && settings_.rules.costs == Costs::Exact &&
                                                   settings_.rules.unit.empty() && settings_.rules.agentSize == 1
                                             : settings_.heuristic == Heuristic::Auto;
    }

    double guess(Cell cell) const {
        if (real_) {
            return toNumber(real_->search().scoring().h(cell));
        }
        if (!settings_.usesHeuristic()) {
            return 0;
        }
        if (const Graph* graph = task_.grid.graph()) {
            return toDecimal(graph->at(cell).guess);
        }
        double least = std::numeric_limits<double>::infinity();
        for (const Cell goal : task_.goals) {
            const double dx = std::abs(cell.x - goal.x);
            const double dy = std::abs(cell.y - goal.y);
            double distance = 0;
            switch (settings_.heuristicInUse()) {
            case Heuristic::Manhattan: distance = dx + dy; break;
            case Heuristic::Euclidean: distance = std::hypot(dx, dy); break;
            case Heuristic::Chebyshev: distance = std::max(dx, dy); break;
            case Heuristic::Octile: distance = dx + dy + (habits_.guessedDiagonal - 2) * std::min(dx, dy); break;
            default: break;
            }
            least = task_.grid.isFree(goal) ? std::min(least, distance) : least;
        }
        least *= habits_.unit * (habits_.plainGuess ? 1 : cellCostToNumber(task_.grid.costRange().cheapest));
        return std::array{least, std::floor(least), std::round(least)}[static_cast<std::size_t>(habits_.wholeGuess)];
    }

    double keyOf(double g, double h, double parentKey) const {
        if (settings_.algorithm == Algorithm::BreadthFirst || settings_.algorithm == Algorithm::DepthFirst) {
            return parentKey + 1;
        }
        if (habits_.fault == Fault::NoH) {
            return g;
        }
        return (settings_.algorithm == Algorithm::Greedy || habits_.fault == Fault::NoG ? 0 : g) +
               settings_.weightInUse() * h;
    }

    static std::vector<std::pair<Cell, double>> edgesFrom(const Graph& graph, Cell cell, bool flat) {
        reference::ByCell<double> cheapest;
        for (const Graph::Edge& edge : graph.edges()) {
            const bool forwards = Graph::cellOf(edge.from) == cell;
            if (forwards || (edge.bothWays && Graph::cellOf(edge.to) == cell)) {
                double& cost = cheapest.try_emplace(Graph::cellOf(forwards ? edge.to : edge.from), 1e18).first->second;
                cost = std::min(cost, flat ? 1 : toDecimal(edge.cost));
            }
        }
        return {cheapest.begin(), cheapest.end()};
    }

    std::vector<std::pair<Cell, double>> movesFrom(Cell cell) const {
        const bool flat = habits_.fault == Fault::IgnoresTerrain;
        if (const Graph* graph = task_.grid.graph()) {
            return edgesFrom(*graph, cell, flat);
        }
        std::vector<std::pair<Cell, double>> moves;
        for (const Cell next : reference::candidates(task_.grid, cell)) {
            if (const std::optional<double> cost = reference::move(task_.grid, settings_.rules, cell, next)) {
                const double diagonal = habits_.fault == Fault::DiagonalCostsOne ? 1 : habits_.diagonal;
                const double length = next.x != cell.x && next.y != cell.y ? diagonal : 1;
                const double ground = flat ? 1 : cellCostToNumber(task_.grid.cellCost(next));
                moves.emplace_back(next, hasFormula() ? habits_.unit * length * ground : *cost);
            }
        }
        return moves;
    }

    void offer(const Entry& from, Cell cell, double g) {
        const double h = guess(cell);
        const auto [place, isNew] = nodes_.try_emplace(cell, Entry{cell, g, h, keyOf(g, h, from.key), from.cell});
        Entry& known = place->second;
        if (isNew || settings_.algorithm == Algorithm::BreadthFirst ||
            (habits_.fault == Fault::NeverImproves && !known.closed)) {
            return;
        }
        const bool cheaper = g < known.g - 1e-6 || (habits_.laterParentWins && !known.closed && g < known.g + 1e-6);
        if (settings_.algorithm == Algorithm::DepthFirst
                ? !known.closed
                : cheaper && (!known.closed || settings_.reopen || habits_.reopens)) {
            const bool stale = habits_.fault == Fault::StaleQueue && !known.closed;
            known = {cell, g, h, stale ? known.key : keyOf(g, h, from.key), from.cell};
        }
    }

    const AuditTask& task_;
    Habits habits_;
    Settings settings_;
    std::shared_ptr<const Trace> real_;
    reference::ByCell<Entry> nodes_;
    std::optional<Cell> end_;
};

} // namespace pathglass::student
