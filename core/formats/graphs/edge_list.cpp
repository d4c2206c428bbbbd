#include "core/formats/csv.h"
#include "core/formats/dropped_parts.h"
#include "core/formats/graphs/graph_draft.h"
#include "core/formats/graphs/graph_formats.h"
#include "core/formats/graphs/graph_text.h"
#include "core/formats/graphs/graph_values.h"
#include "core/formats/graphs/usual_ends.h"

#include <QRegularExpression>
#include <QSet>

using namespace Qt::StringLiterals;

namespace pathglass {
namespace {

QStringList fieldsOf(QStringView line, QChar separator) {
    constexpr qsizetype kMostColumns = 256;
    QStringList fields;
    forEachField(line, separator, [&](QStringView field) {
        fields.append(csvText(field).trimmed());
        return fields.size() < kMostColumns;
    });
    return fields;
}

struct EdgeHeading {
    qsizetype line = 0;
    QChar separator;
    QStringList names; ///< in lower case

    qsizetype column(const QString& pattern) const {
        return names.indexOf(QRegularExpression(u"(%1)\\b.*"_s.arg(pattern)));
    }
    qsizetype from() const { return column(u"from|source|src|u|node ?1"_s); }
    qsizetype to() const { return column(u"to|target|destination|de?st|v|node ?2"_s); }
    qsizetype cost() const {
        const qsizetype own = column(u"costs?"_s);
        return own >= 0 ? own : column(u"weights?|distance|dist|length"_s);
    }
};

/// It may stand under a title.
std::optional<EdgeHeading> headingIn(const SourceFile& file) {
    constexpr qsizetype kLooked = 4000;
    constexpr qsizetype kMostAbove = 20;
    const QStringList lines = SourceFile{file.path, file.bytes.left(kLooked)}.textWithPlainLineEnds().split(u'\n');
    for (qsizetype index = 0; index < std::min(lines.size(), kMostAbove); ++index) {
        for (const QChar separator : {u',', u';', u'\t', u'|'}) {
            EdgeHeading heading{index + 1, separator, fieldsOf(lines[index].toLower(), separator)};
            // A spreadsheet's letters run through u and v too.
            if (heading.names.size() > 1 && heading.from() >= 0 && heading.to() >= 0 && !heading.names.contains(u"t")) {
                return heading;
            }
        }
    }
    return std::nullopt;
}

/// Such as 1,500 or 1.500, with this mark.
bool mayGroupThousands(const QString& field, QChar mark) {
    static const QRegularExpression grouped(uR"(^[1-9]\d{0,2}[.,]\d{3}$)"_s);
    return field.contains(mark) && field.contains(grouped);
}

QString ambiguityText(const QString& field) {
    return Text::tr("the mark in the cost “%1” could stand for thousands or for decimals; write decimals with a point, "
                    "and thousands with no mark")
        .arg(field);
}

Cost costIn(const QString& field) {
    if (mayGroupThousands(field, u',')) {
        throw InputError(ambiguityText(field));
    }
    const std::optional<double> number = plainNumber(QString(field).replace(u',', u'.'));
    if (!number) {
        throw InputError(field.isEmpty()
                             ? Text::tr("this edge has no cost")
                             : Text::tr("the cost should be a number such as 2 or 0.5, not “%1”").arg(field.left(40)));
    }
    return checkedEdgeCost(*number);
}

class EdgeListReader {
public:
    EdgeListReader(const SourceFile& file, EdgeHeading heading) : file_(file), heading_(std::move(heading)) {}

    Loaded read() {
        const QString text = graphText(file_);
        qsizetype number = 0;
        for (const QStringView line : text.tokenize(u'\n')) {
            if (++number > heading_.line) {
                atLine(file_, number, [&] { readRow(line, number); });
            }
        }
        if (draft_.size() == 0) {
            file_.fail(heading_.line, Text::tr("no edge stands under this heading"));
        }
        if (hasDecimalCommas_ && !pointed_.text.isEmpty()) {
            file_.fail(pointed_.number, ambiguityText(pointed_.text));
        }
        for (const End& end : ends_) {
            atLine(file_, end.line, [&] {
                end.isStart ? draft_.setStart(draft_.nodeNamed(end.name)) : draft_.addGoal(draft_.nodeNamed(end.name));
            });
        }
        Loaded loaded = draft_.finish();
        if (cost_ < 0) {
            loaded.remarks.prepend(Text::tr("No column is headed cost, so every edge costs 1."));
        }
        return loaded;
    }

private:
    struct End {
        qsizetype line = 0;
        QString name;
        bool isStart = false;
    };

    int node(const QString& name) {
        const std::optional<int> known = draft_.find(name);
        return known ? *known : draft_.addNode(name);
    }

    /// It may be a node that a later row brings in.
    void addEnd(const End& end) {
        if (QSet<QString>& names = endNames_[end.isStart ? 1 : 0]; !names.contains(end.name)) {
            if (names.size() == kMaxNodes) {
                throw InputError(graphLimitText());
            }
            names.insert(end.name);
            ends_.push_back(end);
        }
    }

    void readRow(QStringView line, qsizetype number) {
        if (line.count(u'"') % 2 != 0) {
            throw InputError(Text::tr("a quotation mark is not closed on this line"));
        }
        QStringList fields = fieldsOf(line, heading_.separator);
        while (!fields.isEmpty() && fields.last().isEmpty()) {
            fields.removeLast();
        }
        const auto repeats = [&](qsizetype column) { return fields.value(column).toLower() == heading_.names[column]; };
        if (fields.isEmpty() || line.startsWith(u"```") ||
            (repeats(from_) && repeats(to_) && !plainNumber(fields.value(cost_)))) {
            return;
        }
        if (fields.size() > width_) {
            throw InputError(Text::tr("this row has more values than the heading has names; put a name or a number "
                                      "that holds “%1” in quotation marks")
                                 .arg(heading_.separator));
        }
        bool namesEnd = false;
        for (const qsizetype column : {start_, goal_}) {
            if (!fields.value(column).isEmpty()) {
                addEnd({number, fields[column], column == start_});
                namesEnd = true;
            }
        }
        if (fields.value(from_).isEmpty() && fields.value(to_).isEmpty() && namesEnd) {
            return;
        }
        if (fields.value(from_).isEmpty() || fields.value(to_).isEmpty()) {
            throw InputError(Text::tr("this row is no edge: it needs a node under “%1” and another under “%2”")
                                 .arg(heading_.names[from_], heading_.names[to_]));
        }
        hasDecimalCommas_ = hasDecimalCommas_ || fields.value(cost_).contains(u',');
        if (pointed_.text.isEmpty() && mayGroupThousands(fields.value(cost_), u'.')) {
            pointed_ = {number, fields[cost_]};
        }
        const int from = node(fields[from_]);
        draft_.addArc(from, node(fields[to_]), cost_ < 0 ? kUnitCost : costIn(fields.value(cost_)));
    }

    const SourceFile& file_;
    EdgeHeading heading_;
    qsizetype width_ = heading_.names.lastIndexOf(QRegularExpression(u".+"_s)) + 1;
    qsizetype from_ = heading_.from();
    qsizetype to_ = heading_.to();
    qsizetype cost_ = heading_.cost();
    qsizetype start_ = heading_.names.indexOf(u"start");
    qsizetype goal_ = heading_.names.indexOf(u"goal");
    GraphDraft draft_;
    std::vector<End> ends_;
    std::array<QSet<QString>, 2> endNames_; ///< of goals, and of starts
    bool hasDecimalCommas_ = false;
    Line pointed_; ///< the first cost whose point would mark thousands in a file with decimal commas
};

QStringList namesOf(const Graph& graph, const std::vector<Cell>& cells) {
    QStringList names;
    for (const Cell cell : cells) {
        if (graph.contains(cell)) {
            names.append(nameOf(graph.at(cell)));
        }
    }
    return names;
}

} // namespace

Loaded readEdgeList(const SourceFile& file) {
    const std::optional<EdgeHeading> heading = headingIn(file);
    if (!heading) {
        file.fail(1, Text::tr("a list of edges needs the heading from,to,cost"));
    }
    return EdgeListReader(file, *heading).read();
}

bool startsLikeEdgeList(const SourceFile& file) { return headingIn(file).has_value(); }

Encoded writeEdgeList(const Project& project, const QString& path) {
    const Graph& graph = *project.grid.graph();
    if (graph.edges().empty()) {
        throw InputError(path, 0, Text::tr("the graph has no edges to list"));
    }
    // The graph as a reader will find it, to see whether that gives it the same ends unasked.
    GraphDraft listed;
    QStringList rows;
    for (const Graph::Edge& edge : graph.edges()) {
        const std::array names{nameOf(graph.nodes()[edge.from]), nameOf(graph.nodes()[edge.to])};
        for (const QString& name : names) {
            if (!listed.find(name)) {
                listed.setPlace(listed.addNode(name), {});
            }
        }
        listed.addEdge({listed.nodeNamed(names[0]), listed.nodeNamed(names[1]), edge.cost, edge.bothWays});
        for (int way = 0; way < (edge.bothWays && edge.from != edge.to ? 2 : 1); ++way) {
            rows.append(csvField(names[way]) + u',' + csvField(names[1 - way]) + u',' + decimalText(edge.cost));
        }
    }
    Holds holds = kHoldsWorld;
    holds.guesses = false;
    Encoded encoded{{}, droppedParts(project, holds) << Text::tr("the places of the nodes")};
    if (listed.size() < graph.size()) {
        encoded.dropped.append(Text::tr("the nodes that have no edge"));
    }
    const auto endsOf = [&](const Graph& whole, const Query& query) {
        std::array ends{namesOf(whole, {query.start.value_or(kNowhere)}), namesOf(whole, query.goals())};
        for (QStringList& names : ends) {
            names.removeIf([&](const QString& name) { return !listed.find(name); });
        }
        return ends;
    };
    const Graph reread = listed.graph();
    const auto [start, goals] = endsOf(graph, project.query());
    const bool marksEnds =
        std::array{start, goals} != endsOf(reread, withUsualEnds(reread)) && !(start + goals).isEmpty();
    while (marksEnds && rows.size() < goals.size()) {
        rows.append(u",,"_s);
    }
    for (qsizetype row = 0; marksEnds && row < rows.size(); ++row) {
        rows[row] += u',' + csvField(start.value(row)) + u',' + csvField(goals.value(row));
    }
    rows.prepend(marksEnds ? u"from,to,cost,start,goal"_s : u"from,to,cost"_s);
    encoded.bytes = rows.join(u'\n').toUtf8() + '\n';
    return encoded;
}

} // namespace pathglass
