#pragma once

#include "core/formats/format.h"

#include <QHash>

namespace pathglass {

constexpr qsizetype kLongestNodeName = 500;
/// No node lies further from 0,0, across or down.
constexpr double kFarthestPlace = 1e7;

/// These throw InputError with the cause alone, which the caller may place in a file. The number is kept to four
/// decimals.
Cost checkedEdgeCost(double number);
Cost checkedGuess(double number);
/// On one line, and without spaces around it.
std::string checkedNodeName(const QString& text);

/// A number as graph files write it. Empty for any other text, "inf" among it.
std::optional<double> plainNumber(QStringView text);
/// To four decimals, without trailing zeros.
QString decimalText(Cost cost);
inline QString nameOf(const Graph::Node& node) { return QString::fromStdString(node.name); }

/// The ends that a file which names none is given. An end that is there already stays.
Query withUsualEnds(const Graph& graph, Query query = {});

/// A graph as it is read. Every method throws InputError with the cause alone.
class GraphDraft {
public:
    /// Returns its index. No other node may have the name.
    int addNode(const QString& name);
    std::optional<int> find(const QString& name) const;
    /// Fails if there is none.
    int nodeNamed(const QString& name) const;
    void addEdge(const Graph::Edge& edge);
    /// Makes an earlier edge go both ways in place of adding its mirror, if no node's neighbours change order.
    void addArc(int from, int to, Cost cost);

    int size() const { return static_cast<int>(nodes_.size()); }
    void setGuess(int node, Cost guess) { nodes_[node].guess = guess; }
    void setPlace(int node, MapPoint place);
    /// For places in a unit that nobody has named: spreads or gathers them until the nodes have room.
    void fitPlaces();
    void setStart(int node);
    void addGoal(int node);

    /// Nodes that have no place are laid out.
    Graph graph() const;
    /// With the usual ends where the file has none, and a remark that says so.
    Loaded finish() const;

private:
    std::vector<Graph::Node> nodes_;
    std::vector<Graph::Edge> edges_;
    std::vector<std::optional<MapPoint>> places_;
    QHash<QString, int> indexOfName_;
    QHash<std::pair<int, int>, int> lastArc_;
    std::vector<int> lastEdgeFrom_;
    std::optional<int> start_;
    std::vector<int> goals_;
};

/// Runs `work`, and places whatever cause it throws at this line of the file.
template <typename Work> auto atLine(const SourceFile& file, qsizetype line, Work work) {
    try {
        return work();
    } catch (const InputError& cause) {
        file.fail(line, cause.message());
    }
}

QString graphLimitText();
/// The file's text, with every line ending in \n. Fails quickly if no graph within the limits is that long.
QString graphText(const SourceFile& file);

} // namespace pathglass
