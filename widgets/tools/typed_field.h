#pragma once

#include "widgets/model/workspace.h"
#include "widgets/paint/viewport.h"

namespace pathglass {

/// Something on a map or graph that is typed where it stands.
struct TypedField {
    enum class Kind : std::uint8_t { Name, Guess, EdgeCost };

    Kind kind = Kind::Name;
    Cell cell{};                     ///< of a name or an H
    int edge = 0;                    ///< of a cost
    Gesture gesture = Gesture::None; ///< the edit that made the node or edge, with which typing is undone

    /// What it holds now; empty for a cell that has no typed H.
    QString text(const Grid& grid) const;
    QRectF box(const Viewport& view, const Grid& grid) const;
    /// Where Tab leads: from a name to its H, and otherwise to the next of the same kind. `step` is 1 or -1.
    std::optional<TypedField> beside(const Grid& grid, int step) const;
    /// Throws InputError, with the cause, if the text will not do.
    void write(Workspace& workspace, const QString& typed) const;
};

} // namespace pathglass
