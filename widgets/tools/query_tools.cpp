#include "widgets/tools/query_tools.h"

#include "core/edit/shapes.h"
#include "core/formats/input_error.h"

namespace pathglass {
namespace {

class ClickTool : public Tool {
public:
    using Tool::Tool;

    void release(Pointer pointer) override {
        const bool onMap = grid().contains(pointer.cell);
        if (choice().kind == ToolKind::Picker) {
            workspace().brush.set(onMap ? grid().at(pointer.cell) : *workspace().brush);
            return;
        }
        workspace().choose(onMap ? std::optional(pointer.cell) : std::nullopt);
        if (onMap) {
            emit workspace().cellClicked(pointer.cell);
        }
    }
};

class EndTool : public Tool {
public:
    using Tool::Tool;

    void press(Pointer pointer) override {
        gesture_ = newGesture();
        drag(pointer);
    }

    void drag(Pointer pointer) override {
        const bool isStart = choice().kind == ToolKind::Start;
        if (grid().isFree(pointer.cell)) {
            workspace().document.edit(
                isStart ? Text::tr("Move the start") : Text::tr("Move the goal"),
                [&](Project& project) {
                    std::optional<Cell>& end = isStart ? project.query().start : project.query().goal;
                    if (std::exchange(end, pointer.cell) != pointer.cell) {
                        project.query().listedCost.reset();
                    }
                },
                gesture_);
        }
    }

private:
    Gesture gesture_ = Gesture::None;
};

class WhyNotTool : public Tool {
public:
    using Tool::Tool;

    void press(Pointer pointer) override {
        route_.clear();
        drag(pointer);
    }

    void drag(Pointer pointer) override {
        if (!grid().contains(pointer.cell)) {
            return;
        }
        const Rules& rules = workspace().settings().rules;
        for (const Cell cell :
             lineCells(route_.empty() ? pointer.cell : route_.back(), pointer.cell, rules.moves == Moves::Eight)) {
            // Going back over the route takes it back, and a hand's staircase is read as the diagonal meant.
            route_.erase(std::ranges::find(route_, cell), route_.end());
            if (route_.size() >= 2) {
                const Cell before = route_[route_.size() - 2];
                const Cell move = cell - before;
                if (std::abs(move.x) <= 1 && std::abs(move.y) <= 1 &&
                    passage(grid(), rules, before, cell) == Passage::Clear) {
                    route_.pop_back();
                }
            }
            route_.push_back(cell);
        }
    }

    void release(Pointer /*pointer*/) override {
        workspace().look.update([&](Look& look) {
            look.insight = Insight::Detour;
            look.asked = std::exchange(route_, {});
        });
    }

    void preview(const Surface& surface, Cell /*hovered*/) const override {
        for (const Cell cell : route_) {
            surface.painter.fillRect(surface.view.rectOf(cell), withAlpha(tints::kAlternative, 0.45));
        }
    }

private:
    std::vector<Cell> route_;
};

} // namespace

std::unique_ptr<Tool> makeQueryTool(Workspace& workspace, const ToolChoice& choice) {
    if (choice.kind == ToolKind::Start || choice.kind == ToolKind::Goal) {
        return std::make_unique<EndTool>(workspace, choice);
    }
    if (choice.kind == ToolKind::WhyNot) {
        return std::make_unique<WhyNotTool>(workspace, choice);
    }
    return std::make_unique<ClickTool>(workspace, choice);
}

} // namespace pathglass
