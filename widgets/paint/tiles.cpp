#include "widgets/paint/tiles.h"

#include "core/threads/worker_pool.h"
#include "core/world/field.h"
#include "widgets/paint/per_thread.h"
#include "widgets/paint/stamp.h"
#include "widgets/paint/tile_raster.h"

#include <QPainterPath>

#include <map>

namespace pathglass {
namespace {

/// More shapes than this would make a vector file too large, so they go in as an image.
constexpr int kMostVectorShapes = 40'000;
/// In device pixels. Below this, a cell's shape cannot be seen.
constexpr double kSmallestSeenShape = 3;

QColor colourOf(QRgb pixel) { return QColor::fromRgba(qUnpremultiply(pixel)); }

template <typename Visit> void forEachRun(const QImage& image, Visit visit) {
    for (int y = 0; y < image.height(); ++y) {
        const auto* row = reinterpret_cast<const QRgb*>(image.constScanLine(y));
        for (int x = 0, first = 0; x < image.width(); ++x) {
            if (x + 1 == image.width() || row[x + 1] != row[x]) {
                visit(CellRect{first, y, x + 1 - first, 1}, row[x]);
                first = x + 1;
            }
        }
    }
}

/// From the pixels of an image that is spread over some cells.
QTransform spreading(const Viewport& view, QSize size, CellRect cells) {
    return QTransform(1.0 * cells.width / size.width(), 0, 0, 1.0 * cells.height / size.height(), cells.x, cells.y) *
           view.fromPlaces();
}

void paintSpread(const Surface& surface, const QImage& image, CellRect cells) {
    if (surface.view.layout.isOrthogonal()) {
        surface.painter.drawImage(surface.snapped(surface.view.rectOf(cells)), image);
        return;
    }
    surface.painter.save();
    surface.painter.setTransform(spreading(surface.view, image.size(), cells), true);
    surface.painter.drawImage(0, 0, image);
    surface.painter.restore();
}

void paintRaster(const Surface& surface, const QImage& colours, CellRect cells, const QColor& lines, double density) {
    const QRectF target = surface.snapped(surface.view.rectOf(cells) & surface.view.area);
    Viewport view = surface.view.zoomed(surface.view.cell * density, target.topLeft());
    view.origin -= target.topLeft();
    view.area = {{}, (target.size() * density).toSize()};
    if (!view.area.isEmpty()) {
        surface.painter.drawImage(target,
                                  rasterOfTiles(view, colours, cells, lines, std::max(1.0, std::floor(density))));
    }
}

/// One shape for each colour: that keeps the file short and leaves no seams within a colour.
void paintShapes(const Surface& surface, const QImage& colours, CellRect cells, bool staggered) {
    std::map<QRgb, QPainterPath> shapes;
    forEachRun(colours, [&](CellRect run, QRgb colour) {
        if (staggered) {
            shapes[colour].addPolygon(surface.view.outlineOf({cells.x + run.x, cells.y + run.y, run.width, 1}));
            shapes[colour].closeSubpath();
        } else {
            shapes[colour].addRect(run.x, run.y, run.width, run.height);
        }
    });
    surface.painter.save();
    surface.painter.setTransform(staggered ? QTransform() : spreading(surface.view, colours.size(), cells), true);
    for (auto& [colour, shape] : shapes) {
        shape.setFillRule(Qt::WindingFill);
        surface.painter.fillPath(shape, colourOf(colour));
    }
    surface.painter.restore();
}

void paintAsVectors(const Surface& surface, const QImage& colours, CellRect cells) {
    const double density = kVectorImageSide / std::max(surface.view.area.width(), surface.view.area.height());
    const bool staggered = !surface.view.layout.lattice().isSquare() &&
                           colours.size() == QSize(cells.width, cells.height) &&
                           surface.view.scale() * density >= kSmallestSeenShape;
    int shapes = 0;
    forEachRun(colours, [&](CellRect run, QRgb) { shapes += staggered ? run.width : 1; });
    if (shapes <= kMostVectorShapes) {
        paintShapes(surface, colours, cells, staggered);
    } else if (staggered) {
        paintRaster(surface, colours, cells, Qt::transparent, density);
    } else {
        // Viewers blur an image that they enlarge, so it is enlarged here.
        const int times = std::max(1, static_cast<int>(kVectorImageSide) / std::max(colours.width(), colours.height()));
        paintSpread(surface,
                    colours.scaled(colours.size() * times)
                        .convertToFormat(QImage::Format_Indexed8, Qt::ThresholdDither | Qt::AvoidDither),
                    cells);
    }
}

void ruleSquares(const Surface& surface, CellRect cells, const QColor& colour) {
    const QRectF all = surface.snapped(surface.view.rectOf(cells));
    const double width = std::max(1.0, std::floor(surface.density())) / surface.density();
    const auto ruleColumns = [&](QPainter& painter) {
        for (int x = cells.x + 1; x < cells.endX(); ++x) {
            const double left = surface.snapped(surface.view.pointOf(QPointF(x, 0))).x();
            painter.fillRect(QRectF(left, all.top(), width, all.height()), colour);
        }
    };
    if (surface.isVector() || colour.alpha() == 255) {
        ruleColumns(surface.painter);
    } else {
        // Blending a column of pixels is slow, so one row is ruled and then stretched down.
        QImage row = clearImage({qRound(all.width() * surface.density()), 1});
        QPainter painter(&row);
        painter.scale(surface.density(), 1);
        painter.translate(-all.topLeft());
        ruleColumns(painter);
        painter.end();
        surface.painter.drawImage(all, row);
    }
    for (int y = cells.y + 1; y < cells.endY(); ++y) {
        const double top = surface.snapped(surface.view.pointOf(QPointF(0, y))).y();
        surface.painter.fillRect(QRectF(all.left(), top, all.width(), width), colour);
    }
}

/// Each cell rules half of its sides, and its neighbours the rest.
void ruleSides(const Surface& surface, CellRect cells, const QColor& colour) {
    const QPolygonF half = surface.view.shape().first(surface.view.layout.lattice().sideCount() / 2 + 1);
    QPainterPath sides;
    forEachCell(cells, [&](Cell cell) { sides.addPolygon(half.translated(surface.view.centreOf(cell))); });
    surface.painter.strokePath(sides, QPen(colour, 1));
}

} // namespace

void inBands(QSize size, const std::function<void(int first, int end)>& fill) {
    constexpr int kPixelsWorthThreads = 300'000;
    constexpr int kBand = 16;
    if (size.width() * size.height() < kPixelsWorthThreads) {
        fill(0, size.height());
        return;
    }
    auto& pool = perThread<WorkerPool>();
    pool.run((size.height() + kBand - 1) / kBand, [&](std::size_t band, std::size_t /*thread*/) {
        const int first = static_cast<int>(band) * kBand;
        fill(first, std::min(first + kBand, size.height()));
    });
}

void paintTiles(const Surface& surface, const QImage& colours, CellRect cells, const QColor& lines) {
    const Viewport& view = surface.view;
    const bool orthogonal = view.layout.isOrthogonal();
    if (surface.isVector()) {
        paintAsVectors(surface, colours, cells);
    } else if (orthogonal ? view.cell < kSmallestShapedCell || colours.width() < cells.width
                          : view.scale() * surface.density() < kSmallestSeenShape) {
        paintSpread(surface, colours, cells);
    } else if (!orthogonal) {
        paintRaster(surface, colours, cells, lines, surface.density());
    } else {
        // Scaling an image this far would leave its edges a pixel or two off the grid lines.
        forEachRun(colours, [&](CellRect run, QRgb colour) {
            const QRectF rect = view.rectOf({cells.x + run.x, cells.y + run.y, run.width, 1});
            surface.painter.fillRect(surface.snapped(rect), colourOf(colour));
        });
    }
    if (lines.alpha() > 0 && orthogonal) {
        ruleSquares(surface, cells, lines);
    } else if (lines.alpha() > 0 && surface.isVector()) {
        ruleSides(surface, cells, lines);
    }
}

} // namespace pathglass
