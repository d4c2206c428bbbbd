#pragma once

#include "core/document/storyboard.h"
#include "widgets/model/overlay.h"
#include "widgets/model/playhead.h"
#include "widgets/model/watched.h"

#include <QImage>
#include <QRectF>

namespace pathglass {

/// What the canvases look at, in cells.
struct Camera {
    std::optional<CellRect> framed{}; ///< fitted to the canvas; the whole map if empty
    QPointF centre{};
    double cellPixels = 0; ///< above 0, the user has zoomed or panned, and this and `centre` hold

    friend bool operator==(const Camera&, const Camera&) = default;
};

/// How a map is being looked at: when, where and in what manner. It knows no document and no search,
/// and none of it is saved. Each mode of a tab has its own.
class ViewState : public QObject {
    Q_OBJECT

public:
    ViewState();

    void choose(std::optional<Cell> cell);
    /// Chooses the cell and brings it into view.
    void reveal(Cell cell);
    /// Follows a link in Markup.
    void follow(const QString& link);
    /// The cell that the views are about.
    virtual std::optional<Cell> inspected() const { return look->chosen; }

    /// Forgets whatever lies off a map of these bounds.
    void keepWithin(CellRect bounds);

    Playhead playhead;
    Watched<Look> look;
    Watched<Camera> camera;
    Watched<QRectF> inView;   ///< set by the active canvas
    Watched<QSizeF> viewSize; ///< of that canvas, in cell widths
    Watched<std::optional<Cell>> hovered;
    Watched<std::optional<CellRect>> selection;
    Watched<OverlayPtr> highlight; ///< a finding or a quiz's cell; it stands in for the explanation's
    Watched<std::shared_ptr<const QImage>> art;

signals:
    /// The playhead or the look has changed, or the map or search that they are about.
    void changed();
    void cellWanted(pathglass::CellRect cells);
    void cellClicked(pathglass::Cell cell);
    void lessonWanted(const QString& id);
    /// Something for the status bar.
    void remark(const QString& text);
};

} // namespace pathglass
