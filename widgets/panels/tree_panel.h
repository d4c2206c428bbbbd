#pragma once

#include "widgets/controls/panel.h"
#include "widgets/paint/tree_layout.h"

#include <QAction>

namespace pathglass {

/// The search tree. A click chooses a node and unfolds the tree around it, and a double click goes to its step.
class TreePanel : public Panel {
    Q_OBJECT

public:
    explicit TreePanel(Workspace& workspace);

    QSize sizeHint() const override { return {440, 440}; }
    /// The nodes on show.
    std::vector<TreeBox> boxes() const;

protected:
    void refresh() override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void leaveEvent(QEvent* event) override;

private:
    Scene scene() const;
    QRectF treeArea() const { return QRectF(rect()).adjusted(8, 2, -8, -2); }
    std::optional<TreeNode> focus() const;
    std::optional<TreeNode> nodeAt(QPointF point) const;

    QAction* beaten_ = new QAction(tr("Beaten branches"), this);
    /// A cell may be in the tree many times, so the way into it that was clicked is kept, for as long as its moment is.
    std::optional<TreeNode> clicked_;
    std::weak_ptr<const Recording> clickedIn_;
    Moment clickedAt_;
};

} // namespace pathglass
