#include "core/formats/graphs/dot_outline.h"

#include "core/formats/graphs/dot_parser.h"
#include "core/formats/graphs/graph_values.h"

#include <QSet>

namespace pathglass {
namespace {

using Kind = DotToken::Kind;

constexpr std::size_t kDeepestSubgraph = 32;
constexpr std::size_t kMostMentions = std::size_t{2} * (kMaxEdges + kMaxNodes);

/// All of one length, so that their alphabetical order is the file's.
std::string idOf(int token) { return std::to_string(100'000'000 + token).substr(1); }

class DotOutliner {
public:
    DotOutliner(const SourceFile& file, const std::vector<DotToken>& tokens) : file_(file), tokens_(tokens) {}

    DotOutline write() {
        writeHeading();
        for (; at_ < std::ssize(tokens_); ++at_) {
            writeNext();
        }
        return std::move(outline_);
    }

private:
    struct Subgraph {
        std::size_t firstMention = 0;
        qint64 tails = 0; ///< how many nodes have an edge into it
    };

    const DotToken& token(int ahead = 0) const {
        static const DotToken none;
        return at_ + ahead < std::ssize(tokens_) ? tokens_[at_ + ahead] : none;
    }
    void put(std::string text) { outline_.pieces.push_back({std::move(text), at_}); }

    void writeHeading() {
        outline_.strict = token().is(u"strict");
        at_ += static_cast<int>(outline_.strict);
        outline_.directed = token().is(u"digraph");
        if (!outline_.directed && !token().is(u"graph")) {
            file_.fail(token().line, tokens_.empty() ? Text::tr("the file is empty")
                                                     : Text::tr("a DOT file begins with graph or digraph"));
        }
        put("digraph");
        at_ += token(1).kind == Kind::Id ? 2 : 1;
    }

    void writeNext() {
        const DotToken& next = token();
        if (next.kind == Kind::Id && (inAttributes_ || token(1).is(u"="))) {
            writeAttribute();
        } else if (next.kind == Kind::Id) {
            writeNodes();
        } else if (next.kind == Kind::EdgeSign) {
            writeEdgeSign();
        } else if (next.is(u"subgraph") && token(token(1).kind == Kind::Id ? 2 : 1).is(u"{")) {
            at_ += static_cast<int>(token(1).kind == Kind::Id);
        } else if (next.is(u"{")) {
            openSubgraph();
        } else if (next.is(u"}") && !open_.empty()) {
            closeSubgraph();
        } else if (next.kind == Kind::Keyword || QStringView(u"[];,").contains(next.text)) {
            inAttributes_ = next.is(u"[") || (inAttributes_ && !next.is(u"]"));
            put(next.text.toStdString());
        } else {
            put("="); // which is as wrong here as what it stands for
        }
    }

    void writeAttribute() {
        const bool whole = token(1).is(u"=") && token(2).kind == Kind::Id;
        if (whole) {
            put(dotAttributeKey(token().text) + " = " + idOf(at_ + 2));
            at_ += 2;
        } else {
            put("=");
        }
    }

    void writeNodes() {
        const int first = at_;
        put(idOf(first));
        outline_.pieces.back().startsStatement = open_.size() == 1 && tails_ == 0 && !inAttributes_;
        for (heads_ = 1;; ++heads_) {
            mentions_.push_back(at_);
            names_.insert(token().text);
            if (names_.size() > kMaxNodes || mentions_.size() > kMostMentions) {
                file_.fail(token().line, graphLimitText());
            }
            while (token(1).is(u":") && token(2).kind == Kind::Id) { // a port
                at_ += 2;
            }
            if (!token(1).is(u",") || token(2).kind != Kind::Id) {
                break;
            }
            at_ += 2;
            outline_.listed.emplace(first, at_);
        }
        countEdges(std::exchange(tails_, 0));
    }

    void writeEdgeSign() {
        if (token().is(u"->") != outline_.directed) {
            file_.fail(token().line, outline_.directed
                                         ? Text::tr("the DOT is damaged: an edge of a digraph is written ->, not --")
                                         : Text::tr("the DOT is damaged: -> needs a file that begins with digraph"));
        }
        tails_ = std::max<qint64>(heads_, 1);
        put("->");
    }

    void openSubgraph() {
        if (open_.size() == kDeepestSubgraph) {
            file_.fail(token().line, Text::tr("subgraphs may lie at most %1 deep").arg(kDeepestSubgraph));
        }
        put(open_.empty() ? "{" : "subgraph {");
        open_.push_back({mentions_.size(), std::exchange(tails_, 0)});
    }

    void closeSubgraph() {
        const Subgraph closed = open_.back();
        open_.pop_back();
        heads_ = std::ssize(mentions_) - static_cast<qint64>(closed.firstMention);
        std::string members;
        if (closed.tails > 0 || token(1).kind == Kind::EdgeSign) {
            // The parser would not count a node as a member if only an edge names it.
            for (const int mention : std::span(mentions_).subspan(closed.firstMention)) {
                if (!tokens_[mention - 1].is(u",")) {
                    members += idOf(mention) + ' ';
                }
            }
        }
        const bool dangles = tails_ > 0 || inAttributes_;
        put(dangles ? "=" : members + '}');
        countEdges(closed.tails);
    }

    void countEdges(qint64 tails) {
        edges_ += tails * heads_;
        if (edges_ > kMaxEdges) {
            file_.fail(token().line, graphLimitText());
        }
    }

    const SourceFile& file_;
    const std::vector<DotToken>& tokens_;
    DotOutline outline_;
    int at_ = 0;
    bool inAttributes_ = false;
    std::vector<Subgraph> open_;
    std::vector<int> mentions_;
    QSet<QString> names_;
    qint64 heads_ = 0; ///< how many nodes the last node, list or subgraph named
    qint64 tails_ = 0; ///< the same for the one before an edge sign that still waits for its other end
    qint64 edges_ = 0;
};

} // namespace

DotOutline outlineOf(const SourceFile& file, const std::vector<DotToken>& tokens) {
    return DotOutliner(file, tokens).write();
}

} // namespace pathglass
