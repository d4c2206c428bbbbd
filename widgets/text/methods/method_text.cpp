#include "widgets/text/methods/method_text.h"

#include "core/formats/input_error.h"
#include "widgets/text/methods/families.h"

namespace pathglass {
namespace {

bool everyMoveCostsOne(const Topology& topology) {
    if (const Graph* graph = topology.graph()) {
        return std::ranges::all_of(graph->edges(), [](const Graph::Edge& edge) { return edge.cost == kUnitCost; });
    }
    return topology.directionCount() == topology.lattice().sideCount() && topology.rules().costs == Costs::Exact &&
           topology.costRange().uniform() && topology.costRange().cheapest == kPlainToll &&
           topology.walkable().links().empty();
}

} // namespace

QString KeyText::nameOf(Quantity quantity) const {
    if (quantity == Quantity::F) {
        return name;
    }
    return quantity == Quantity::G ? Text::tr("G") : Text::tr("H");
}

Cost valueOf(const Node& node, Quantity quantity) {
    return std::array{node.g, node.h, node.f}[static_cast<std::size_t>(quantity)];
}

QList<Quantity> quantitiesShown(const Search& search) {
    QList<Quantity> shown = keyText(search.settings).parts;
    const bool countsMoves = search.settings.traits().key >= SortKey::Moves;
    if (!shown.contains(Quantity::G) && !(countsMoves && everyMoveCostsOne(search.topology))) {
        shown.prepend(Quantity::G);
    }
    return shown;
}

const MethodText& methodText(const Settings& settings) {
#define PATHGLASS_ADDRESS(Name) &textOf##Name,
    static constexpr std::array kTexts{PATHGLASS_METHODS(PATHGLASS_ADDRESS)};
#undef PATHGLASS_ADDRESS
    return kTexts[static_cast<std::size_t>(settings.algorithm)]();
}

} // namespace pathglass
