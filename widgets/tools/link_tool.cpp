#include "widgets/tools/link_tool.h"

#include "core/edit/transform.h"
#include "core/formats/input_error.h"
#include "widgets/paint/glyphs.h"
#include "widgets/tools/drag_size.h"
#include "widgets/tools/link_dialog.h"

#include <QApplication>

namespace pathglass {
namespace {

void moveEnds(Document& document, const QString& name, Cell from, Cell to) {
    document.edit(name, [&](Project& project) {
        moveLinks(project.grid, project.grid.links().all(), [&](Cell cell) { return cell == from ? to : cell; });
    });
}

/// Puts `added` in place of `gone`, and of any others that go the same ways.
void replaceLinks(Document& document, const QString& name, const std::vector<Link>& gone,
                  const std::vector<Link>& added) {
    document.edit(name, [&](Project& project) {
        std::vector<Link> links(project.grid.links().begin(), project.grid.links().end());
        const auto replaced = [&](const Link& link) {
            const auto sameWay = [&](const Link& other) { return other.from == link.from && other.to == link.to; };
            return std::ranges::any_of(gone, sameWay) || std::ranges::any_of(added, sameWay);
        };
        // In the old one's place, because links are lettered in order.
        const auto place = std::ranges::find_if(links, replaced) - links.begin();
        std::erase_if(links, replaced);
        links.insert(links.begin() + place, added.begin(), added.end());
        project.grid.setLinks(links);
    });
}

class LinkTool : public DragTool {
public:
    using DragTool::DragTool;

    bool inHand() const override { return first_.has_value(); }
    QString dragSize() const override {
        return dragged() ? offsetText(dragged()->to.cell - dragged()->from) : QString();
    }

    void preview(const Surface& surface, const Pointer& hovered) const override {
        const Cell from = first_.value_or(dragged() ? dragged()->from : hovered.cell);
        surface.ring(from, surface.theme.accent, 2);
        if (from == hovered.cell || !grid().contains(hovered.cell)) {
            return;
        }
        const QLineF line(surface.view.centreOf(from), surface.view.centreOf(hovered.cell));
        const double head = std::clamp(surface.view.cell * 0.35, 8.0, 16.0);
        surface.ring(hovered.cell, surface.theme.accent, 2);
        surface.painter.setRenderHint(QPainter::Antialiasing);
        if (!first_ && grabs(from, hovered)) {
            surface.painter.setPen(roundPen(surface.theme.accent, 2, Qt::DotLine));
            surface.line(line);
            return;
        }
        drawArrow(surface.painter, line, surface.theme.accent, 2, head);
        if (choice().bothWays) {
            drawArrow(surface.painter, {line.p2(), line.p1()}, surface.theme.accent, 2, head);
        }
    }

private:
    /// Shift begins another link where one already ends.
    bool grabs(Cell cell, const Pointer& pointer) const {
        return endsLink(grid(), cell) && !pointer.modifiers.testFlag(Qt::ShiftModifier);
    }

    void finish(const Drag& drag) override {
        Document& document = workspace().document;
        const std::optional<Cell> first = std::exchange(first_, std::nullopt);
        const Cell from = first.value_or(drag.from);
        const Cell to = drag.to.cell;
        if (!grid().contains(from) || !grid().contains(to) || first == to) {
            return;
        }
        if (!first && grabs(from, drag.to)) {
            from == to ? editLinkAt(from) : moveEnds(document, Text::tr("Move a link's end"), from, to);
        } else if (from == to) {
            first_ = from;
            emit workspace().remark(Text::tr("Now choose where the link leads."));
        } else {
            replaceLinks(document, Text::tr("Add a link"), {},
                         linksOf({from, to, choice().linkCost}, choice().bothWays));
        }
    }

    void editLinkAt(Cell cell) {
        if (const std::optional<LinkEdit> edit =
                askAboutLink(QApplication::activeWindow(), workspace().project(), cell)) {
            replaceLinks(workspace().document,
                         edit->after.empty() ? Text::tr("Remove a link") : Text::tr("Change a link"), edit->before,
                         edit->after);
        }
    }

    std::optional<Cell> first_;
};

} // namespace

std::unique_ptr<Tool> makeLinkTool(Workspace& workspace, const ToolChoice& choice) {
    return std::make_unique<LinkTool>(workspace, choice);
}

bool endsLink(const Grid& grid, Cell cell) {
    return !grid.links().from(cell).empty() || !grid.links().into(cell).empty();
}

void removeLinksAt(Document& document, Cell cell) { moveEnds(document, Text::tr("Remove a link"), cell, kNowhere); }

} // namespace pathglass
