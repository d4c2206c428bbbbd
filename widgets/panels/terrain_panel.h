#pragma once

#include "widgets/controls/panel.h"

#include <QPushButton>
#include <QTableWidget>

namespace pathglass {

/// The terrains that every map is offered, though its palette gains one only when it is chosen.
QList<Terrain> stockTerrains();
/// Puts the terrain on the brush, adding it to the palette if need be.
void takeUpTerrain(Workspace& workspace, const Terrain& terrain);
/// Goes through the palette, then the stock terrains that it lacks, and round to the wall again.
void takeUpNextTerrain(Workspace& workspace);

/// The palette: each terrain's name, colour and cost. The chosen row is what the brush paints.
class TerrainPanel : public Panel {
    Q_OBJECT

public:
    explicit TerrainPanel(Workspace& workspace);

protected:
    void refresh() override;

private:
    enum Column : std::uint8_t { NameColumn, CostColumn };

    void editTerrain(int id, const std::function<void(Terrain&)>& change);
    void takeTyped(const QTableWidgetItem* item);

    QTableWidget* table_ = new QTableWidget(0, 2);
    QPushButton* colour_;
    QPushButton* remove_;
    std::vector<Terrain> shown_;
};

} // namespace pathglass
