#include "widgets/panels/terrain_panel.h"

#include "core/edit/transform.h"
#include "widgets/controls/parts.h"
#include "widgets/model/brush.h"
#include "widgets/model/unit_types.h"
#include "widgets/paint/terrain_marks.h"
#include "widgets/paint/theme.h"
#include "widgets/text/numbers.h"
#include "widgets/text/outcome_text.h"

#include <QColorDialog>
#include <QHeaderView>
#include <QMenu>
#include <QStyledItemDelegate>

namespace pathglass {
namespace {

constexpr QSize kSwatchSize(20, 20);

QIcon terrainIcon(const Grid& grid, TerrainId terrain, double sharpness) {
    QPixmap picture(kSwatchSize * sharpness);
    picture.setDevicePixelRatio(sharpness);
    picture.fill(Qt::transparent);
    QPainter painter(&picture);
    painter.setRenderHint(QPainter::Antialiasing);
    drawTerrainSwatch(painter, QRectF(QPointF(), kSwatchSize).adjusted(1, 1, -1, -1), grid, terrain,
                      Theme::ofApplication());
    painter.end();
    QIcon swatch(picture);
    swatch.addPixmap(picture, QIcon::Selected); // or the style would tint it
    return swatch;
}

/// Draws a row's swatch only when the row is seen: a palette may have thousands.
class SwatchDelegate : public QStyledItemDelegate {
public:
    SwatchDelegate(const Document& document, QWidget* table) : QStyledItemDelegate(table), document_(document) {}

protected:
    void initStyleOption(QStyleOptionViewItem* option, const QModelIndex& index) const override {
        QStyledItemDelegate::initStyleOption(option, index);
        if (const Grid& grid = document_.grid(); index.row() < std::ssize(grid.palette())) {
            option->features |= QStyleOptionViewItem::HasDecoration;
            option->icon = terrainIcon(grid, static_cast<TerrainId>(index.row()),
                                       qobject_cast<QWidget*>(parent())->devicePixelRatioF());
        }
    }

private:
    const Document& document_;
};

} // namespace

TerrainPanel::TerrainPanel(Workspace& workspace, const QList<QAction*>& unitActions) : Panel(workspace) {
    table_->setAccessibleName(tr("Terrains"));
    table_->setToolTip(tr("Click a terrain to paint with it; double-click its name or cost to change it"));
    table_->setObjectName("terrains");
    table_->setWordWrap(false);
    table_->verticalHeader()->setDefaultSectionSize(26);
    table_->setSelectionBehavior(QAbstractItemView::SelectRows);
    table_->setSelectionMode(QAbstractItemView::SingleSelection);
    table_->setEditTriggers(QAbstractItemView::DoubleClicked | QAbstractItemView::EditKeyPressed |
                            QAbstractItemView::SelectedClicked);
    table_->setShowGrid(false);
    table_->setTabKeyNavigation(false);
    table_->verticalHeader()->hide();
    table_->horizontalHeader()->setHighlightSections(false);
    table_->horizontalHeader()->setMinimumSectionSize(52);
    table_->setStyleSheet("QHeaderView::section { padding: 3px; }");
    table_->setIconSize(kSwatchSize);
    table_->setItemDelegateForColumn(NameColumn, new SwatchDelegate(workspace.document, table_));
    table_->horizontalHeader()->setResizeContentsPrecision(50);
    auto* menu = new QMenu(this);
    menu->setToolTipsVisible(true);
    colour_ = menu->addAction(tr("Choose the terrain's colour…"), this, &TerrainPanel::askForColour);
    remove_ = menu->addAction(tr("Remove the terrain"), this, [&workspace] {
        workspace.document.edit(tr("Remove a terrain"),
                                [id = *workspace.brush](Project& project) { removeTerrain(project.grid, id); });
    });
    remove_->setToolTip(tr("Its cells become plain ground"));
    menu->addSeparator();
    menu->addActions(unitActions);
    addAction(tr("Add"), this, &TerrainPanel::addTerrain)->setToolTip(tr("Add a terrain, and name it"));
    QAction* more = addAction(tr("More…"), this, [this, menu] { menu->popup(mapToGlobal(QPoint(width() / 2, 0))); });
    more->setToolTip(tr("The chosen terrain's colour, and unit types with costs of their own"));
    table_->setContextMenuPolicy(Qt::ActionsContextMenu);
    table_->addActions({colour_, remove_});
    setLayout(row({table_}));
    layout()->setContentsMargins(10, 0, 10, 4);
    connect(table_, &QTableWidget::currentCellChanged, this,
            [&workspace](int id) { workspace.brush.set(static_cast<TerrainId>(std::max(id, 0))); });
    connect(table_, &QTableWidget::itemChanged, this, &TerrainPanel::takeTyped);
    connect(table_->horizontalHeader(), &QHeaderView::sectionClicked, this, [&workspace](int section) {
        if (section != NameColumn) {
            planFor(workspace,
                    section == CostColumn ? std::nullopt : std::optional<std::size_t>(section - FirstUnitColumn));
        }
    });
    // A click on a heading chooses a unit type, and must leave the brush as it is.
    disconnect(table_->horizontalHeader(), &QHeaderView::sectionPressed, table_, nullptr);
    watch(&workspace.brush, &Notifier::changed);
}

void TerrainPanel::addTerrain() {
    const std::vector<Terrain>& palette = workspace().document.grid().palette();
    const auto count = static_cast<int>(palette.size());
    const auto nameOf = [](int number) { return tr("Terrain %1").arg(number).toStdString(); };
    int number = count - 1;
    while (std::ranges::count(palette, nameOf(number), &Terrain::name) > 0) {
        ++number;
    }
    takeUpTerrain(workspace(),
                  {nameOf(number), QColor::fromHsv((number + 1) * 67 % 360, 70, 225).rgb() & RGB_MASK, 2 * kPlainToll});
    if (table_->rowCount() > count) {
        table_->editItem(table_->item(count, NameColumn));
    }
}

void TerrainPanel::askForColour() {
    const TerrainId id = *workspace().brush;
    if (const QColor colour =
            QColorDialog::getColor(QColor::fromRgb(workspace().document.grid().palette()[id].colour), this);
        colour.isValid()) {
        editTerrain(id, [&](Terrain& terrain) { terrain.colour = colour.rgb() & RGB_MASK; });
    }
}

void TerrainPanel::editTerrain(int id, const std::function<void(Terrain&)>& change) {
    workspace().document.edit(tr("Change a terrain"), [&](Project& project) {
        std::vector<Terrain> palette = project.grid.palette();
        change(palette[id]);
        project.grid.setPalette(palette);
    });
}

void TerrainPanel::takeTyped(const QTableWidgetItem* item) {
    const QString text = item->text().simplified();
    const std::optional<CellCost> cellCost = cellCostFromNumber(typedNumber(text).value_or(0));
    const bool forUnit = item->column() >= FirstUnitColumn;
    const std::string unit = forUnit ? shown_.types[item->column() - FirstUnitColumn].name : std::string();
    const bool blocks = tr("blocks").startsWith(text, Qt::CaseInsensitive) ||
                        QStringList{"blocks", "x", "-"}.contains(text, Qt::CaseInsensitive);
    if (item->column() == NameColumn) {
        editTerrain(item->row(), [&](Terrain& terrain) { terrain.name = text.toStdString(); });
    } else if (forUnit && text.isEmpty()) {
        editTerrain(item->row(), [&](Terrain& terrain) { terrain.unitCosts.erase(unit); });
    } else if (forUnit && (cellCost || blocks)) {
        editTerrain(item->row(), [&](Terrain& terrain) { terrain.unitCosts[unit] = cellCost.value_or(kWallCost); });
    } else if (cellCost) {
        editTerrain(item->row(), [&](Terrain& terrain) { terrain.cellCost = *cellCost; });
    } else if (blocks && !text.isEmpty()) {
        emit workspace().remark(
            tr("Only a wall blocks everyone. A terrain can block a unit type, in that type's column."));
    } else {
        emit workspace().remark(tr("A cost runs from 0.01 to 1000, in hundredths; “%1” is not one.").arg(text));
    }
    shown_ = {};
    refresh();
}

void TerrainPanel::fillColumn(int column) {
    const bool forUnit = column >= FirstUnitColumn;
    const UnitType type = forUnit ? shown_.types[column - FirstUnitColumn] : UnitType{};
    const Qt::Alignment alignment = (column == NameColumn ? Qt::AlignLeft : Qt::AlignRight) | Qt::AlignVCenter;
    QFont font = table_->font();
    font.setBold(!shown_.types.empty() &&
                 column == (shown_.activeType ? FirstUnitColumn + static_cast<int>(*shown_.activeType) : CostColumn));
    const QStringList titles{shown_.types.empty() ? tr("Name") : tr("Cost for"),
                             shown_.types.empty() ? tr("Cost of a move") : tr("Anyone")};
    auto* heading = new QTableWidgetItem(titles.value(column, QString::fromStdString(type.name)));
    heading->setTextAlignment(alignment);
    heading->setFont(font);
    if (forUnit) {
        heading->setToolTip(
            plainTip(tr("%1, size %2. Click for its path.").arg(heading->text(), countText(type.size))));
    }
    table_->setHorizontalHeaderItem(column, heading);
    table_->horizontalHeader()->setSectionResizeMode(column, column == NameColumn ? QHeaderView::Stretch
                                                                                  : QHeaderView::ResizeToContents);
    for (int id = 0; const Terrain& terrain : shown_.palette) {
        if (table_->item(id, column) == nullptr) {
            table_->setItem(id, column, new QTableWidgetItem);
        }
        QTableWidgetItem* item = table_->item(id, column);
        const CellCost cost = terrain.costFor(type.name);
        if (column == NameColumn) {
            item->setText(terrainName(workspace().document.grid(), static_cast<TerrainId>(id)));
        } else {
            item->setText(cost == kWallCost ? tr("blocks") : cellCostText(cost));
        }
        const bool inherited = forUnit && !terrain.unitCosts.contains(type.name);
        item->setData(Qt::ForegroundRole, inherited ? QVariant(shown_.faint) : QVariant());
        item->setToolTip(forUnit ? tr("Type a cost, or “blocks”; left empty, it is the same as for anyone")
                                 : QString());
        item->setFont(font);
        item->setTextAlignment(alignment);
        item->setFlags(item->flags().setFlag(Qt::ItemIsEditable, std::cmp_greater(id, kWall) || (forUnit && id == 0)));
        ++id;
    }
}

void TerrainPanel::refresh() {
    const Grid& grid = workspace().document.grid();
    const QSignalBlocker quiet(table_);
    if (const Shown now{grid.palette(), grid.unitTypes(), activeUnitType(workspace()), Theme::ofApplication().faintInk};
        std::exchange(shown_, now) != now) {
        table_->setRowCount(static_cast<int>(now.palette.size()));
        table_->setColumnCount(FirstUnitColumn + static_cast<int>(now.types.size()));
        for (int column = 0; column < table_->columnCount(); ++column) {
            fillColumn(column);
        }
        table_->selectionModel()->select(table_->currentIndex(),
                                         QItemSelectionModel::Select | QItemSelectionModel::Rows);
        table_->viewport()->update();
    }
    if (std::cmp_not_equal(table_->currentRow(), *workspace().brush)) {
        table_->setCurrentCell(*workspace().brush, NameColumn);
    }
    colour_->setEnabled(*workspace().brush > kWall);
    remove_->setEnabled(*workspace().brush > kWall);
}

} // namespace pathglass
