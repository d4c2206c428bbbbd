#include "widgets/model/graph_edits.h"

#include "core/document/pins.h"
#include "core/edit/graph_layout.h"
#include "core/formats/graphs/graph_values.h"
#include "core/formats/input_error.h"
#include "widgets/text/letters.h"

#include <cmath>

namespace pathglass {
namespace {

using Nodes = std::vector<Graph::Node>;
using Edges = std::vector<Graph::Edge>;

void rebuild(Project& project, const std::function<void(Nodes&, Edges&)>& change) {
    Nodes nodes = project.grid.graph()->nodes();
    Edges edges = project.grid.graph()->edges();
    change(nodes, edges);
    if (nodes.size() > kMaxNodes || edges.size() > kMaxEdges) {
        throw InputError(Text::tr("A graph holds at most %L1 nodes and %L2 edges.").arg(kMaxNodes).arg(kMaxEdges));
    }
    project.grid = Grid(Graph(std::move(nodes), std::move(edges)));
}

std::string freeName(const Graph& graph) {
    for (int number = 0;; ++number) {
        if (std::string name = lettersOf(number).toStdString(); !graph.find(name)) {
            return name;
        }
    }
}

void dropBrokenRoutes(Project& project) { moveEverything(project, std::identity()); }

} // namespace

int addNode(Project& project, MapPoint place) {
    const int node = project.grid.graph()->size();
    const std::string name = freeName(*project.grid.graph());
    rebuild(project, [&](Nodes& nodes, Edges&) { nodes.push_back({name, place}); });
    if (node == 0) {
        project.query().start = Graph::cellOf(node);
    }
    return node;
}

void moveNode(Project& project, int node, MapPoint place) {
    rebuild(project, [&](Nodes& nodes, Edges&) { nodes.at(node).place = place; });
}

void renameNode(Project& project, int node, const QString& name) {
    const std::string wanted = checkedNodeName(name);
    rebuild(project, [&](Nodes& nodes, Edges&) {
        if (nodes.at(node).name != wanted && std::ranges::count(nodes, wanted, &Graph::Node::name) > 0) {
            throw InputError(Text::tr("another node is called “%1”").arg(QString::fromStdString(wanted)));
        }
        nodes[node].name = wanted;
    });
}

void removeNode(Project& project, int node) {
    const Graph before = *project.grid.graph();
    rebuild(project, [&](Nodes& nodes, Edges& edges) {
        nodes.erase(nodes.begin() + node);
        std::erase_if(edges, [&](const Graph::Edge& edge) { return edge.from == node || edge.to == node; });
        for (Graph::Edge& edge : edges) {
            edge.from -= static_cast<int>(edge.from > node);
            edge.to -= static_cast<int>(edge.to > node);
        }
    });
    unpin(project, Graph::cellOf(node));
    moveEverything(project, [&](Cell cell) {
        return before.contains(cell) && Graph::indexOf(cell) > node ? Graph::cellOf(Graph::indexOf(cell) - 1) : cell;
    });
}

int addEdge(Project& project, const Graph::Edge& edge) {
    rebuild(project, [&](Nodes&, Edges& edges) { edges.push_back(edge); });
    return static_cast<int>(project.grid.graph()->edges().size()) - 1;
}

void changeEdge(Project& project, int edge, const std::function<void(Graph::Edge&)>& change) {
    rebuild(project, [&](Nodes&, Edges& edges) { change(edges.at(edge)); });
    dropBrokenRoutes(project);
}

void removeEdge(Project& project, int edge) {
    rebuild(project, [&](Nodes&, Edges& edges) { edges.erase(edges.begin() + edge); });
    dropBrokenRoutes(project);
}

void setGuess(Project& project, Cell cell, std::optional<Cost> guess) {
    if (project.grid.graph() != nullptr) {
        rebuild(project, [&](Nodes& nodes, Edges&) { nodes.at(Graph::indexOf(cell)).guess = guess.value_or(0); });
    } else {
        project.grid.setTypedGuess(cell, guess);
    }
}

void clearGuesses(Project& project) {
    if (project.grid.graph() == nullptr) {
        project.grid.setTypedGuesses({});
        return;
    }
    rebuild(project, [](Nodes& nodes, Edges&) {
        for (Graph::Node& node : nodes) {
            node.guess = 0;
        }
    });
}

void guessFromDistance(Project& project) {
    const Graph graph = *project.grid.graph();
    std::vector<Cell> goals = project.query().goals();
    std::erase_if(goals, [&](Cell goal) { return !graph.contains(goal); });
    if (goals.empty()) {
        throw InputError(Text::tr("H is the distance to a goal, so place a goal first."));
    }
    const bool whole =
        std::ranges::all_of(graph.edges(), [](const Graph::Edge& edge) { return edge.cost % kUnitCost == 0; });
    rebuild(project, [&](Nodes& nodes, Edges&) {
        for (int index = 0; Graph::Node& node : nodes) {
            const Cell cell = Graph::cellOf(index++);
            node.guess = kMaxGuess;
            for (const Cell goal : goals) {
                node.guess = std::min(node.guess, graph.straightLine(cell, goal));
            }
            node.guess -= whole ? node.guess % kUnitCost : 0;
        }
    });
}

void tidyLayout(Project& project) {
    const Cell start = project.query().start.value_or(kNowhere);
    const int first = project.grid.graph()->contains(start) ? Graph::indexOf(start) : 0;
    rebuild(project, [&](Nodes& nodes, const Edges& edges) {
        const std::vector<MapPoint> places = laidOut(static_cast<int>(nodes.size()), edges, first);
        for (std::size_t node = 0; node < nodes.size(); ++node) {
            nodes[node].place = places[node];
        }
    });
}

MapPoint snappedPlace(const Graph& graph, MapPoint wanted, int moved) {
    constexpr double kStep = 0.125;
    constexpr double kPull = 0.2;
    MapPoint place;
    for (const auto along : {&MapPoint::x, &MapPoint::y}) {
        place.*along = std::clamp(std::round(wanted.*along / kStep) * kStep, -kFarthestPlace, kFarthestPlace);
        double nearest = kPull;
        for (int node = 0; node < graph.size(); ++node) {
            const double line = graph.nodes()[node].place.*along;
            if (node != moved && std::abs(line - wanted.*along) < nearest) {
                nearest = std::abs(line - wanted.*along);
                place.*along = line;
            }
        }
    }
    return place;
}

} // namespace pathglass
