#pragma once

#include "widgets/dialogs/room_question.h"
#include "widgets/export/slide_painter.h"
#include "widgets/paint/viewport.h"

#include <QDialog>
#include <QPushButton>
#include <QTimer>

namespace pathglass {

/// Full screen, in large type. A clicker's Page Up and Page Down turn the storyboard's pages or, where
/// there is none, the search's steps; the arrow keys always step. What is drawn on the map lasts until the page turns.
class Presenter : public QDialog {
    Q_OBJECT

public:
    Presenter(QWidget* parent, Workspace& workspace);

    const SlideContent& slide() const { return slide_; }
    /// Where each map's cells are, in the widget.
    std::vector<Viewport> maps() const;

    void done(int result) override;

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;

private:
    struct Drag {
        Viewport view; ///< as at the press, for the slide may be laid out anew under the pointer
        Cell last;
        bool movesEnd = false;
        TerrainId terrain = kWall;
        Gesture gesture = Gesture::None; ///< None until it leaves its first cell
    };

    void addBar();
    void showBar();
    void turn(int by);
    void toggle(Part part);
    void askOrReveal();
    void click(Cell cell);
    void dragTo(Cell cell);
    void putMapBack();
    bool isDrawnOn() const;
    /// Whether the map and the moment are those of the storyboard's slide.
    bool isOnPage() const;
    Slide slideToShow() const;
    void remakeSoon();
    void remake();
    PictureStyle pictureStyle() const;

    Workspace& workspace_;
    SlideContent slide_;
    bool stale_ = false;
    bool steady_ = false;
    Parts added_;
    Parts removed_;
    RoomQuestion question_;
    std::optional<Drag> drag_;
    std::optional<int> undoIndex_; ///< from before the first thing drawn
    QWidget* bar_ = nullptr;
    QList<std::pair<Part, QPushButton*>> toggles_;
    QTimer barTimer_;
};

} // namespace pathglass
