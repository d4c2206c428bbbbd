#include "widgets/panels/objects_panel.h"

#include "widgets/controls/icons.h"
#include "widgets/controls/parts.h"
#include "widgets/text/numbers.h"
#include "widgets/text/wording.h"

#include <QHeaderView>

namespace pathglass {
namespace {

using Row = ObjectsPanel::Row;

/// More would slow each edit, and could not be looked through.
constexpr qsizetype kMostRows = 200;

/// Lists no more than one row past the most that are shown.
class RowList {
public:
    explicit RowList(const Project& project) : project_(project) {
        if (project.level) {
            objects_ = project.level->base.objects;
            for (LevelObject& object : objects_) {
                object.cell = object.cell + project.level->corner;
            }
        }
        addEnds();
        addLinks();
        for (const LevelObject& object : std::as_const(objects_)) {
            add({"object", object.name, ObjectsPanel::tr("Shown only"), object.cell});
        }
        for (auto note = project.notes.begin(); note != project.notes.end() && !full(); ++note) {
            add({"note", note->text.simplified(), ObjectsPanel::tr("Note"), note->cell});
        }
        addNodes();
    }

    QList<Row> rows;

private:
    bool full() const { return rows.size() > kMostRows; }

    void add(const Row& row) {
        if (!full() && project_.grid.contains(row.cell)) {
            rows.append(row);
        }
    }

    /// By the name of the level's object that put it there, which is then not listed again.
    void addAt(Cell cell, LevelObject::Role role, const QString& picture, const QString& what) {
        if (full() || !project_.grid.contains(cell)) {
            return;
        }
        const auto object = std::ranges::find_if(
            objects_, [&](const LevelObject& known) { return known.cell == cell && known.role == role; });
        add({picture,
             object != objects_.end() ? objects_.takeAt(object - objects_.begin()).name : cellText(project_, cell),
             what, cell});
    }

    void addEnds() {
        if (const std::optional<Cell> start = project_.query().start) {
            addAt(*start, LevelObject::Role::Start, "start", ObjectsPanel::tr("Start"));
        }
        for (const Cell goal : project_.query().goals()) {
            addAt(goal, LevelObject::Role::Goal, "goal", ObjectsPanel::tr("Goal"));
        }
    }

    void addLinks() {
        for (const Link& link : project_.grid.links().all()) {
            if (full()) {
                return;
            }
            addAt(link.from, LevelObject::Role::Link, "link",
                  ObjectsPanel::tr("Link, costs %1").arg(cellCostText(link.cost)));
        }
    }

    void addNodes() {
        const Graph* graph = project_.grid.graph();
        const qsizetype earlier = rows.size();
        for (int index = 0; graph != nullptr && index < graph->size() && !full(); ++index) {
            const Cell cell = Graph::cellOf(index);
            if (std::ranges::count(rows.first(earlier), cell, &Row::cell) == 0) {
                add({"object", cellText(project_, cell),
                     inTerms(project_, ObjectsPanel::tr("H %1")).arg(costText(graph->at(cell).guess, 4)), cell});
            }
        }
    }

    const Project& project_;
    QList<LevelObject> objects_;
};

} // namespace

ObjectsPanel::ObjectsPanel(Workspace& workspace) : Panel(workspace) {
    list_->setObjectName("objects");
    list_->setAccessibleName(tr("Objects"));
    list_->setColumnCount(2);
    list_->setHeaderHidden(true);
    list_->setRootIsDecorated(false);
    list_->setIconSize({20, 20});
    list_->header()->setStretchLastSection(false);
    list_->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    list_->header()->setSectionResizeMode(1, QHeaderView::ResizeToContents);
    setLayout(row({list_}));
    layout()->setContentsMargins(10, 2, 10, 4);
    for (const auto signal : {&QTreeWidget::itemClicked, &QTreeWidget::itemActivated}) {
        connect(list_, signal, this, [this, &workspace](QTreeWidgetItem* item) {
            workspace.reveal(rows_[list_->indexOfTopLevelItem(item)].cell);
        });
    }
}

void ObjectsPanel::refresh() {
    const Project& project = workspace().project();
    const QList<Row> rows = RowList(project).rows;
    const QString origin = project.level ? tr("from the level") : QString();
    const QString note = rows.isEmpty() ? tr("none yet") : origin;
    setWindowTitle(rows.size() > kMostRows ? tr("the first %1").arg(kMostRows) : note);
    if (std::exchange(rows_, rows) == rows) {
        return;
    }
    list_->clear();
    QHash<QString, QIcon> pictures;
    for (const Row& shown : rows.mid(0, kMostRows)) {
        if (!pictures.contains(shown.picture)) {
            pictures[shown.picture] = icon(shown.picture);
        }
        auto* item = new QTreeWidgetItem(list_, {shown.name, shown.role});
        item->setIcon(0, pictures[shown.picture]);
        item->setToolTip(0, plainTip(shown.name));
        item->setSizeHint(0, {0, 26});
        item->setTextAlignment(1, Qt::AlignRight | Qt::AlignVCenter);
        item->setForeground(1, QColor(0x7D8797)); // readable in light and dark
    }
}

} // namespace pathglass
