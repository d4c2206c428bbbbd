#include "core/formats/dropped_parts.h"
#include "core/formats/graphs/dot_parser.h"
#include "core/formats/graphs/graph_formats.h"
#include "core/formats/graphs/graph_values.h"

#include <QLocale>

#include <set>

using namespace Qt::StringLiterals;

namespace pathglass {
namespace {

/// A power of two, so that places come back exactly. A node is then about as large as Graphviz draws it.
constexpr int kPointsPerUnit = 32;

QString quotedName(const Graph::Node& node) {
    return u'"' + nameOf(node).replace(u'\\', u"\\\\"_s).replace(u'"', u"\\\""_s) + u'"';
}

QString pointsText(double along) {
    return QString::number(along * kPointsPerUnit + 0.0, 'f', QLocale::FloatingPointShortest);
}

} // namespace

Encoded writeDot(const Project& project, const QString& /*path*/) {
    const Graph& graph = *project.grid.graph();
    const bool directed = !std::ranges::all_of(graph.edges(), &Graph::Edge::bothWays);
    const std::vector<Cell> listed = project.query().goals();
    const std::set<Cell> goals(listed.begin(), listed.end());
    QString text =
        u"%1 {\n    graph [layout=neato, inputscale=72, %2=%3];\n    node [shape=box, style=rounded];\n"_s.arg(
            directed ? u"digraph"_s : u"graph"_s, QLatin1String(kDotUnitKey), QString::number(kPointsPerUnit));
    for (int index = 0; const Graph::Node& node : graph.nodes()) {
        const Cell cell = Graph::cellOf(index++);
        text += u"    %1 [h=%2, pos=\"%3,%4!\""_s.arg(quotedName(node), decimalText(node.guess),
                                                      pointsText(node.place.x), pointsText(-node.place.y));
        text += project.query().start == cell ? u", start=true" : u"";
        text += goals.contains(cell) ? u", goal=true];\n" : u"];\n";
    }
    for (const Graph::Edge& edge : graph.edges()) {
        text += u"    %1 %2 %3 [label=%4%5];\n"_s.arg(
            quotedName(graph.nodes()[edge.from]), directed ? u"->"_s : u"--"_s, quotedName(graph.nodes()[edge.to]),
            decimalText(edge.cost), directed && edge.bothWays ? u", dir=both"_s : QString());
    }
    return {(text + u"}\n"_s).toUtf8(), droppedParts(project, kHoldsWorld)};
}

} // namespace pathglass
