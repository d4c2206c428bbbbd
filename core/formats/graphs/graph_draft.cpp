#include "core/formats/graphs/graph_draft.h"

#include "core/edit/graph_layout.h"
#include "core/formats/graphs/graph_values.h"
#include "core/formats/graphs/usual_ends.h"

#include <cmath>
#include <set>

namespace pathglass {

int GraphDraft::addNode(const QString& name) {
    if (size() == kMaxNodes) {
        throw InputError(graphLimitText());
    }
    const Graph::Node node{checkedNodeName(name)};
    if (indexOfName_.contains(nameOf(node))) {
        throw InputError(Text::tr("two nodes are called “%1”").arg(nameOf(node)));
    }
    indexOfName_.insert(nameOf(node), size());
    nodes_.push_back(node);
    places_.emplace_back();
    lastEdgeFrom_.push_back(-1);
    return size() - 1;
}

std::optional<int> GraphDraft::find(const QString& name) const {
    const auto found = indexOfName_.constFind(QString::fromStdString(checkedNodeName(name)));
    return found != indexOfName_.cend() ? std::optional(*found) : std::nullopt;
}

int GraphDraft::nodeNamed(const QString& name) const {
    const std::optional<int> node = find(name);
    if (!node) {
        throw InputError(Text::tr("there is no node “%1”").arg(name));
    }
    return *node;
}

void GraphDraft::addEdge(const Graph::Edge& edge) {
    if (edges_.size() == kMaxEdges) {
        throw InputError(graphLimitText());
    }
    edges_.push_back(edge);
}

void GraphDraft::addArc(int from, int to, Cost cost) {
    const int mirror = lastArc_.value({to, from}, -1);
    if (mirror > lastEdgeFrom_[from] && edges_[mirror].cost == cost) {
        edges_[mirror].bothWays = true;
        lastEdgeFrom_[from] = mirror;
    } else {
        lastEdgeFrom_[from] = lastArc_[{from, to}] = static_cast<int>(edges_.size());
        addEdge({from, to, cost, false});
    }
}

void GraphDraft::setPlace(int node, MapPoint place) {
    if (std::max(std::abs(place.x), std::abs(place.y)) > kFarthestPlace) {
        throw InputError(Text::tr("a node's place must lie within %L1 of 0,0").arg(static_cast<int>(kFarthestPlace)));
    }
    places_[node] = place;
}

void GraphDraft::fitPlaces() {
    std::vector<MapPoint> given;
    for (const std::optional<MapPoint>& place : places_) {
        if (place) {
            given.push_back(*place);
        }
    }
    const double scale = roomyScale(given);
    const auto fitted = [&](double along) {
        return std::clamp(std::round(along * scale * 1e4) / 1e4, -kFarthestPlace, kFarthestPlace);
    };
    for (std::optional<MapPoint>& place : places_) {
        place = place && scale > 0 ? std::optional(MapPoint{fitted(place->x), fitted(place->y)}) : std::nullopt;
    }
}

void GraphDraft::setStart(int node) {
    if (start_ && start_ != node) {
        throw InputError(Text::tr("“%1” and “%2” are both named as the start; a search has one")
                             .arg(nameOf(nodes_[*start_]), nameOf(nodes_[node])));
    }
    start_ = node;
}

void GraphDraft::addGoal(int node) { goals_.push_back(node); }

Graph GraphDraft::graph() const {
    std::vector<Graph::Node> nodes = nodes_;
    const std::vector<MapPoint> places = withPlacesForAll(places_, edges_, start_.value_or(0));
    for (std::size_t node = 0; node < nodes.size(); ++node) {
        nodes[node].place = places[node];
    }
    return {std::move(nodes), edges_};
}

Loaded GraphDraft::finish() const {
    Query named;
    named.start = start_ ? std::optional(Graph::cellOf(*start_)) : std::nullopt;
    std::set<int> seen;
    for (const int goal : goals_) {
        if (seen.insert(goal).second) {
            (named.goal ? named.moreGoals.emplace_back() : named.goal.emplace()) = Graph::cellOf(goal);
        }
    }
    Loaded loaded{{Grid(graph())}};
    const Graph& whole = *loaded.project.grid.graph();
    const Query& query = loaded.project.query() = withUsualEnds(whole, named);
    if (query.start != named.start) {
        loaded.remarks.append(Text::tr("The file marks no start, so it is %1 unless you choose another.")
                                  .arg(nameOf(whole.at(*query.start))));
    }
    if (query.goal != named.goal) {
        loaded.remarks.append(Text::tr("The file marks no goal, so it is %1 unless you choose another.")
                                  .arg(nameOf(whole.at(*query.goal))));
    }
    return loaded;
}

} // namespace pathglass
