#pragma once

#include "app/window/document_file.h"
#include "app/window/layout_parts.h"
#include "widgets/canvas/canvas_area.h"
#include "widgets/play/play_view.h"

#include <QPointer>

namespace pathglass {

/// One open document: its map over its timeline, with either its search or its units, or else a layout's own centre.
class Tab : public QWidget {
    Q_OBJECT

public:
    Tab(Project project, Origin origin, Watched<ToolChoice>& tool);
    ~Tab() override;

    Mode mode() const { return play_ ? Mode::Play : Mode::Search; }
    /// Units do not walk graphs.
    bool canPlay() const { return workspace.document.grid().graph() == nullptr; }
    void setMode(Mode mode);
    /// Only in play mode.
    PlaySession& session() { return play_->session; }

    LayoutKind layoutKind() const { return play_ ? LayoutKind::Play : kind_; }
    /// The layout that leaving play mode goes back to.
    LayoutKind restingLayout() const { return kind_; }
    void switchTo(LayoutKind kind);
    /// Shows this in place of the map and timeline, or them again if it is null.
    void showCentre(QWidget* centre);

    /// Stands in for the Search layout until it is given back, and deletes the widgets of any earlier one.
    void takeOver(const Takeover& view);
    void giveBack();
    /// The body of the view that has taken over, or null.
    QWidget* takeover() const { return takeover_.body; }
    const Takeover& takeoverParts() const { return takeover_; }

    /// These three are of what is on show.
    ViewState& shown();
    Canvas& canvas();
    Transport& transport();

    Workspace workspace;
    Toolbox toolbox;
    DocumentFile file;
    QWidget shelf; ///< holds the tab's panels and toolbar controls while they are not on show

signals:
    /// Sent before a session that has been left goes, so that views of it can go first.
    void modeChanged();
    void layoutChanged();

private:
    /// Draw shows the finished path without the search's colours, and leaves the search as it found it.
    void setDrawing(bool drawing);
    template <typename Part> Part* partOfTakeover() const;

    CanvasArea* canvases_;
    Timeline* timeline_;
    QWidget* search_;
    std::unique_ptr<PlayView> play_;
    QPointer<QWidget> centre_;
    Takeover takeover_;
    LayoutKind kind_ = LayoutKind::Search;
    int playTick_ = 0; ///< where the run was left
    Moment momentBeforeDrawing_;
    bool searchShownBeforeDrawing_ = true;
};

} // namespace pathglass
