#pragma once

#include "widgets/controls/panel.h"

#include <QTableWidget>

namespace pathglass {

/// The palette: each terrain's name, colour and cost, and what it costs each unit type. The chosen row is what the
/// brush paints, and the bold column is whom the path is for.
class TerrainPanel : public Panel {
    Q_OBJECT

public:
    /// `unitActions` are offered in its menu.
    TerrainPanel(Workspace& workspace, const QList<QAction*>& unitActions);

protected:
    void refresh() override;

private:
    enum Column : std::uint8_t { NameColumn, CostColumn, FirstUnitColumn };

    struct Shown {
        std::vector<Terrain> palette;
        std::vector<UnitType> types;
        std::optional<std::size_t> activeType;
        QColor faint;

        friend bool operator==(const Shown&, const Shown&) = default;
    };

    void addTerrain();
    void askForColour();
    void editTerrain(int id, const std::function<void(Terrain&)>& change);
    void takeTyped(const QTableWidgetItem* item);
    void fillColumn(int column);

    QTableWidget* table_ = new QTableWidget;
    QAction* colour_ = nullptr;
    QAction* remove_ = nullptr;
    Shown shown_;
};

} // namespace pathglass
