#include "core/formats/graphs/dot_parser.h"

#include <boost/graph/adjacency_list.hpp>
#include <boost/graph/graphviz.hpp>
#include <boost/property_map/function_property_map.hpp>

namespace pathglass {
namespace {

/// A bidirectional graph lists its edges in the order in which they were added.
using ParsedGraph =
    boost::adjacency_list<boost::vecS, boost::vecS, boost::bidirectionalS, DotStatements::Mention, DotAttributes>;
using Pieces = std::span<const DotOutline::Piece>;

constexpr std::array<std::pair<const char*, int DotAttributes::*>, 9> kAttributes{
    {{"cost", &DotAttributes::cost},
     {"label", &DotAttributes::label},
     {"weight", &DotAttributes::weight},
     {"dir", &DotAttributes::dir},
     {"h", &DotAttributes::h},
     {"pos", &DotAttributes::pos},
     {"start", &DotAttributes::start},
     {"goal", &DotAttributes::goal},
     {kDotUnitKey, &DotAttributes::unit}}};

std::string textOf(Pieces pieces) {
    std::string text;
    for (const DotOutline::Piece& piece : pieces) {
        text.append(piece.text).push_back(' ');
    }
    return text;
}

DotStatements statementsIn(const std::string& text) {
    ParsedGraph graph;
    DotStatements statements;
    boost::dynamic_properties properties(boost::ignore_other_properties);
    properties.property("id", get(&DotStatements::Mention::node, graph));
    for (const auto& [key, member] : kAttributes) {
        const auto ofNode = [&graph, wanted = member](std::size_t node) -> int& {
            return graph[node].attributes.*wanted;
        };
        properties.property(key, boost::make_function_property_map<std::size_t>(ofNode));
        properties.property(key, get(member, graph));
        properties.property(key, boost::ref_property_map<ParsedGraph*, int>(statements.graph.*member));
    }
    boost::read_graphviz(text, graph, properties, "id");
    for (const std::size_t node : boost::make_iterator_range(vertices(graph))) {
        statements.mentions.push_back(graph[node]);
    }
    for (const auto& edge : boost::make_iterator_range(edges(graph))) {
        statements.edges.push_back({graph[source(edge, graph)].node, graph[target(edge, graph)].node, graph[edge]});
    }
    return statements;
}

/// Whether the text is a graph, or could go on to be one.
bool beginsWell(const std::string& text) {
    try {
        statementsIn(text);
        return true;
    } catch (const boost::bad_graphviz_syntax& error) {
        return error.errmsg.find("<eof>") != std::string::npos;
    }
}

/// The parser does not say where it stopped, so this finds by halving how many pieces it takes. Each try starts from
/// the last statement that is known to be reached.
std::size_t countTaken(Pieces pieces) {
    std::size_t from = 0;
    std::size_t taken = 0;
    for (std::size_t refused = pieces.size() + 1; taken + 1 < refused;) {
        const std::size_t tried = (taken + refused) / 2;
        if (!beginsWell((from > 0 ? "digraph { " : "") + textOf(pieces.subspan(from, tried - from)))) {
            refused = tried;
            continue;
        }
        for (; taken < tried; ++taken) {
            from = pieces[taken].startsStatement ? taken : from;
        }
    }
    return taken;
}

} // namespace

std::string dotAttributeKey(const QString& name) {
    const auto* known = std::ranges::find_if(kAttributes, [&](const auto& attribute) {
        return name.compare(QLatin1String(attribute.first), Qt::CaseInsensitive) == 0;
    });
    return known != kAttributes.end() ? known->first : "other";
}

DotStatements parseDot(const SourceFile& file, const std::vector<DotToken>& tokens, const DotOutline& outline) {
    try {
        return statementsIn(textOf(outline.pieces));
    } catch (const boost::bad_graphviz_syntax&) {
        const std::size_t taken = countTaken(outline.pieces);
        if (taken == outline.pieces.size()) {
            file.fail(tokens.back().line, Text::tr("the DOT is damaged or cut short: it ends before its closing }"));
        }
        const DotToken& token = tokens[outline.pieces[taken].token];
        if (taken > 0 && outline.pieces[taken - 1].text == "}" && token.kind == DotToken::Kind::Keyword) {
            file.fail(token.line, Text::tr("a second graph begins here; give each a file of its own"));
        }
        file.fail(token.line, Text::tr("the DOT is damaged: “%1” cannot stand here").arg(token.text.left(40)));
    }
}

} // namespace pathglass
