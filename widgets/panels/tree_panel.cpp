#include "widgets/panels/tree_panel.h"

#include "widgets/paint/glyphs.h"
#include "widgets/paint/tree_painter.h"

#include <QMouseEvent>

namespace pathglass {
namespace {

constexpr double kSmallestType = 11;

} // namespace

TreePanel::TreePanel(Workspace& workspace) : Panel(workspace) {
    setAccessibleName(tr("Search tree"));
    setToolTip(tr("Click a node to choose it and unfold the tree around it. Double-click to go to its step."));
    setMinimumSize(160, 110);
    setMouseTracking(true);
    beaten_->setCheckable(true);
    beaten_->setToolTip(tr("Keep the branches that were beaten by another way in, or were over the bound"));
    addAction(beaten_);
    connect(beaten_, &QAction::toggled, this,
            [&workspace](bool kept) { workspace.look.update([kept](Look& look) { look.beatenBranches = kept; }); });
    watch(&workspace.hovered, &Notifier::changed);
}

Scene TreePanel::scene() const {
    Look look = *workspace().look;
    look.layers = Layer::Search;
    Scene shown(workspace().project(), workspace().snapshot(), look);
    shown.hovered = *workspace().hovered;
    return shown;
}

std::vector<TreeBox> TreePanel::boxes() const {
    const Scene shown = scene();
    return shown.snapshot ? treeLayoutOf(treeArea(), shown, kSmallestType, focus()).boxes() : std::vector<TreeBox>();
}

std::optional<TreeNode> TreePanel::focus() const {
    const SnapshotPtr snapshot = workspace().snapshot();
    const bool holds = clicked_ && snapshot && snapshot->recording == clickedIn_.lock() &&
                       snapshot->moment == clickedAt_ && workspace().look->chosen == clicked_->node.cell &&
                       (workspace().look->beatenBranches || !clicked_->isDiscarded());
    return holds ? clicked_ : std::nullopt;
}

std::optional<TreeNode> TreePanel::nodeAt(QPointF point) const {
    for (const TreeBox& box : boxes()) {
        // The count of what is folded, under the box, belongs to it.
        if (box.box.adjusted(0, 0, 0, box.folded > 0 ? box.box.height() / 2 : 0).contains(point)) {
            return box.node;
        }
    }
    return std::nullopt;
}

void TreePanel::refresh() {
    beaten_->setChecked(workspace().look->beatenBranches);
    update();
}

void TreePanel::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    const Theme& theme = Theme::ofApplication();
    const Scene shown = scene();
    painter.fillRect(rect(), theme.page);
    if (shown.snapshot && SearchTree(*shown.snapshot).current()) {
        paintSearchTree(painter, treeArea(), shown, theme, kSmallestType, focus());
    } else if (!workspace().searches.busy()) {
        drawLabel(painter, rect(), Qt::AlignHCenter, tr("No search, so no tree."), textFont(13), theme.faintInk);
    }
}

void TreePanel::mousePressEvent(QMouseEvent* event) {
    if (event->button() != Qt::LeftButton) {
        return;
    }
    clicked_ = nodeAt(event->position());
    if (!clicked_) {
        workspace().choose({});
        return;
    }
    clickedIn_ = workspace().recording();
    clickedAt_ = workspace().snapshot()->moment;
    workspace().reveal(clicked_->node.cell);
    update();
}

void TreePanel::mouseDoubleClickEvent(QMouseEvent* /*event*/) {
    // The first click may have moved the node from under the pointer.
    if (const std::optional<TreeNode> node = focus(); node && !workspace().settings().traits().incremental) {
        workspace().playhead.seek({node->taken > 0 ? node->taken : node->opened});
    }
}

void TreePanel::mouseMoveEvent(QMouseEvent* event) {
    const std::optional<TreeNode> node = nodeAt(event->position());
    setCursor(node ? Qt::PointingHandCursor : Qt::ArrowCursor);
    workspace().hovered.set(node ? std::optional(node->node.cell) : std::nullopt);
}

void TreePanel::leaveEvent(QEvent* /*event*/) { workspace().hovered.set({}); }

} // namespace pathglass
