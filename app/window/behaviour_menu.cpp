#include "app/window/menus.h"
#include "core/formats/input_error.h"
#include "widgets/dialogs/dialog.h"

#include <QLineEdit>

namespace pathglass {
namespace {

/// It starts as a copy of the chosen unit's tree, if there is one.
void createBehaviour(const Shell& shell) {
    FormDialog dialog(&shell.window, Text::tr("New behaviour"), Text::tr("Create"));
    auto* line = new QLineEdit;
    dialog.form().addRow(Text::tr("Name"), line);
    line->setFocus();
    if (dialog.exec() != QDialog::Accepted) {
        return;
    }
    PlaySession& session = shell.session();
    const std::string name = line->text().simplified().toStdString();
    if (name.empty() || std::ranges::count(session.scene().behaviours, name, &Behaviour::name) > 0) {
        showError(&shell.window, Text::tr("A behaviour needs a name that no other in the scene has."));
        return;
    }
    const std::optional<TreeCursor> old = session.tree();
    session.assign(
        Behaviour{name, old ? old->behaviour.nodes : std::vector<BehaviourNode>{{Task::Sequence, 2}, {Task::Wait}}});
    shell.layouts.show("behaviour");
}

} // namespace

void addBehaviourActions(const Shell& shell, QMenu* menu) {
    shell.actions
        .add(menu, {"new-behaviour",
                    Text::tr("&New behaviour…"),
                    Text::tr("Give the selected units a tree of their own, under a new name"),
                    {},
                    [&] { createBehaviour(shell); },
                    [&] { return shell.session().chosen().has_value(); }})
        ->setIconText(Text::tr("New…"));
    const auto add = [&](const QString& id, const QString& name, const QString& label, const QString& tip,
                         const QString& keys, const PlaySession::TreeEdit& change) {
        shell.actions
            .add(menu, {id, name, tip, keys,
                        [&shell, name, change] {
                            shell.session().editTree(name, change);
                            shell.layouts.show("behaviour");
                        },
                        [&shell, change] {
                            const std::optional<TreeCursor> tree = shell.session().tree();
                            return tree && change(*tree);
                        }})
            ->setIconText(label);
    };
    add("add-node", Text::tr("Add a node"), Text::tr("Add"),
        Text::tr("Add a node inside the chosen sequence or selector, or after the chosen leaf"), "N", withNodeAdded);
    add("remove-node", Text::tr("Remove the node"), Text::tr("Remove"),
        Text::tr("Remove the chosen node, with all that is under it"), "Shift+N", withNodeRemoved);
    add("node-up", Text::tr("Move the node up"), Text::tr("Up"), Text::tr("Have it tried before the node above it"),
        "Ctrl+Up", withNodeMovedUp);
    add("node-down", Text::tr("Move the node down"), Text::tr("Down"),
        Text::tr("Have it tried after the node below it"), "Ctrl+Down", withNodeMovedDown);
}

} // namespace pathglass
