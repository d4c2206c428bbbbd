#include "core/formats/graphs/dot_tokens.h"

#include "core/formats/graphs/graph_text.h"
#include "core/formats/graphs/graph_values.h"

#include <QRegularExpression>

using namespace Qt::StringLiterals;

namespace pathglass {
namespace {

using Kind = DotToken::Kind;

constexpr std::size_t kMostTokens = std::size_t{24} * kMaxEdges;

bool isInWord(QChar symbol) {
    return symbol.isLetterOrNumber() || symbol == u'_' || symbol == u'.' ||
           (symbol.unicode() > 127 && !symbol.isSpace());
}

class DotScanner {
public:
    explicit DotScanner(const SourceFile& file) : file_(file), text_(graphText(file)), rest_(text_) {}

    std::vector<DotToken> scan() {
        while (!rest_.isEmpty()) {
            if (tokens_.size() > kMostTokens || edgeSigns_ > kMaxEdges) {
                file_.fail(line_, graphLimitText());
            }
            scanNext();
        }
        return std::move(tokens_);
    }

private:
    QStringView take(qsizetype length) {
        const QStringView taken = std::exchange(rest_, rest_.sliced(length)).first(length);
        line_ += static_cast<int>(taken.count(u'\n'));
        return taken;
    }

    void add(Kind kind, qsizetype length) { tokens_.push_back({kind, line_, take(length).toString()}); }

    void scanNext() {
        const QChar first = rest_.front();
        if (first.isSpace()) {
            take(1);
        } else if (first == u'#' || rest_.startsWith(u"//")) {
            take(std::ranges::find(rest_, u'\n') - rest_.begin());
        } else if (rest_.startsWith(u"/*")) {
            const qsizetype end = rest_.indexOf(u"*/", 2);
            expectClosed(end >= 0, u"/*"_s);
            take(end + 2);
        } else if (rest_.startsWith(u"->") || rest_.startsWith(u"--")) {
            add(Kind::EdgeSign, 2);
            ++edgeSigns_;
        } else if (first == u'"') {
            scanQuoted();
        } else if (first == u'<') {
            scanHtml();
        } else if (isInWord(first) || (first == u'-' && rest_.size() > 1 && (rest_[1].isDigit() || rest_[1] == u'.'))) {
            scanWord();
        } else {
            add(Kind::Sign, 1);
        }
    }

    void expectClosed(bool closed, const QString& opening) const {
        if (!closed) {
            file_.fail(line_, Text::tr("the DOT is damaged: the %1 here is never closed").arg(opening));
        }
    }

    void scanWord() {
        static const QStringList keywords{"strict", "graph", "digraph", "node", "edge", "subgraph"};
        add(Kind::Id, std::find_if_not(rest_.begin() + 1, rest_.end(), isInWord) - rest_.begin());
        if (DotToken& word = tokens_.back(); keywords.contains(word.text, Qt::CaseInsensitive)) {
            word = {Kind::Keyword, word.line, word.text.toLower()};
        }
    }

    void scanQuoted() {
        QString text;
        qsizetype at = 1;
        for (; at < rest_.size() && rest_[at] != u'"'; ++at) {
            if (rest_[at] == u'\\' && at + 1 < rest_.size()) {
                ++at;
                text += rest_[at] == u'"' || rest_[at] == u'\n' ? QStringView() : QStringView(u"\\");
                text += rest_[at] == u'\n' ? QStringView() : rest_.sliced(at, 1);
            } else {
                text += rest_[at];
            }
        }
        expectClosed(at < rest_.size(), u"\""_s);
        if (tokens_.size() > 1 && tokens_.back().is(u"+") && tokens_.end()[-2].kind == Kind::Id) {
            tokens_.pop_back();
            tokens_.back().text += text;
        } else {
            tokens_.push_back({Kind::Id, line_, text});
        }
        take(at + 1);
    }

    void scanHtml() {
        qsizetype at = 1;
        int depth = 1;
        for (; at < rest_.size() && depth > 0; ++at) {
            depth += static_cast<int>(rest_[at] == u'<') - static_cast<int>(rest_[at] == u'>');
        }
        expectClosed(depth == 0, u"<"_s);
        static const QRegularExpression tag(u"<[^<>]*+>"_s);
        add(Kind::Id, at);
        QString& text = tokens_.back().text;
        text = text.sliced(1, at - 2).replace(tag, u" "_s).trimmed();
    }

    const SourceFile& file_;
    QString text_;
    QStringView rest_;
    int line_ = 1;
    int edgeSigns_ = 0;
    std::vector<DotToken> tokens_;
};

} // namespace

std::vector<DotToken> dotTokensOf(const SourceFile& file) { return DotScanner(file).scan(); }

QString shownText(const QString& id) {
    QString shown;
    for (qsizetype at = 0; at < id.size(); ++at) {
        const bool escapes = id[at] == u'\\' && at + 1 < id.size() && QStringView(u"\\nlr").contains(id[at + 1]);
        at += static_cast<qsizetype>(escapes);
        shown += escapes && id[at] != u'\\' ? u' ' : id[at];
    }
    return shown.simplified();
}

} // namespace pathglass
