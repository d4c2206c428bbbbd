#pragma once

#include "widgets/tools/selection_tools.h"

namespace pathglass {

struct ToolEntry {
    ToolKind kind;
    QString name;
    QString tip;
    QString icon;
    QString shortcut;
    std::unique_ptr<Tool> (*make)(Workspace&, const ToolChoice&);
};

/// In the order of ToolKind.
const QList<ToolEntry>& toolEntries();
/// What it does on this map or graph.
QString tipOf(const ToolEntry& entry, const Project& project);
/// Some tools are only for maps, and some only for graphs.
bool suits(ToolKind kind, const Grid& grid);

/// Hands a canvas's pointer to the right tool for one workspace.
class Toolbox : public QObject {
    Q_OBJECT

public:
    Toolbox(Workspace& workspace, Watched<ToolChoice>& choice);

    /// `instead` is the tool that drags what was pressed, if that is the start, a goal or a node.
    void press(const Pointer& pointer, std::optional<ToolKind> instead = {});
    /// Where the mouse is, whether or not it is pressed; nothing once it has left the canvas.
    void hover(const std::optional<Pointer>& pointer);
    void drag(const Pointer& pointer);
    void release(const Pointer& pointer);
    /// Drops what is in hand. Returns false if nothing was.
    bool cancel();
    void preview(const Surface& surface) const;
    /// What the badge beside the pointer says during a drag.
    QString dragSize() const { return pressed_ ? pressed_->dragSize() : QString(); }

    /// The pointer stands in for a chosen tool that does not suit the document.
    ToolKind kind() const {
        return suits(choice_->kind, workspace_.document.grid()) ? choice_->kind : ToolKind::Pointer;
    }
    /// With the plain pointer, a drag pans the view.
    bool dragPans() const { return kind() == ToolKind::Pointer && !pasted_; }
    bool grabsEnds() const {
        return kind() <= ToolKind::Eraser && !pasted_ && workspace_.document.grid().graph() == nullptr;
    }

    /// Throws InputError if its cells are of another shape.
    void beginPaste(Piece piece);
    /// Turns what is being pasted, or else the selection, or else the whole map.
    void turn(Turn turn);
    /// Remarks on why it cannot be done, if so.
    void work(const std::function<void()>& action);

signals:
    void typingWanted(const pathglass::TypedField& field);
    void previewChanged();
    /// "Why not this way?" was clicked on a wall of a linked level, which the level can explain.
    void wallAsked(pathglass::Cell cell);

private:
    void takeUpChoice();
    std::unique_ptr<Tool> toolOf(ToolKind wanted) const;
    void followNodes();
    void turnCells(Turn turn);

    Workspace& workspace_;
    Watched<ToolChoice>& choice_;
    std::shared_ptr<Tool> chosen_;
    std::shared_ptr<PasteTool> pasted_;
    std::shared_ptr<Tool> pressed_;
    std::optional<Cell> askedWall_;
    std::optional<Graph> graph_;     ///< as it was before the latest change
    std::optional<Pointer> pointer_; ///< the latest, of the mouse or the keyboard
};

} // namespace pathglass
