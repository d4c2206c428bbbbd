#include "widgets/model/document.h"

namespace pathglass {
namespace {

/// Their terrains, barred moves and typed H, or their graphs.
bool sameCells(const Grid& a, const Grid& b) {
    if (a.graph() != nullptr && b.graph() != nullptr) {
        return *a.graph() == *b.graph();
    }
    bool same = a.bounds() == b.bounds() && a.lattice() == b.lattice() &&
                (&a.typedGuesses() == &b.typedGuesses() || a.typedGuesses() == b.typedGuesses());
    for (int y = 0; same && y < a.height(); ++y) {
        same = a.sharesRow(b, y) ||
               (std::ranges::equal(a.row(y), b.row(y)) && std::ranges::equal(a.barredRow(y), b.barredRow(y)));
    }
    return same;
}

/// The one stretch of a list of links that an edit replaces.
class LinkChange {
public:
    LinkChange() = default;
    LinkChange(std::span<const Link> before, std::span<const Link> after) {
        const auto [oldFirst, newFirst] = std::ranges::mismatch(before, after);
        const auto [oldLast, newLast] = std::mismatch(before.rbegin(), std::reverse_iterator(oldFirst), after.rbegin(),
                                                      std::reverse_iterator(newFirst));
        first_ = oldFirst - before.begin();
        count_ = oldLast.base() - oldFirst;
        links_.assign(newFirst, newLast.base());
    }

    bool empty() const { return count_ == 0 && links_.empty(); }

    /// Afterwards, this is the change that takes it back.
    void applyTo(Grid& grid) {
        if (!empty()) {
            std::vector<Link> all(grid.links().begin(), grid.links().end());
            const auto first = all.begin() + first_;
            std::vector<Link> replaced(first, first + count_);
            all.insert(all.erase(first, first + count_), links_.begin(), links_.end());
            grid.setLinks(all);
            count_ = std::ssize(std::exchange(links_, std::move(replaced)));
        }
    }

private:
    std::ptrdiff_t first_ = 0;
    std::ptrdiff_t count_ = 0;
    std::vector<Link> links_;
};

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

/// Holds the project on the other side of the edit, without its cells and links if the cells are the same.
class Document::EditCommand : public QUndoCommand {
public:
    EditCommand(Document& document, const QString& name, Project after, Gesture gesture)
        : QUndoCommand(name), document_(document), other_(std::move(after)),
          keepsCells_(sameCells(other_.grid, document.grid())), gesture_(gesture) {
        if (keepsCells_) {
            links_ = {document.grid().links().all(), other_.grid.links().all()};
        }
    }

    void undo() override { redo(); }
    void redo() override {
        Project& project = document_.project_;
        std::swap(project, other_);
        if (keepsCells_) {
            Grid cells = std::exchange(other_.grid, other_.grid.blank(1, 1));
            cells.setUnitTypes(project.grid.unitTypes());
            cells.setPalette(project.grid.palette());
            links_.applyTo(cells);
            project.grid = std::move(cells);
        }
        emit document_.changed();
    }

    int id() const override { return gesture_ == Gesture::None ? -1 : 2 * static_cast<int>(gesture_) + 1; }
    bool mergeWith(const QUndoCommand* later) override {
        const auto& next = *static_cast<const EditCommand*>(later);
        return !keepsCells_ || (next.keepsCells_ && next.links_.empty());
    }

private:
    Document& document_;
    Project other_;
    bool keepsCells_;
    LinkChange links_;
    Gesture gesture_;
};

Document::Document(Project project) : project_(std::move(project)) {}

// A stack announces that it is clean as it is destroyed, to listeners that may be half gone.
Document::~Document() { history_.disconnect(); }

void Document::paint(const QString& name, const Patch& patch, Gesture gesture) {
    // Pushing a step that changes nothing would throw away what could be redone.
    if (patch.changes(grid())) {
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
