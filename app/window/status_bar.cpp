#include "app/window/menus.h"
#include "core/formats/input_error.h"
#include "widgets/controls/parts.h"
#include "widgets/text/numbers.h"
#include "widgets/text/outcome_text.h"
#include "widgets/text/wording.h"

#include <QStatusBar>

namespace pathglass {
namespace {

QString sizeText(const Grid& grid) {
    const Graph* graph = grid.graph();
    if (graph == nullptr) {
        return Text::tr("%1 × %2 cells").arg(grid.width()).arg(grid.height());
    }
    const qsizetype edges = std::ssize(graph->edges());
    return Text::tr("%1, %2").arg(graph->size() == 1 ? Text::tr("1 node") : Text::tr("%1 nodes").arg(countText(graph->size())),
                                  edges == 1 ? Text::tr("1 edge") : Text::tr("%1 edges").arg(countText(edges)));
}

QString summaryOf(Tab& tab) {
    const Workspace& workspace = tab.workspace;
    const Grid& grid = workspace.document.grid();
    const QString waiting = workspace.searches.busy() ? Text::tr("Searching…") : workspace.searches.failure();
    const QString search = workspace.recording() ? outcomeText(workspace.recording()->trace->search())
                                                 : queryProblem(workspace.project()).value_or(waiting);
    // The outcome would give a quiz's answers away, and is not that of a view that has taken the tab over.
    const bool withheld = *workspace.questioned || tab.layoutKind() == LayoutKind::Takeover;
    return sizeText(grid) + u"     "_qs + (tab.mode() == Mode::Play ? Text::tr("Play mode") : withheld ? QString() : search);
}

QString hoverText(Tab& tab) {
    const Workspace& workspace = tab.workspace;
    const std::optional<Cell> cell = *tab.shown().hovered;
    if (!cell || !workspace.document.grid().contains(*cell)) {
        return {};
    }
    const Project& project = workspace.project();
    const Grid& grid = tab.mode() == Mode::Play ? *tab.session().state().grid : project.grid;
    QStringList parts{cellText(project, *cell)};
    if (grid.graph() == nullptr) {
        parts.append(terrainName(grid, grid.at(*cell)));
    }
    if (grid.graph() == nullptr && project.placement != Placement{.origin = {}, .isometric = project.placement.isometric}) {
        const WorldPoint point = project.placement.centreOf(*cell, grid.lattice());
        parts.append(Text::tr("world %1, %2").arg(numberText(point.x, 3), numberText(point.y, 3)));
    }
    if (const auto note = std::ranges::find(project.notes, *cell, &Note::cell); note != project.notes.end()) {
        parts.append(note->text.left(80));
    }
    return parts.join(u" · ");
}

} // namespace

void addStatusBar(const Shell& shell) {
    QStatusBar* bar = shell.window.statusBar();
    bar->setSizeGripEnabled(false);
    bar->setFixedHeight(24);
    const auto addLabel = [bar](const QString& name, int stretch) {
        QLabel* label = plainLabel();
        label->setObjectName(name);
        label->setWordWrap(false);
        label->setMinimumWidth(1);
        bar->addPermanentWidget(label, stretch);
        return label;
    };
    QLabel* summary = addLabel("summary", 0);
    QLabel* remark = addLabel("remark", 1);
    QLabel* hover = addLabel("hover", 0);
    remark->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    auto* fade = new QTimer(bar);
    fade->setSingleShot(true);
    QObject::connect(fade, &QTimer::timeout, remark, &QLabel::clear);
    QObject::connect(&shell.tabs, &Tabs::currentChanged, remark, &QLabel::clear);
    bar->addPermanentWidget(makeToolOptions(shell));

    QObject::connect(&shell.tabs, &Tabs::stateChanged, summary,
                     [&shell, summary] { summary->setText(summaryOf(shell.tabs.current())); });
    QObject::connect(&shell.tabs, &Tabs::remark, bar, [remark, fade](const QString& text) {
        remark->setText(text);
        remark->setToolTip(plainTip(text));
        fade->start(4000 + 80 * static_cast<int>(text.size()));
    });
    QObject::connect(&shell.layouts, &Layouts::arranged, hover, [&shell, hover, watch = QMetaObject::Connection()]() mutable {
        QObject::disconnect(watch);
        hover->clear();
        watch = QObject::connect(&shell.tabs.current().shown().hovered, &Notifier::changed, hover,
                                 [&shell, hover] { hover->setText(hoverText(shell.tabs.current())); });
    });
}

} // namespace pathglass
