#pragma once

#include "widgets/controls/fitting.h"
#include "widgets/controls/panel.h"
#include "widgets/controls/segments.h"

#include <QCheckBox>
#include <QLabel>

namespace pathglass {

/// Draw's part of the toolbar: whom the path is for, and which layers are on show.
class DrawBar : public Panel {
    Q_OBJECT

public:
    /// The bar takes over `files` and `history`, and shows them first if there is room.
    DrawBar(Workspace& workspace, QList<QWidget*> files, QList<QWidget*> history);

protected:
    void refresh() override;
    void resizeEvent(QResizeEvent* /*event*/) override { refresh(); }

private:
    QCheckBox* addLayer(Layer layer, const QString& name, const QString& tip);

    QList<QWidget*> files_;
    QList<QWidget*> history_;
    QLabel* pathFor_;
    Segments* units_ = new Segments;
    std::vector<UnitType> listed_;
    QLabel* show_;
    QMap<Layer, QCheckBox*> layers_;
};

} // namespace pathglass
