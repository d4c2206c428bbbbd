#include "tests/support/textbook.h"

#include "tests/support/fixtures.h"
#include "tests/support/reference.h"

#include <set>

namespace pathglass::textbook {
namespace {

using Number = long long;
using Successor = std::pair<Cell, Number>;

Number inParts(double number) { return std::llround(number * 10'000); }

std::vector<Successor> successorsOnGraph(const Graph& graph, int node) {
    std::vector<Successor> found;
    for (const Graph::Edge& edge : graph.edges()) {
        if (edge.from != edge.to && (edge.from == node || (edge.bothWays && edge.to == node))) {
            const Successor next{{edge.from + edge.to - node, 0}, inParts(toNumber(edge.cost))};
            if (const auto twin = std::ranges::find(found, next.first, &Successor::first); twin != found.end()) {
                twin->second = std::min(twin->second, next.second);
            } else {
                found.push_back(next);
            }
        }
    }
    return found;
}

std::vector<Successor> successors(const Grid& grid, const Rules& rules, Cell cell) {
    if (grid.graph() != nullptr) {
        return successorsOnGraph(*grid.graph(), cell.x);
    }
    const std::array<Cell, 8> compass{{{0, -1}, {1, 0}, {0, 1}, {-1, 0}, {1, -1}, {1, 1}, {-1, 1}, {-1, -1}}};
    std::vector<int> order(rules.order.begin(), rules.order.end());
    for (int direction = 0; direction < 8; ++direction) {
        if (std::ranges::count(order, direction) == 0) {
            order.push_back(direction);
        }
    }
    if (rules.alternate && (cell.x + cell.y) % 2 == 0) {
        std::ranges::reverse(order);
    }
    std::vector<Successor> found;
    for (const int direction : order) {
        if (const std::optional<double> cost = reference::move(grid, rules, cell, cell + compass[direction])) {
            found.emplace_back(cell + compass[direction], inParts(*cost));
        }
    }
    return found;
}

/// A node of the search tree.
struct Way {
    std::vector<Cell> path;
    Number g = 0;
    int time = 0;

    Cell end() const { return path.back(); }
};

class Searches {
public:
    Searches(const Grid& grid, const Settings& settings, Cell goal) : grid_(grid), settings_(settings), goal_(goal) {}

    Answer run(Cell start) {
        if (is(Algorithm::IterativeDeepening) || is(Algorithm::IdaStar)) {
            for (nextBound_ = key({{start}}); nextBound_ && !done();) {
                recurse({{start}}, *std::exchange(nextBound_, std::nullopt));
            }
        } else {
            withFrontier(start);
        }
        const bool tookGoal = !answer_.order.empty() && answer_.order.back() == goal_;
        answer_.expanded = static_cast<int>(answer_.order.size()) - static_cast<int>(tookGoal && !settings_.countGoal);
        return answer_;
    }

private:
    bool is(Algorithm algorithm) const { return settings_.algorithm == algorithm; }
    bool done() const { return answer_.stopped || !answer_.path.empty(); }

    Number guess(Cell cell) const {
        if (!is(Algorithm::AStar) && !is(Algorithm::Greedy) && !is(Algorithm::IdaStar)) {
            return 0;
        }
        if (grid_.graph() != nullptr) {
            return inParts(toNumber(grid_.graph()->nodes()[cell.x].guess));
        }
        if (grid_.typedGuesses().contains(cell)) {
            return inParts(toNumber(grid_.typedGuesses().at(cell)));
        }
        const Number dx = std::abs(cell.x - goal_.x);
        const Number dy = std::abs(cell.y - goal_.y);
        const Number unit = settings_.rules.costs == Costs::Classic ? 10 : 1;
        const Number length =
            settings_.rules.moves == Moves::Four ? unit * (dx + dy) : 10 * std::max(dx, dy) + 4 * std::min(dx, dy);
        return length * grid_.costRange().cheapest * 100;
    }

    Number key(const Way& way) const {
        if (is(Algorithm::BreadthFirst) || is(Algorithm::IterativeDeepening)) {
            return std::ssize(way.path);
        }
        if (is(Algorithm::DepthFirst)) {
            return -std::ssize(way.path);
        }
        return (is(Algorithm::Greedy) ? 0 : way.g) + guess(way.end());
    }

    std::tuple<Number, Number, QString> tie(const Way& way) const {
        const Cell cell = way.end();
        const Number h = is(Algorithm::IdaStar) ? 0 : guess(cell);
        if (settings_.ties == Ties::Name || settings_.ties == Ties::Column) {
            if (grid_.graph() != nullptr) {
                return {0, 0, QString::fromStdString(grid_.graph()->nodes()[cell.x].name).toLower()};
            }
            return {settings_.ties == Ties::Name ? cell.y : cell.x, cell.x + cell.y, {}};
        }
        if (settings_.ties == Ties::Oldest || is(Algorithm::BreadthFirst)) {
            return {0, way.time, {}};
        }
        return {std::map<Ties, Number>{{Ties::LowH, h}, {Ties::HighH, -h}}[settings_.ties], -way.time, {}};
    }

    Way extended(Way way, const Successor& next) {
        way.path.push_back(next.first);
        return {way.path, way.g + next.second, ++clock_};
    }

    void arrive(const Way& way, GoalTest when) {
        if (way.end() == goal_ && (when == GoalTest::Taken || when == settings_.goalTest) && !done()) {
            answer_.path = way.path;
            answer_.cost = way.g;
        }
    }

    void take(const Way& way) {
        answer_.stopped = std::ssize(answer_.order) == settings_.maxSteps.value_or(-1);
        if (!answer_.stopped) {
            answer_.order.push_back(way.end());
            arrive(way, GoalTest::Taken);
        }
    }

    bool replaces(const Way& way, Number knownG, bool explored) const {
        if (is(Algorithm::DepthFirst)) {
            return !explored;
        }
        return way.g < knownG && !is(Algorithm::BreadthFirst) && (!explored || settings_.reopen);
    }

    void withFrontier(Cell start) {
        std::map<Cell, Way> frontier{{start, {{start}}}};
        std::map<Cell, Number> reached{{start, 0}};
        while (!frontier.empty() && !done()) {
            const Way way = std::ranges::min_element(frontier, {}, [&](const auto& entry) {
                                return std::pair(key(entry.second), tie(entry.second));
                            })->second;
            frontier.erase(way.end());
            take(way);
            for (const Successor& next : successors(grid_, settings_.rules, way.end())) {
                const Way longer = extended(way, next);
                if (!reached.contains(next.first) ||
                    replaces(longer, reached[next.first], !frontier.contains(next.first))) {
                    reached[next.first] = longer.g;
                    frontier[next.first] = longer;
                    arrive(longer, GoalTest::Seen);
                }
            }
        }
    }

    void recurse(const Way& way, Number bound) {
        take(way);
        std::vector<Way> children;
        for (const Successor& next : successors(grid_, settings_.rules, way.end())) {
            if (std::ranges::count(way.path, next.first) > 0) {
                continue;
            }
            if (const Way child = extended(way, next); key(child) > bound) {
                nextBound_ = std::min(nextBound_.value_or(key(child)), key(child));
            } else {
                children.push_back(child);
                arrive(child, GoalTest::Seen);
            }
        }
        std::ranges::sort(children, {}, [&](const Way& child) { return tie(child); });
        for (const Way& child : children) {
            if (!done()) {
                recurse(child, bound);
            }
        }
    }

    const Grid& grid_;
    const Settings& settings_;
    Cell goal_;
    Answer answer_;
    std::optional<Number> nextBound_;
    int clock_ = 0;
};

} // namespace

Answer search(const Grid& grid, const Settings& settings, Cell start, Cell goal) {
    return Searches(grid, settings, goal).run(start);
}

std::optional<long long> cheapest(const Grid& grid, const Rules& rules, Cell start, Cell goal) {
    std::map<Cell, Number> best{{start, 0}};
    for (bool changed = true; std::exchange(changed, false);) {
        for (const auto& [cell, g] : best) {
            for (const auto& [next, cost] : successors(grid, rules, cell)) {
                if (!best.contains(next) || g + cost < best[next]) {
                    best[next] = g + cost;
                    changed = true;
                }
            }
        }
    }
    return best.contains(goal) ? std::optional(best[goal]) : std::nullopt;
}

Graph randomGraph(std::mt19937& random, int mostNodes) {
    const double unit = std::array{1.0, 1.0, 0.1, 0.0001, 0.0037}[randomInt(random, 0, 4)];
    const int largestGuess = std::array{0, 1, 3, 9}[randomInt(random, 0, 3)];
    std::string letters = "AbCdEfGhIjKlMnOpQrStUvWxYz";
    std::ranges::shuffle(letters, random);
    std::vector<Graph::Node> nodes(randomInt(random, 1, mostNodes));
    for (int index = 0; Graph::Node& node : nodes) {
        node = {letters.substr(index++, 1),
                {3.0 * randomInt(random, 0, 6), 2.0 * randomInt(random, 0, 6)},
                decimalCost(unit * randomInt(random, 0, largestGuess))};
    }
    const int last = static_cast<int>(nodes.size()) - 1;
    const int leastCost = randomInt(random, 0, 1);
    std::vector<Graph::Edge> edges(randomInt(random, 0, 3 * (last + 1)));
    for (Graph::Edge& edge : edges) {
        edge = {randomInt(random, 0, last), randomInt(random, 0, last),
                decimalCost(unit * randomInt(random, leastCost, 5)), randomInt(random, 0, 1) == 0};
    }
    return {nodes, edges};
}

void varyConventions(std::mt19937& random, Settings& settings) {
    settings.rules.order = {0, 1, 2, 3, 4, 5, 6, 7};
    std::ranges::shuffle(settings.rules.order, random);
    settings.rules.order.resize(randomInt(random, 0, 8));
    settings.rules.alternate = randomInt(random, 0, 3) == 0;
    settings.ties = static_cast<Ties>(randomInt(random, 0, static_cast<int>(Ties::Column)));
    settings.goalTest = randomInt(random, 0, 2) == 0 ? GoalTest::Seen : GoalTest::Taken;
    settings.countGoal = randomInt(random, 0, 1) == 0;
}

} // namespace pathglass::textbook
