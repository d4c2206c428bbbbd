#include "widgets/tools/graph_context_menu.h"

#include "core/formats/input_error.h"
#include "widgets/model/graph_edits.h"
#include "widgets/model/query_edits.h"
#include "widgets/tools/graph_tools.h"

namespace pathglass {
namespace {

class GraphMenu {
public:
    GraphMenu(QMenu& menu, Workspace& workspace, Toolbox& toolbox)
        : menu_(menu), workspace_(workspace), toolbox_(toolbox) {}

    QAction* add(const QString& text, const std::function<void()>& action) const {
        return menu_.addAction(text, &menu_, [&tools = toolbox_, action] { tools.work(action); });
    }
    QAction* addEdit(const QString& text, const Document::Change& change) const {
        return add(text, [&document = workspace_.document, text, change] { document.edit(text, change); });
    }
    void addTyping(const QString& text, const std::function<TypedField()>& field) const {
        add(text, [&tools = toolbox_, field] { emit tools.typingWanted(field()); });
    }

    void offerForNode(Cell cell) const {
        addTyping(Text::tr("Rename"), [cell] { return TypedField{TypedField::Kind::Name, cell}; });
        addTyping(Text::tr("Type its H"), [cell] { return TypedField{TypedField::Kind::Guess, cell}; });
        addTyping(Text::tr("Add a loop"), [&open = workspace_, cell] { return joinNodes(open, cell, cell, false); });
        menu_.addSeparator();
        const Query& query = workspace_.project().query();
        const auto withGoals = [](const std::vector<Cell>& wanted) {
            return [wanted](Project& project) {
                leaveRange(project);
                setGoals(project.query(), wanted);
            };
        };
        addEdit(Text::tr("Make it the start"), [cell](Project& project) {
            project.query().start = cell;
        })->setEnabled(query.start != cell);
        std::vector<Cell> goals = query.goals();
        addEdit(Text::tr("Make it the goal"), withGoals({cell}))->setEnabled(goals != std::vector{cell});
        if (std::erase(goals, cell) > 0) {
            addEdit(Text::tr("Remove this goal"), withGoals(goals));
        } else if (!goals.empty()) {
            goals.push_back(cell);
            addEdit(Text::tr("Make it one more goal"), withGoals(goals));
        }
    }

    void offerForEdge(int index) const {
        const bool bothWays = workspace_.document.grid().graph()->edges()[index].bothWays;
        addTyping(Text::tr("Type its cost"),
                  [index] { return TypedField{.kind = TypedField::Kind::EdgeCost, .edge = index}; });
        addEdit(bothWays ? Text::tr("Make it one way") : Text::tr("Make it go both ways"), [index](Project& project) {
            changeEdge(project, index, [](Graph::Edge& edge) { edge.bothWays = !edge.bothWays; });
        });
        addEdit(Text::tr("Reverse it"), [index](Project& project) {
            changeEdge(project, index, [](Graph::Edge& edge) { std::swap(edge.from, edge.to); });
        })->setEnabled(!bothWays);
    }

private:
    QMenu& menu_;
    Workspace& workspace_;
    Toolbox& toolbox_;
};

} // namespace

void fillGraphMenu(QMenu& menu, Workspace& workspace, Toolbox& toolbox, const Pointer& pointer) {
    const GraphMenu entries(menu, workspace, toolbox);
    QObject::connect(&workspace.document, &Document::changed, &menu, &QMenu::close);
    const std::optional<GraphPart> part = partUnder(workspace.document.grid(), pointer);
    if (!part) {
        entries.addTyping(Text::tr("Add a node here"),
                          [&workspace, pointer] { return addNodeAt(workspace, pointer.view, *pointer.point); });
        entries.add(Text::tr("Tidy the layout"), [&workspace] { tidyGraph(workspace); });
        return;
    }
    isOfNode(*part) ? entries.offerForNode(Graph::cellOf(part->index)) : entries.offerForEdge(part->index);
    menu.addSeparator();
    entries.add(Text::tr("Delete"), [&workspace, part] { removePart(workspace, *part); });
}

void tidyGraph(Workspace& workspace) {
    workspace.document.edit(Text::tr("Tidy the layout"), tidyLayout);
    workspace.camera.set({});
}

} // namespace pathglass
