#pragma once

#include "core/formats/graphs/dot_tokens.h"

#include <map>

namespace pathglass {

/// A DOT file written again for Boost.Graph, whose parser knows no line numbers, sorts nodes by name, and takes
/// neither `{a b}`, `a, b` nor names beyond ASCII. Every ID becomes the number of its token, so each mention of a node
/// is a node of its own there, and whatever comes back can be traced to its place in the file.
struct DotOutline {
    struct Piece {
        std::string text;
        int token = 0;
        bool startsStatement = false; ///< one that lies in no subgraph
    };

    std::vector<Piece> pieces;
    /// For the first node of a list such as `a, b, c`, which stands for it: the tokens of the others.
    std::multimap<int, int> listed;
    bool directed = false;
    bool strict = false;
};

/// Fails at damage that the parser would overlook, and if the graph is plainly over the limits.
DotOutline outlineOf(const SourceFile& file, const std::vector<DotToken>& tokens);

} // namespace pathglass
