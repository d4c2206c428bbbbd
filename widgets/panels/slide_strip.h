#pragma once

#include "widgets/model/workspace.h"

#include <QListWidget>
#include <QTimer>

namespace pathglass {

/// The storyboard as a column of thumbnails, to choose from, reorder and delete.
class SlideStrip : public QListWidget {
    Q_OBJECT

public:
    explicit SlideStrip(Workspace& workspace);

    /// The slide on show, or else the first; -1 if there is none.
    int chosen() const;
    void refresh();
    void moveChosen(int by) { moveSlide(chosen(), chosen() + by); }
    void removeChosen();

signals:
    void titleWanted();

protected:
    bool event(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    struct Thumbnail {
        Slide slide;
        QImage picture;
        QString title;
        bool momentIsGone = false;
    };

    void moveSlide(int from, int to);
    void drawThumbnails();
    void showThumbnails();

    Workspace& workspace_;
    std::optional<Project> asked_;
    std::optional<Project> drawnOn_; ///< the thumbnails' project, without its slides
    QList<Thumbnail> thumbnails_;
    QTimer settled_;
    LatestJob painter_;
};

} // namespace pathglass
