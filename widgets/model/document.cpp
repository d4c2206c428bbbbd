#include "widgets/model/document.h"

namespace pathglass {
namespace {

bool sameCells(const Grid& a, Grid b) {
    if (a.palette().size() < b.palette().size()) {
        return false;
    }
    b.setPalette(a.palette());
    return a == b;
}

} // namespace

Gesture newGesture() {
    static int count = 0;
    return static_cast<Gesture>(++count);
}

/// Holds the patch that crosses between before and after, whichever side the document is on.
class Document::PaintCommand : public QUndoCommand {
public:
    PaintCommand(Document& document, const QString& name, Patch patch, Gesture gesture)
        : QUndoCommand(name), document_(document), patch_(std::move(patch)), gesture_(gesture) {}

    void undo() override { redo(); }
    void redo() override {
        patch_ = patch_.applyTo(document_.project_.grid);
        emit document_.changed();
    }

    int id() const override { return gesture_ == Gesture::None ? -1 : 2 * static_cast<int>(gesture_); }
    bool mergeWith(const QUndoCommand* later) override {
        Patch merged = static_cast<const PaintCommand*>(later)->patch_;
        merged.append(patch_);
        patch_ = std::move(merged);
        return true;
    }

private:
    Document& document_;
    Patch patch_;
    Gesture gesture_;
};

/// Holds the project on the other side of the edit, without its cells if they are the same.
class Document::EditCommand : public QUndoCommand {
public:
    EditCommand(Document& document, const QString& name, Project after, Gesture gesture)
        : QUndoCommand(name), document_(document), other_(std::move(after)),
          keepsCells_(sameCells(other_.grid, document.grid())), gesture_(gesture) {}

    void undo() override { redo(); }
    void redo() override {
        Project& project = document_.project_;
        std::swap(project, other_);
        if (keepsCells_) {
            Grid paletteOnly;
            paletteOnly.setPalette(other_.grid.palette());
            other_.grid.setPalette(project.grid.palette());
            project.grid = std::exchange(other_.grid, paletteOnly);
        }
        emit document_.changed();
    }

    int id() const override { return gesture_ == Gesture::None ? -1 : 2 * static_cast<int>(gesture_) + 1; }
    bool mergeWith(const QUndoCommand* later) override {
        return !keepsCells_ || static_cast<const EditCommand*>(later)->keepsCells_;
    }

private:
    Document& document_;
    Project other_;
    bool keepsCells_;
    Gesture gesture_;
};

Document::Document(Project project) : project_(std::move(project)) {}

// A stack announces that it is clean as it is destroyed, to listeners that may be half gone.
Document::~Document() { history_.disconnect(); }

void Document::paint(const QString& name, const Patch& patch, Gesture gesture) {
    // Pushing a step that changes nothing would throw away what could be redone.
    const auto changes = [&](const CellRun& run) {
        return std::ranges::count(grid().row(run.y).subspan(run.x, run.length), run.terrain) != run.length;
    };
    if (std::ranges::any_of(patch.runs(), changes)) {
        history_.push(new PaintCommand(*this, name, patch, gesture));
    }
}

void Document::edit(const QString& name, const Change& change, Gesture gesture) {
    Project after = project_;
    change(after);
    if (after != project_) {
        history_.push(new EditCommand(*this, name, std::move(after), gesture));
    }
}

void Document::browse(const QString& name, const Change& change) {
    const bool wasClean = history_.isClean();
    edit(name, change);
    if (wasClean) {
        history_.setClean();
    }
}

} // namespace pathglass
