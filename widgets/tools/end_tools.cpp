#include "widgets/tools/end_tools.h"

#include "core/formats/input_error.h"
#include "widgets/model/query_edits.h"
#include "widgets/text/numbers.h"

#include <cmath>

namespace pathglass {
namespace {

/// As the crow flies: in moves, or on a graph as it is drawn.
double distanceOn(const Grid& grid, Cell from, Cell to) {
    if (const Graph* graph = grid.graph()) {
        const MapPoint apart = graph->contains(from) ? graph->at(to).place - graph->at(from).place : MapPoint{};
        return std::hypot(apart.x, apart.y);
    }
    const Lattice& lattice = grid.lattice();
    const Cell offset = lattice.planar(to) - lattice.planar(from);
    return lattice.isHex() ? Lattice::hexDistance(offset) : std::hypot(offset.x, offset.y);
}

/// Changes the query as the pointer goes, so that the search itself is the preview.
class EndTool : public Tool {
public:
    using Tool::Tool;

    void press(const Pointer& pointer) override {
        gesture_ = newGesture();
        pressed_ = pointer.cell;
        drag(pointer);
    }

    void preview(const Surface& surface, const Pointer& hovered) const override {
        if (grid().isFree(hovered.cell)) {
            surface.ring(hovered.cell, surface.theme.accent, 1.5);
        }
    }

protected:
    void edit(const QString& name, const Document::Change& change) const {
        workspace().document.edit(name, change, gesture_);
    }
    Cell pressed() const { return pressed_; }

private:
    Gesture gesture_ = Gesture::None;
    Cell pressed_;
};

class StartTool : public EndTool {
public:
    using EndTool::EndTool;

    void drag(const Pointer& pointer) override {
        if (grid().isFree(pointer.cell)) {
            edit(Text::tr("Move the start"), [&](Project& project) {
                if (std::exchange(project.query().start, pointer.cell) != pointer.cell) {
                    project.query().listedCost.reset();
                }
            });
        }
    }
};

/// Moves the nearest goal. As the tool that adds goals, it moves only one that is pressed, and a click removes that.
class GoalTool : public EndTool {
public:
    using EndTool::EndTool;

    void press(const Pointer& pointer) override {
        held_.reset();
        clickedGoal_ = std::ranges::count(workspace().project().query().goals(), pointer.cell) > 0;
        if (clickedGoal_) {
            held_ = pointer.cell;
        }
        EndTool::press(pointer);
    }

    void drag(const Pointer& pointer) override {
        clickedGoal_ = clickedGoal_ && pointer.cell == pressed();
        if (!grid().isFree(pointer.cell)) {
            return;
        }
        edit(adds() && !held_ ? Text::tr("Add a goal") : Text::tr("Move the goal"), [&](Project& project) {
            leaveRange(project);
            std::vector<Cell> goals = project.query().goals();
            if (std::ranges::count(goals, pointer.cell) > 0) {
                return;
            }
            const auto nearest = std::ranges::min_element(
                goals, {}, [&](Cell goal) { return distanceOn(grid(), goal, held_.value_or(pointer.cell)); });
            (goals.empty() || (adds() && !held_) ? goals.emplace_back() : *nearest) = pointer.cell;
            held_ = pointer.cell;
            setGoals(project.query(), goals);
        });
    }

    void release(const Pointer& /*pointer*/) override {
        if (adds() && clickedGoal_) {
            edit(Text::tr("Remove a goal"), [&](Project& project) {
                std::vector<Cell> goals = project.query().goals();
                std::erase(goals, pressed());
                setGoals(project.query(), goals);
            });
        }
    }

private:
    bool adds() const { return choice().kind == ToolKind::AddGoal; }

    std::optional<Cell> held_;
    bool clickedGoal_ = false;
};

/// Pressed where the range begins, and dragged as far as it should reach on plain ground.
class RangeTool : public EndTool {
public:
    using EndTool::EndTool;

    void drag(const Pointer& pointer) override {
        constexpr double kUsualMoves = 5;
        if (!grid().isFree(pressed())) {
            return;
        }
        const QList<Query>& queries = workspace().project().queries;
        const auto old = std::find_if(queries.crbegin(), queries.crend(), std::mem_fn(&Query::isRange));
        const Query& active = workspace().project().query();
        const double move = toNumber(workspace().settings().rules.lengths().straight * kPlainToll);
        double budget = move * std::ceil(distanceOn(grid(), pressed(), pointer.cell));
        if (budget == 0) {
            budget = old == queries.crend() ? move * kUsualMoves : *(active.isRange() ? active : *old).budget;
        }
        edit(Text::tr("Set the movement range"), [&](Project& project) { askForRange(project, pressed(), budget); });
        emit workspace().remark(Text::tr("Budget %1. Placing a goal goes back to a path.").arg(numberText(budget)));
    }

    QString dragSize() const override {
        const Query& query = workspace().project().query();
        return query.isRange() ? Text::tr("Budget %1").arg(numberText(*query.budget)) : QString();
    }
};

} // namespace

std::unique_ptr<Tool> makeEndTool(Workspace& workspace, const ToolChoice& choice) {
    if (choice.kind == ToolKind::Start) {
        return std::make_unique<StartTool>(workspace, choice);
    }
    if (choice.kind == ToolKind::Range) {
        return std::make_unique<RangeTool>(workspace, choice);
    }
    return std::make_unique<GoalTool>(workspace, choice);
}

} // namespace pathglass
