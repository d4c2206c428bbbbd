#pragma once

#include "widgets/controls/panel.h"

#include <QTreeWidget>

namespace pathglass {

/// What stands on the map: its start and goals, a level's objects, links and notes. Of a graph, its nodes.
class ObjectsPanel : public Panel {
    Q_OBJECT

public:
    explicit ObjectsPanel(Workspace& workspace);

    struct Row {
        QString picture;
        QString name;
        QString role;
        Cell cell;

        friend bool operator==(const Row&, const Row&) = default;
    };

protected:
    void refresh() override;

private:
    QTreeWidget* list_ = new QTreeWidget;
    QList<Row> rows_;
};

} // namespace pathglass
