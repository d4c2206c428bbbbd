#pragma once

#include "widgets/canvas/canvas.h"
#include "widgets/tools/field_editor.h"
#include "widgets/tools/toolbox.h"

namespace pathglass {

/// The map of one of a workspace's searches, which hands the mouse to the tools.
class ToolCanvas : public Canvas {
    Q_OBJECT

public:
    ToolCanvas(Workspace& workspace, Toolbox& toolbox, int searchIndex);

protected:
    bool leads() const override { return searchIndex_ == workspace_.activeSearch(); }
    void mousePressEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    bool viewportEvent(QEvent* event) override;

private:
    enum class Drag : std::uint8_t { None, Tool, MaybePan };

    /// The start or a goal, with the tool that moves it.
    struct End {
        Cell cell;
        ToolKind tool;
    };

    Pointer pointerAt(QPointF point, Qt::KeyboardModifiers modifiers) const;
    Pointer pointerOf(const QMouseEvent& event) const;
    bool onGraph() const { return workspace_.document.grid().graph() != nullptr; }
    /// A fitted view would shift under the pointer with every node that is added or moved.
    void holdView();
    void pressRight(const QMouseEvent& event);
    std::optional<End> endAt(QPointF point) const;

    Workspace& workspace_;
    Toolbox& toolbox_;
    int searchIndex_;
    Drag drag_ = Drag::None;
    QPointF pressPoint_;
    FieldEditor* editor_;
    std::optional<Camera> held_;
};

} // namespace pathglass
