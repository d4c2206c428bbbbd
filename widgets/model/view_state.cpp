#include "widgets/model/view_state.h"

#include "widgets/text/markup.h"

namespace pathglass {
namespace {

std::optional<CellRect> partWithin(std::optional<CellRect> cells, CellRect bounds) {
    const CellRect kept = cells.value_or(CellRect{}).intersected(bounds);
    return kept.empty() ? std::nullopt : std::optional(kept);
}

} // namespace

ViewState::ViewState() {
    connect(&playhead, &Playhead::moved, this, &ViewState::changed);
    connect(&look, &Notifier::changed, this, &ViewState::changed);
}

void ViewState::choose(std::optional<Cell> cell) {
    look.update([&](Look& changed) { changed.chosen = cell; });
}

void ViewState::reveal(Cell cell) {
    choose(cell);
    emit cellWanted({cell.x, cell.y, 1, 1});
}

void ViewState::follow(const QString& link) {
    if (const std::optional<Cell> cell = linkedCell(link)) {
        reveal(*cell);
    } else if (const std::optional<int> step = linkedStep(link)) {
        choose(inspected());
        playhead.seek({*step});
    } else if (link.startsWith(u"lesson:")) {
        emit lessonWanted(link.section(u':', 1));
    }
}

void ViewState::keepWithin(CellRect bounds) {
    const auto isOff = [bounds](std::optional<Cell> cell) { return cell && !bounds.contains(*cell); };
    if (const OverlayPtr shown = *highlight;
        shown && !shown->shades.bounds().empty() && shown->shades.bounds() != bounds) {
        highlight.set({});
    }
    if (isOff(*hovered)) {
        hovered.set({});
    }
    look.update([&](Look& kept) {
        if (isOff(kept.chosen)) {
            kept.chosen.reset();
        }
        if (std::ranges::any_of(kept.asked, isOff)) {
            kept.asked.clear();
        }
    });
    selection.set(partWithin(*selection, bounds));
    camera.update([&](Camera& kept) { kept.framed = partWithin(kept.framed, bounds); });
}

} // namespace pathglass
