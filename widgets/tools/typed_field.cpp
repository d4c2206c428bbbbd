#include "widgets/tools/typed_field.h"

#include "core/formats/graphs/graph_values.h"
#include "core/formats/input_error.h"
#include "widgets/model/graph_edits.h"
#include "widgets/paint/graph_geometry.h"
#include "widgets/text/numbers.h"
#include "widgets/text/wording.h"

namespace pathglass {
namespace {

double numberIn(const QString& typed) {
    const std::optional<double> number = typedNumber(typed.trimmed());
    if (!number) {
        throw InputError(Text::tr("this should be a number, such as 2 or 0.5"));
    }
    return *number;
}

} // namespace

QString TypedField::text(const Grid& grid) const {
    const Graph* graph = grid.graph();
    if (graph == nullptr) {
        const auto typed = grid.typedGuesses().find(cell);
        return typed != grid.typedGuesses().end() ? decimalText(typed->second) : QString();
    }
    if (kind == Kind::Name) {
        return nameOf(graph->at(cell));
    }
    return decimalText(kind == Kind::Guess ? graph->at(cell).guess : graph->edges()[edge].cost);
}

QRectF TypedField::box(const Viewport& view, const Grid& grid) const {
    if (grid.graph() == nullptr) {
        const double side = std::min(view.cell, 64.0);
        return {view.centreOf(cell) - QPointF(side, side / 2) / 2, QSizeF(side, side / 2)};
    }
    const GraphGeometry geometry(view, *grid.graph());
    if (kind == Kind::EdgeCost) {
        return geometry.costBox(edge);
    }
    return kind == Kind::Name ? geometry.nameBox(Graph::indexOf(cell)) : geometry.guessBox(Graph::indexOf(cell));
}

std::optional<TypedField> TypedField::beside(const Grid& grid, int step) const {
    if (kind == Kind::EdgeCost) {
        const bool exists = edge + step >= 0 && edge + step < std::ssize(grid.graph()->edges());
        return exists ? std::optional(TypedField{.kind = kind, .edge = edge + step}) : std::nullopt;
    }
    if (kind == Kind::Name && step > 0) {
        return TypedField{.kind = Kind::Guess, .cell = cell, .gesture = gesture};
    }
    for (int place = cell.y * grid.width() + cell.x + step; place >= 0 && place < grid.width() * grid.height();
         place += step) {
        if (const Cell next{place % grid.width(), place / grid.width()}; grid.isFree(next)) {
            return TypedField{kind, next};
        }
    }
    return std::nullopt;
}

void TypedField::write(Workspace& workspace, const QString& typed) const {
    Document& document = workspace.document;
    if (kind == Kind::Name) {
        document.edit(
            Text::tr("Rename a node"), [&](Project& project) { renameNode(project, Graph::indexOf(cell), typed); },
            gesture);
    } else if (kind == Kind::EdgeCost) {
        const Cost cost = checkedEdgeCost(numberIn(typed));
        document.edit(
            Text::tr("Type a cost"),
            [&](Project& project) { changeEdge(project, edge, [cost](Graph::Edge& changed) { changed.cost = cost; }); },
            gesture);
    } else {
        const auto guess = typed.trimmed().isEmpty() ? std::nullopt : std::optional(checkedGuess(numberIn(typed)));
        document.edit(Text::tr("Type an H"), [&](Project& project) { setGuess(project, cell, guess); }, gesture);
        if (guess && !usesTypedGuess(workspace.settings(), document.grid())) {
            emit workspace.remark(
                inTerms(workspace.project(), Text::tr("The H is kept, but this search does not use it: "
                                                      "that takes A*, greedy or IDA* with the automatic heuristic.")));
        }
    }
}

} // namespace pathglass
