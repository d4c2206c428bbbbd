#include "widgets/text/wording.h"

#include "core/document/project.h"
#include "core/formats/input_error.h"
#include "core/trace/snapshot.h"
#include "widgets/text/glossary.h"
#include "widgets/text/letters.h"
#include "widgets/text/numbers.h"

using namespace Qt::StringLiterals;

namespace pathglass {
namespace {

const Glossary& graphTerms() {
    //: On a graph, the left of each "=" is replaced by the right, in sentences that are already translated. The longest
    //: match wins, so a phrase that is given as itself is protected.
    static const Glossary glossary(Text::tr("cell=node; cells=nodes; map=graph"));
    return glossary;
}

const Glossary& textbookTerms() {
    //: A textbook's terms, in the same form as the glossary for graphs.
    static const Glossary glossary(
        Text::tr("open list=frontier; open-list=frontier; closed list=explored set; closed=explored; "
                 "close it=mark it explored; opened=generated; open it=add it to the frontier; opens=generates; "
                 "an open cell=a frontier cell; open cell=frontier cell; open cells=frontier cells; "
                 "cells open=cells on the frontier; if open=if on the frontier; is open=is on the frontier; "
                 "are open=are on the frontier; %1 open=%1 on the frontier; peak open=peak frontier; "
                 "Open:=Frontier:; Open ·=Frontier ·; Open and=Frontier and; Open or=Frontier or; "
                 "Dijkstra's search=uniform-cost search; Dijkstra=Uniform-cost"));
    return glossary;
}

const Glossary& textbookSymbols() {
    //: A textbook's symbols, in the same form as the glossary for graphs.
    static const Glossary glossary(Text::tr("G=g(n); H=h(n); F=f(n); (G)=g(n); (H)=h(n); (F)=f(n)"));
    return glossary;
}

} // namespace

Wording::Wording(const Project& project) : Wording(project.grid, project.settings) {}
Wording::Wording(const Snapshot& snapshot) : Wording(snapshot.search()) {}

QString cellText(const Wording& wording, Cell cell) {
    if (const Graph* graph = wording.grid.graph()) {
        return graph->contains(cell) ? QString::fromStdString(graph->at(cell).name) : Text::tr("a node that is gone");
    }
    const bool lettered = wording.settings.notation.cellNames == CellNames::A1 && cell.x >= 0 && cell.y >= 0;
    return lettered ? columnText(wording, cell.x) + rowText(wording, cell.y)
                    : pointText(wording, GridPoint::centreOf(cell));
}

Markup cellLink(const Wording& wording, Cell cell) { return cellLink(cell, cellText(wording, cell)); }

QString pointText(const Wording& wording, GridPoint point) {
    const auto pairOf = [](double first, double second) {
        return u"(%1, %2)"_s.arg(numberText(first), numberText(second));
    };
    switch (wording.settings.notation.cellNames) {
    case CellNames::XY: break;
    case CellNames::RowColumn: return pairOf(point.y(), point.x());
    case CellNames::YUp: return pairOf(point.x(), wording.grid.height() - 1 - point.y());
    case CellNames::A1:
        if (point.halfX >= -1 && point.halfY >= -1) {
            const Cell cell{(point.halfX + 1) / 2, (point.halfY + 1) / 2};
            return (point == GridPoint::centreOf(cell) ? u"%1"_s : Text::tr("the top left of %1"))
                .arg(cellText(wording, cell));
        }
    }
    return pairOf(point.x(), point.y());
}

QString columnText(const Wording& wording, int x) {
    return wording.settings.notation.cellNames == CellNames::A1 && x >= 0 ? lettersOf(x) : QString::number(x);
}

QString rowText(const Wording& wording, int y) {
    const CellNames names = wording.settings.notation.cellNames;
    return QString::number(names == CellNames::YUp ? wording.grid.height() - 1 - y
                                                   : y + (names == CellNames::A1 ? 1 : 0));
}

QString namingText(const Wording& wording) {
    if (wording.grid.graph() != nullptr) {
        return {};
    }
    switch (wording.settings.notation.cellNames) {
    case CellNames::XY: break;
    case CellNames::RowColumn: return Text::tr("A cell is (row, column).");
    case CellNames::A1: return Text::tr("A cell is its column's letter and its row's number.");
    case CellNames::YUp: return Text::tr("A cell is (x, y), with y counted upwards from the bottom row.");
    }
    return Text::tr("A cell is (column, row).");
}

int decimalsOf(const Wording& wording) {
    const bool typed = wording.grid.graph() != nullptr ? wording.settings.heuristicInUse() != Heuristic::Euclidean
                                                       : usesTypedGuess(wording.settings, wording.grid) &&
                                                             (wording.settings.rules.moves == Moves::Four ||
                                                              wording.settings.rules.costs == Costs::Classic);
    return typed ? 4 : 2;
}

int decimalsToTellApart(const Wording& wording, Cost a, Cost b) {
    return std::max(decimalsOf(wording), decimalsToTellApart(a, b));
}

QString costText(const Wording& wording, Cost cost) { return costText(cost, decimalsOf(wording)); }

QString withCosts(const Wording& wording, const QString& sentence, Cost first, Cost second) {
    const int decimals = decimalsToTellApart(wording, first, second);
    return sentence.arg(costText(first, decimals), costText(second, decimals));
}

QString inTerms(const Wording& wording, const QString& message) {
    const QString text = inTerms(wording.settings, message);
    return wording.grid.graph() != nullptr ? graphTerms().applyTo(text) : text;
}

QString inTerms(const Settings& settings, const QString& message) {
    if (settings.notation.vocabulary == Vocabulary::Plain) {
        return message;
    }
    const QString text = textbookTerms().applyTo(message);
    // A repairing search has a g of its own, which is not its G.
    return settings.traits().incremental ? text : textbookSymbols().applyTo(text);
}

} // namespace pathglass
