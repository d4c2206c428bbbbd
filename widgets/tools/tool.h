#pragma once

#include "widgets/model/workspace.h"
#include "widgets/paint/surface.h"
#include "widgets/tools/typed_field.h"

namespace pathglass {

enum class ToolKind : std::uint8_t {
    Pointer,
    Brush,
    Eraser,
    Line,
    Rectangle,
    Ellipse,
    Fill,
    Select,
    ThinWall,
    Ledge,
    Link,
    Start,
    Goal,
    AddGoal,
    Range,
    Picker,
    WhyNot,
    Note,
    Arrow,
    Highlight,
    Callout,
    Node,
    Edge,
    Guess,
};

constexpr int kLargestBrush = 256;

/// What is in the user's hand; every document shares it.
struct ToolChoice {
    ToolKind kind = ToolKind::Pointer;
    int size = 1;
    bool filled = true;
    bool bothWays = true; ///< for a new link or edge
    CellCost linkCost = kPlainToll;
    bool overWalls = true; ///< terrain may be painted over walls

    friend bool operator==(const ToolChoice&, const ToolChoice&) = default;
};

struct Pointer {
    Cell cell; ///< may be off the map
    Qt::KeyboardModifiers modifiers{};
    /// For the mouse, where it is in the canvas's `view`; the keyboard has only a cell.
    std::optional<QPointF> point{};
    Viewport view{};
};

/// Turns a press, drag and release into a change to the workspace.
class Tool {
public:
    Tool(Workspace& workspace, const ToolChoice& choice) : workspace_(workspace), choice_(choice) {}
    Tool(const Tool&) = delete;
    Tool& operator=(const Tool&) = delete;
    virtual ~Tool() = default;

    virtual void press(const Pointer& /*pointer*/) {}
    virtual void drag(const Pointer& /*pointer*/) {}
    virtual void release(const Pointer& /*pointer*/) {}
    /// What the tool would do, or is doing, with the pointer where it is.
    virtual void preview(const Surface& /*surface*/, const Pointer& /*hovered*/) const {}
    /// How large the drag in progress is, such as "3 × 2"; empty if there is nothing to say.
    virtual QString dragSize() const { return {}; }
    /// Whether it matters where in a cell the mouse is.
    virtual bool followsPoint() const { return false; }
    /// Whether it has been given one cell, and waits for a second.
    virtual bool inHand() const { return false; }
    /// What it has asked to have typed since this was last called.
    std::optional<TypedField> takeTyping() { return std::exchange(typing_, std::nullopt); }

protected:
    void type(const TypedField& field) { typing_ = field; }
    Workspace& workspace() const { return workspace_; }
    const ToolChoice& choice() const { return choice_; }
    const Grid& grid() const { return workspace_.document.grid(); }

private:
    Workspace& workspace_;
    ToolChoice choice_;
    std::optional<TypedField> typing_;
};

/// A tool that acts once, on release, on what lies between the press and there.
class DragTool : public Tool {
public:
    using Tool::Tool;

    void press(const Pointer& pointer) override { span_ = {pointer.cell, pointer}; }
    void drag(const Pointer& pointer) override { span_->to = pointer; }
    void release(const Pointer& pointer) override { finish({std::exchange(span_, std::nullopt)->from, pointer}); }

protected:
    struct Drag {
        Cell from;
        Pointer to;
    };

    virtual void finish(const Drag& drag) = 0;
    const std::optional<Drag>& dragged() const { return span_; }

private:
    std::optional<Drag> span_;
};

} // namespace pathglass
