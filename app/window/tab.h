#pragma once

#include "app/window/document_file.h"
#include "widgets/canvas/canvas_area.h"
#include "widgets/timeline/timeline.h"

#include <QSplitter>

namespace pathglass {

/// One open document: its map over its timeline.
class Tab : public QWidget {
    Q_OBJECT

public:
    Tab(Project project, Origin origin, Watched<ToolChoice>& tool);
    ~Tab() override;

    Canvas& canvas() { return canvases_->activeCanvas(); }
    Transport& transport() { return timeline_->transport(); }

    Workspace workspace;
    Toolbox toolbox;
    DocumentFile file;

private:
    QSplitter* splitter_ = new QSplitter(Qt::Vertical);
    CanvasArea* canvases_;
    Timeline* timeline_;
};

} // namespace pathglass
