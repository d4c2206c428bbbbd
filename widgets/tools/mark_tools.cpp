#include "widgets/tools/mark_tools.h"

#include "core/formats/input_error.h"
#include "widgets/paint/annotations.h"
#include "widgets/text/numbers.h"
#include "widgets/tools/drag_size.h"

#include <QApplication>
#include <QInputDialog>

namespace pathglass {
namespace {

std::optional<QString> askForText(const QString& title, Cell cell, const QString& text) {
    bool accepted = false;
    const QString typed = QInputDialog::getText(
        QApplication::activeWindow(), title, Text::tr("Text for %1; leave it empty to remove it:").arg(cellText(cell)),
        QLineEdit::Normal, text, &accepted);
    return accepted ? std::optional(typed.trimmed()) : std::nullopt;
}

class NoteTool : public Tool {
public:
    using Tool::Tool;

    void release(const Pointer& pointer) override {
        const Cell cell = pointer.cell;
        const QList<Note> notes = workspace().project().notes;
        const auto old = std::ranges::find(notes, cell, &Note::cell);
        const auto text = grid().contains(cell)
                              ? askForText(Text::tr("Note"), cell, old != notes.end() ? old->text : QString())
                              : std::nullopt;
        if (text) {
            workspace().document.edit(Text::tr("Edit a note"), [&](Project& project) {
                project.notes.removeIf([&](const Note& note) { return note.cell == cell; });
                if (!text->isEmpty()) {
                    project.notes.append({cell, *text});
                }
            });
        }
    }
};

class AnnotationTool : public DragTool {
public:
    using DragTool::DragTool;

    void preview(const Surface& surface, const Pointer& /*hovered*/) const override {
        if (dragged()) {
            paintAnnotation(surface, {kind(), dragged()->from, dragged()->to.cell, u"…"_qs});
        }
    }

    QString dragSize() const override {
        if (!dragged() || kind() == Annotation::Kind::Callout) {
            return {};
        }
        return kind() == Annotation::Kind::Arrow ? offsetText(dragged()->to.cell - dragged()->from)
                                                 : boxSizeText({}, dragged()->from, dragged()->to.cell);
    }

private:
    Annotation::Kind kind() const {
        return static_cast<Annotation::Kind>(static_cast<int>(choice().kind) - static_cast<int>(ToolKind::Arrow));
    }

    void finish(const Drag& drag) override {
        if (!grid().contains(drag.from)) {
            return;
        }
        Annotation mark{
            kind(),
            drag.from,
            {std::clamp(drag.to.cell.x, 0, grid().width() - 1), std::clamp(drag.to.cell.y, 0, grid().height() - 1)}};
        const bool clicked = mark.from == mark.to;
        const int content = *workspace().slide;
        const QList<Annotation> marks =
            workspace().project().slides.value(content).annotations + workspace().project().annotations;
        const auto old = std::ranges::find_if(marks, [&](const Annotation& other) {
            return clicked && other.kind == mark.kind && CellRect::spanning(other.from, other.to).contains(mark.from);
        });
        bool keeps = old == marks.end() && (!clicked || mark.kind != Annotation::Kind::Arrow);
        if (mark.kind == Annotation::Kind::Callout) {
            mark = old != marks.end() ? *old : mark;
            mark.to.y -= mark.from == mark.to ? 1 : 0;
            const std::optional<QString> text = askForText(Text::tr("Callout"), mark.from, mark.text);
            if (!text) {
                return;
            }
            mark.text = *text;
            keeps = !text->isEmpty();
        }
        workspace().document.edit(Text::tr("Annotate"), [&](Project& project) {
            // A new mark belongs to the slide on show, and an old one stays where it was.
            const bool shared =
                content < 0 || (old != marks.end() && !project.slides[content].annotations.contains(*old));
            QList<Annotation>& own = shared ? project.annotations : project.slides[content].annotations;
            if (old != marks.end()) {
                own.removeOne(*old);
            }
            if (keeps) {
                own.append(mark);
            }
        });
    }
};

} // namespace

std::unique_ptr<Tool> makeMarkTool(Workspace& workspace, const ToolChoice& choice) {
    if (choice.kind == ToolKind::Note) {
        return std::make_unique<NoteTool>(workspace, choice);
    }
    return std::make_unique<AnnotationTool>(workspace, choice);
}

} // namespace pathglass
