#include "widgets/paint/cards.h"

#include "core/formats/input_error.h"
#include "widgets/paint/barriers.h"
#include "widgets/paint/glyphs.h"

#include <numeric>

namespace pathglass {
namespace {

double widthOf(const QString& text, const QFont& font) { return QFontMetricsF(font).horizontalAdvance(text); }

QColor fillOf(const Search& search, const Node& node, const Theme& theme) {
    if (node.reached()) {
        return (node.state == State::Open ? theme.open : theme.closed)[node.frontier % 2];
    }
    return theme.of(search.grid, search.grid.at(node.cell));
}

QString elided(const QString& text, const QFont& font, double width) {
    return QFontMetricsF(font).elidedText(text, Qt::ElideRight, width);
}

/// What does not fit is left out, the least telling first.
void paintHeading(QPainter& painter, const QRectF& area, const Search& search, const CellStory& story,
                  const Theme& theme, double typeSize) {
    const QFont titleFont = textFont(typeSize * 1.05, QFont::Bold);
    const QFont smallFont = textFont(typeSize * 0.93);
    const double gap = typeSize * 0.5;
    const double padding = typeSize * 1.4;
    const double titleWidth = widthOf(story.title, titleFont);
    const QString& badge =
        titleWidth + gap + widthOf(story.badge, smallFont) + padding <= area.width() ? story.badge : story.state;
    const QRectF pill = area.adjusted(area.width() - widthOf(badge, smallFont) - padding, 0, 0, 0);
    const double room = pill.left() - gap - area.left();
    drawLabel(painter, area, Qt::AlignLeft, titleWidth <= room ? story.title : elided(story.title, titleFont, room),
              titleFont, theme.ink);
    if (titleWidth + gap + widthOf(story.ground, smallFont) <= room) {
        drawLabel(painter, area.adjusted(titleWidth + gap, 0, 0, 0), Qt::AlignLeft, story.ground, smallFont,
                  theme.faintInk);
    }
    painter.setPen(Qt::NoPen);
    painter.setBrush(story.node.reached() ? fillOf(search, story.node, theme) : theme.chrome);
    painter.drawRoundedRect(pill, pill.height() / 2, pill.height() / 2);
    drawLabel(painter, pill, Qt::AlignHCenter, badge, smallFont, theme.ink);
}

/// Each number stands over its caption. Captions that cannot be read side by side give way to bare names.
void paintEquation(QPainter& painter, const QRectF& area, const CellStory& story, const Theme& theme, double typeSize) {
    QList<Term> terms = story.equation;
    const auto gaps = static_cast<double>(terms.size() - 1);
    const QFont captionFont = textFont(typeSize * 0.85);
    double numberSize = typeSize * 2.15;
    const auto numberWidth = [&](const Term& term) { return widthOf(term.value, textFont(numberSize, QFont::Bold)); };
    const auto columnOf = [&](const Term& term) {
        return std::max(numberWidth(term), widthOf(term.caption, captionFont));
    };
    const auto total = [&](auto width) {
        return std::transform_reduce(terms.begin(), terms.end(), 0.0, std::plus(), width);
    };
    if (total([&](const Term& term) { return widthOf(term.caption, captionFont); }) + gaps * typeSize * 0.5 >
        area.width()) {
        for (Term& term : terms) {
            term.caption = story.nameOf(term.quantity);
        }
    }
    while (numberSize > typeSize && (total(columnOf) + gaps * typeSize * 0.5 > area.width() ||
                                     total(numberWidth) + gaps * typeSize * 3 > area.width())) {
        numberSize -= 1;
    }
    const double spare = area.width() - total(columnOf);
    const double gap = terms.size() == 3 ? spare / gaps : std::min(spare, typeSize * 3);
    QRectF box(area.left(), area.top(), 0, area.height() - typeSize * 1.25);
    double numberEnd = 0;
    for (const Term& term : terms) {
        box.setWidth(columnOf(term));
        const QRectF between(QPointF(numberEnd, box.top()),
                             QPointF(box.center().x() - numberWidth(term) / 2, box.bottom()));
        if (term.sign != u"·") {
            drawLabel(painter, between, Qt::AlignHCenter, term.sign, textFont(typeSize * 1.4), theme.faintInk);
        }
        const QColor colour = theme.of(term.quantity);
        drawLabel(painter, box, Qt::AlignHCenter, term.value, textFont(numberSize, QFont::Bold), colour);
        drawLabel(painter, {box.left(), box.bottom(), box.width(), typeSize * 1.25}, Qt::AlignHCenter, term.caption,
                  captionFont, colour);
        numberEnd = box.center().x() + numberWidth(term) / 2;
        box.moveLeft(box.right() + gap);
    }
}

void paintShareBar(QPainter& painter, const QRectF& area, const Node& node, const Theme& theme) {
    const double spent = area.width() * static_cast<double>(node.g) / static_cast<double>(node.f);
    painter.fillRect(QRectF(area.topLeft(), QSizeF(spent, area.height())), theme.g);
    painter.fillRect(area.adjusted(std::min(spent + 1.5, area.width()), 0, 0, 0), theme.h);
}

} // namespace

void paintCellCard(QPainter& painter, const QRectF& area, const Snapshot& snapshot, const CellStory& story,
                   const Theme& theme, double typeSize) {
    painter.setRenderHint(QPainter::Antialiasing);
    paintHeading(painter, {area.topLeft(), QSizeF(area.width(), typeSize * 1.6)}, snapshot.search(), story, theme,
                 typeSize);
    const QRectF body(area.left(), area.top() + typeSize * 1.7, area.width(), typeSize * 3.7);
    if (story.equation.isEmpty()) {
        drawLabel(painter, body, Qt::AlignLeft,
                  story.node.state == State::Wall ? Text::tr("No way in") : Text::tr("Not reached"),
                  textFont(typeSize * 1.1), theme.faintInk);
        return;
    }
    paintEquation(painter, body, story, theme, typeSize);
    if (story.equation.size() == 3 && story.node.f > 0 && !isSuspect(snapshot.search())) {
        paintShareBar(painter, {body.left(), body.bottom() + typeSize * 0.25, body.width(), typeSize * 0.3}, story.node,
                      theme);
    }
}

void paintParentArrow(QPainter& painter, const QRectF& area, const Snapshot& snapshot, const Node& centre,
                      const Theme& theme, const Placement& placement) {
    painter.setRenderHint(QPainter::Antialiasing);
    const Grid& grid = snapshot.search().grid;
    const Lattice& lattice = grid.lattice();
    Viewport view =
        Viewport::fitting(Layout(grid.bounds(), lattice, placement), {centre.cell.x, centre.cell.y, 1, 1}, area);
    std::vector<Cell> cells{centre.cell};
    QRectF all;
    for (int direction = 0; direction < lattice.directionCount(); ++direction) {
        all |= view.rectOf(cells.emplace_back(lattice.neighbour(centre.cell, direction)));
    }
    std::erase_if(cells, [&](Cell cell) { return !grid.contains(cell); });
    view = view.zoomed(view.cell * area.width() / std::max(all.width(), all.height()), area.center());
    view.area = area;
    const Surface surface{painter, view, theme};
    painter.setPen(QPen(theme.border, 1));
    for (const Cell cell : cells) {
        painter.setBrush(fillOf(snapshot.search(), snapshot.node(cell), theme));
        painter.drawPolygon(view.outlineOf(cell));
    }
    surface.ring(centre.cell, theme.accent, 1.6);
    for (const Cell from : cells) {
        for (const Cell to : cells) {
            if (grid.bars(from, to)) {
                paintBarrier(surface, from, to, grid.bars(to, from));
            }
        }
    }
    if (centre.parent && *centre.parent != centre.cell) {
        QLineF arrow(area.center(), view.centreOf(*centre.parent));
        const bool near = lattice.directionBetween(centre.cell, *centre.parent).has_value();
        arrow.setLength(near ? arrow.length() * 1.1 : area.width() * 0.48);
        drawArrow(painter, arrow, theme.ink, view.cell * 0.1, view.cell * 0.36);
    }
}

void paintPseudocode(QPainter& painter, const QRectF& area, const Pseudocode& code, const Theme& theme,
                     double typeSize) {
    const double margin = typeSize * 1.1;
    const double space = typeSize * 0.5;
    // SVG viewers drop leading spaces, so the indent is a position.
    const auto indentOf = [&](const QString& line) {
        return space * static_cast<double>(line.size() - line.trimmed().size());
    };
    const auto fits = [&](const QFont& font) {
        return std::ranges::all_of(code.lines, [&](const QString& line) {
            return indentOf(line) + widthOf(line.trimmed(), font) <= area.width() - 1.4 * margin;
        });
    };
    QFont font = fits(codeFont(typeSize)) ? codeFont(typeSize) : textFont(typeSize);
    for (int size = static_cast<int>(typeSize) - 1; size > typeSize / 2 && !fits(font); --size) {
        font = textFont(size);
    }
    QRectF row(area.topLeft(), QSizeF(area.width(), typeSize * kCodeLineHeight));
    for (qsizetype i = 0; i < code.lines.size(); ++i) {
        if (i == code.lit) {
            painter.fillRect(row, theme.litLine);
            painter.fillRect(QRectF(row.topLeft(), QSizeF(3, row.height())), theme.current);
        }
        drawLabel(painter, row.adjusted(margin + indentOf(code.lines[i]), 0, 0, 0), Qt::AlignLeft,
                  code.lines[i].trimmed(), font, theme.ink);
        row.translate(0, row.height());
    }
}

QColor openListColour(const Theme& theme, const OpenListModel& list, int column, bool isHeading) {
    if (const std::optional<Quantity> quantity = list.quantityIn(column)) {
        return theme.of(*quantity);
    }
    return isHeading || column == OpenListModel::RemarkColumn ? theme.faintInk : theme.ink;
}

} // namespace pathglass
