#include "core/formats/graphs/dot_parser.h"
#include "core/formats/graphs/graph_draft.h"
#include "core/formats/graphs/graph_formats.h"
#include "core/formats/graphs/graph_text.h"
#include "core/formats/graphs/graph_values.h"

#include <QRegularExpression>
#include <QSet>

using namespace Qt::StringLiterals;

namespace pathglass {
namespace {

/// Gives the statements of a DOT file their meaning.
class DotReader {
public:
    explicit DotReader(const SourceFile& file)
        : file_(file), tokens_(dotTokensOf(file)), outline_(outlineOf(file, tokens_)),
          statements_(parseDot(file, tokens_, outline_)) {}

    Loaded read() {
        gatherNodes();
        addNodes();
        addEdges();
        addEnds();
        Loaded loaded = draft_.finish();
        loaded.remarks = remarks_ + loaded.remarks;
        loaded.rewritable = statements_.graph.unit != 0 && writeDot(loaded.project).bytes == file_.bytes;
        return loaded;
    }

private:
    const QString& text(int token) const { return tokens_[token].text; }
    template <typename Work> auto at(int token, Work work) const { return atLine(file_, tokens_[token].line, work); }
    std::optional<double> numberAt(int token) const {
        return token != 0 ? plainNumber(shownText(text(token))) : std::nullopt;
    }

    double needNumber(int token, const QString& key) const {
        const std::optional<double> number = numberAt(token);
        if (!number) {
            file_.fail(tokens_[token].line,
                       Text::tr("%1 should be a number such as 2 or 0.5, not “%2”").arg(key, text(token).left(40)));
        }
        return *number;
    }

    /// The node itself, and those that were listed with it.
    std::vector<int> namedBy(int token) const {
        std::vector<int> named{token};
        for (auto [next, end] = outline_.listed.equal_range(token); next != end; ++next) {
            named.push_back(next->second);
        }
        return named;
    }

    void gatherNodes() {
        for (const DotStatements::Mention& mention : statements_.mentions) {
            for (const int token : namedBy(mention.node)) {
                if (const auto known = nodeOfId_.constFind(text(token)); known != nodeOfId_.cend()) {
                    mentionAgain(nodes_[*known], token, mention.attributes);
                } else {
                    nodeOfId_.insert(text(token), static_cast<int>(nodes_.size()));
                    nodes_.push_back({token, mention.attributes});
                }
            }
        }
    }

    /// Defaults, which stand before the mention, apply only to a new node.
    void mentionAgain(DotStatements::Mention& node, int token, const DotAttributes& given) const {
        using Attributes = DotAttributes;
        for (const auto member :
             {&Attributes::h, &Attributes::pos, &Attributes::label, &Attributes::start, &Attributes::goal}) {
            int& own = node.attributes.*member;
            const bool identifies = member == &Attributes::h || member == &Attributes::pos;
            if (given.*member > token && own > node.node && identifies && text(own) != text(given.*member)) {
                file_.fail(tokens_[token].line, Text::tr("two nodes are called “%1”: this one, and one on line %2 that "
                                                         "has another h or pos")
                                                    .arg(text(token), QString::number(tokens_[own].line)));
            }
            own = given.*member > token ? given.*member : own;
        }
    }

    /// Programs number the nodes, and put the names in labels.
    bool namesAreLabels() const {
        static const QRegularExpression numbered(u"^(n|v|node)?_?\\d+$"_s, QRegularExpression::CaseInsensitiveOption);
        QSet<QString> labels;
        for (const auto& [token, attributes] : nodes_) {
            const QString label = attributes.label > token ? shownText(text(attributes.label)) : QString();
            if (label.isEmpty() || label.size() > kLongestNodeName || label.contains(text(token)) ||
                !text(token).contains(numbered) || plainNumber(label)) {
                return false;
            }
            labels.insert(label);
        }
        return !labels.isEmpty() && labels.size() == std::ssize(nodes_);
    }

    void addNodes() {
        const bool labelled = namesAreLabels();
        if (labelled) {
            remarks_.append(Text::tr("The file only numbers its nodes, so their labels are their names."));
        }
        const double unit = numberAt(statements_.graph.unit).value_or(0);
        for (const DotStatements::Mention& node : nodes_) {
            const DotAttributes& given = node.attributes;
            const QString name = shownText(text(labelled ? given.label : node.node));
            const int index = at(node.node, [&] { return draft_.addNode(name.isEmpty() ? u"\"\""_s : name); });
            if (given.h != 0) {
                const double guess = needNumber(given.h, u"h"_s);
                draft_.setGuess(index, at(given.h, [&] { return checkedGuess(guess); }));
            }
            if (given.pos != 0 && !text(given.pos).isEmpty()) {
                at(given.pos, [&] { draft_.setPlace(index, placeIn(text(given.pos), unit > 0 ? unit : 1)); });
            }
        }
        if (unit <= 0) {
            draft_.fitPlaces();
        }
    }

    /// In DOT, y grows upwards.
    static MapPoint placeIn(const QString& pos, double unit) {
        const QStringList parts = QString(pos).remove(u'!').split(u',');
        const std::optional<double> x = plainNumber(parts.first());
        const std::optional<double> y = plainNumber(parts.value(1));
        if (!x || !y) {
            throw InputError(Text::tr("pos should be two numbers, such as \"3,4\", not “%1”").arg(pos.left(40)));
        }
        return {*x / unit, 0 - *y / unit};
    }

    Cost costOf(const DotAttributes& given) {
        const int otherwise = numberAt(given.label) ? given.label : given.weight;
        const int token = given.cost != 0 ? given.cost : otherwise;
        if (token == 0) {
            if (given.label != 0 && unreadLabel_ == 0 &&
                std::ranges::any_of(text(given.label), [](QChar symbol) { return symbol.isDigit(); })) {
                unreadLabel_ = given.label;
            }
            return kUnitCost;
        }
        const double cost = needNumber(token, token == given.cost ? u"cost"_s : u"weight"_s);
        return at(token, [&] { return checkedEdgeCost(cost); });
    }

    /// Between nodes, where the statements' edges are between tokens.
    std::vector<DotStatements::Edge> joinedEdges() const {
        std::vector<DotStatements::Edge> edges;
        QHash<std::pair<int, int>, std::size_t> known;
        for (const DotStatements::Edge& edge : statements_.edges) {
            for (const int tail : namedBy(edge.from)) {
                for (const int head : namedBy(edge.to)) {
                    const std::pair ends(nodeOfId_[text(tail)], nodeOfId_[text(head)]);
                    const std::pair<int, int> key =
                        outline_.directed ? ends : std::pair<int, int>(std::minmax(ends.first, ends.second));
                    if (outline_.strict && known.contains(key)) {
                        restate(edges[known[key]].attributes, edge.attributes, head);
                    } else {
                        known.insert(outline_.strict ? key : std::pair(-1, -1), edges.size());
                        edges.push_back({ends.first, ends.second, edge.attributes});
                    }
                }
            }
        }
        return edges;
    }

    void addEdges() {
        for (const auto& [from, to, given] : joinedEdges()) {
            const QString usual = outline_.directed ? u"forward"_s : u"none"_s;
            const QString way = given.dir != 0 ? text(given.dir).toLower() : usual;
            const bool back = way == u"back";
            draft_.addEdge({back ? to : from, back ? from : to, costOf(given), way == u"both" || way == u"none"});
        }
        if (unreadLabel_ != 0) {
            remarks_.append(
                Text::tr("An edge whose label is not just a number, such as “%1” on line %2, costs 1.")
                    .arg(shownText(text(unreadLabel_)).left(40), QString::number(tokens_[unreadLabel_].line)));
        }
    }

    /// In a strict graph, an edge that is named again is the same edge.
    static void restate(DotAttributes& own, const DotAttributes& given, int head) {
        for (const auto member :
             {&DotAttributes::cost, &DotAttributes::label, &DotAttributes::weight, &DotAttributes::dir}) {
            own.*member = given.*member > head ? given.*member : own.*member;
        }
    }

    bool isTrue(int token) const {
        return token != 0 && QStringList{"true", "yes", "1"}.contains(text(token), Qt::CaseInsensitive);
    }

    int nodeAt(int token) const {
        const auto known = nodeOfId_.constFind(text(token));
        return known != nodeOfId_.cend() ? *known : draft_.nodeNamed(shownText(text(token)));
    }

    void addEnds() {
        for (int index = 0; const DotStatements::Mention& node : nodes_) {
            if (isTrue(node.attributes.start)) {
                at(node.attributes.start, [&] { draft_.setStart(index); });
            }
            if (isTrue(node.attributes.goal)) {
                draft_.addGoal(index);
            }
            ++index;
        }
        // To Graphviz, a graph's start is the seed of its layout.
        static const QRegularExpression seed(u"^(regular|self|random|rand|true)?\\d*$"_s);
        const DotAttributes& given = statements_.graph;
        if (given.start != 0 && (given.goal != 0 || !text(given.start).contains(seed))) {
            at(given.start, [&] { draft_.setStart(nodeAt(given.start)); });
        }
        if (given.goal != 0) {
            at(given.goal, [&] { draft_.addGoal(nodeAt(given.goal)); });
        }
    }

    const SourceFile& file_;
    std::vector<DotToken> tokens_;
    DotOutline outline_;
    DotStatements statements_;
    std::vector<DotStatements::Mention> nodes_; ///< each under its first mention
    QHash<QString, int> nodeOfId_;
    GraphDraft draft_;
    QStringList remarks_;
    int unreadLabel_ = 0;
};

} // namespace

Loaded readDot(const SourceFile& file) { return DotReader(file).read(); }

bool startsLikeDot(const SourceFile& file) {
    static const QRegularExpression heading(uR"(\A(\s|//.*+|/\*(?s:.*?)\*/)*+(strict\s+)?(di)?graph\b[^{]{0,80}\{)"_s,
                                            QRegularExpression::CaseInsensitiveOption);
    return SourceFile{file.path, file.bytes.left(2000)}.textWithPlainLineEnds().contains(heading);
}

} // namespace pathglass
