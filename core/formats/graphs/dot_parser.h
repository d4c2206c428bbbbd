#pragma once

#include "core/formats/graphs/dot_outline.h"

namespace pathglass {

/// What the file says of a node, an edge or the graph. Each is the token of the value, or 0.
struct DotAttributes {
    int cost = 0;
    int label = 0;
    int weight = 0;
    int dir = 0;
    int h = 0;
    int pos = 0;
    int start = 0;
    int goal = 0;
    int unit = 0;
};

/// The statements of a DOT file, in its order and with their defaults applied. Nodes are named by their tokens.
struct DotStatements {
    struct Mention {
        int node = 0;
        DotAttributes attributes{};
    };
    struct Edge {
        int from = 0;
        int to = 0;
        DotAttributes attributes{};
    };

    std::vector<Mention> mentions;
    std::vector<Edge> edges;
    DotAttributes graph;
};

/// The graph attribute in which Pathglass says how many points make one unit of a node's place.
constexpr const char* kDotUnitKey = "pathglass_unit";

/// What to call an attribute in an outline. All that are not read share one name.
std::string dotAttributeKey(const QString& name);

/// Fails at the first token that DOT's grammar does not allow.
DotStatements parseDot(const SourceFile& file, const std::vector<DotToken>& tokens, const DotOutline& outline);

} // namespace pathglass
