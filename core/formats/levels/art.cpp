#include "core/formats/levels/coverage.h"
#include "core/formats/levels/import.h"
#include "core/formats/levels/readers.h"

#include <QFileInfo>
#include <QPainter>

namespace pathglass {
namespace {

class ArtPainter {
public:
    ArtPainter(const Level& level, const LevelFrame& frame) {
        const auto pixels = [&](double wanted) {
            const int most = kMaxArtSide / std::max(frame.width, frame.height);
            return static_cast<int>(std::clamp<double>(std::round(wanted), 1, most));
        };
        cell_ = {pixels(frame.cell.width() * level.pixelsPerUnit.width()),
                 pixels(frame.cell.height() * level.pixelsPerUnit.height())};
        size_ = {frame.width * cell_.width(), frame.height * cell_.height()};
        toPixels_ = frame.toCells() * QTransform::fromScale(cell_.width(), cell_.height());
    }

    void paint(const QImage& picture) {
        begin();
        painter_.setTransform(toPixels_);
        painter_.setRenderHint(QPainter::SmoothPixmapTransform, toPixels_.m11() < 1);
        painter_.drawImage(0, 0, picture);
    }

    void paint(const LevelLayer& layer) {
        opacity_ = layer.opacity;
        paintStamps(layer);
        for (const Sprite& sprite : layer.sprites) {
            if (const QImage& image = imageOf(sprite); !image.isNull()) {
                begin();
                draw(painter_, sprite, image, toPixels_);
            }
        }
    }

    LevelArt finish() {
        if (painter_.isActive()) {
            painter_.end();
        }
        return art_;
    }

private:
    /// A stamp at the art's scale, so that placing it is a plain copy.
    struct Patch {
        QImage image;
        QPoint offset;
    };

    void begin() {
        if (art_.image.isNull()) {
            art_.image = QImage(size_, QImage::Format_ARGB32_Premultiplied);
            art_.image.fill(Qt::transparent);
            painter_.begin(&art_.image);
        }
        painter_.resetTransform();
        painter_.setOpacity(opacity_);
    }

    static QRect partOf(const Sprite& sprite, const QImage& image) {
        return sprite.part.isNull() ? image.rect() : sprite.part;
    }

    static void draw(QPainter& painter, const Sprite& sprite, const QImage& image, const QTransform& toPixels) {
        painter.setTransform(sprite.toLevel * toPixels);
        painter.drawImage(QPoint(), image, partOf(sprite, image));
    }

    const QImage& imageOf(const Sprite& sprite) {
        const auto [entry, isNew] = images_.try_emplace({sprite.image, sprite.transparent});
        QImage& image = entry->second;
        // The reader has already remarked on files that are missing.
        if (isNew && QFileInfo(sprite.image).isFile()) {
            try {
                image = decodeImage(SourceFile::read(sprite.image)).convertToFormat(QImage::Format_ARGB32);
            } catch (const InputError& error) {
                art_.remarks.append(Text::tr("A picture is not shown. %1.").arg(error.message()));
            }
            if (sprite.transparent && !image.isNull()) {
                std::ranges::replace(std::span(reinterpret_cast<QRgb*>(image.bits()), image.sizeInBytes() / 4),
                                     *sprite.transparent, QRgb{0});
            }
            image.convertTo(QImage::Format_ARGB32_Premultiplied);
        }
        return image;
    }

    Patch patchOf(const Stamp& stamp) {
        if (!stamp.sprite || imageOf(*stamp.sprite).isNull()) {
            return {};
        }
        constexpr int kReach = 64;
        const Sprite& sprite = *stamp.sprite;
        const QImage& image = imageOf(sprite);
        const QTransform scale = QTransform::fromScale(cell_.width(), cell_.height());
        const QRectF reach = scale.mapRect(QRectF(-kReach, -kReach, 2 * kReach, 2 * kReach)) &
                             QRectF(QPointF(-size_.width(), -size_.height()), size_ * 2);
        const QRect area =
            ((sprite.toLevel * scale).mapRect(QRectF({}, partOf(sprite, image).size())) & reach).toAlignedRect();
        Patch patch{QImage(area.size(), QImage::Format_ARGB32_Premultiplied), area.topLeft()};
        if (!patch.image.isNull()) {
            patch.image.fill(Qt::transparent);
            QPainter painter(&patch.image);
            draw(painter, sprite, image, scale * QTransform::fromTranslate(-area.x(), -area.y()));
        }
        return patch;
    }

    // Only Tiled's stamps have sprites, and there every layer has the level's frame.
    void paintStamps(const LevelLayer& layer) {
        std::vector<Patch> patches;
        std::ranges::transform(layer.stamps, std::back_inserter(patches),
                               [&](const Stamp& stamp) { return patchOf(stamp); });
        if (std::ranges::all_of(patches, [](const Patch& patch) { return patch.image.isNull(); })) {
            return;
        }
        begin();
        for (int y = 0; y < layer.frame.height; ++y) {
            for (int x = 0; x < layer.frame.width; ++x) {
                if (const Patch& patch = patches[layer.cells[y * layer.frame.width + x]]; !patch.image.isNull()) {
                    painter_.drawImage(QPoint(x * cell_.width(), y * cell_.height()) + patch.offset, patch.image);
                }
            }
        }
    }

    QSize cell_;
    QSize size_;
    QTransform toPixels_;
    double opacity_ = 1;
    std::map<std::pair<QString, std::optional<QRgb>>, QImage> images_;
    LevelArt art_;
    QPainter painter_;
};

} // namespace

LevelArt paintArt(const Level& level, const ImportMapping& mapping) {
    ArtPainter painter(level, frameOf(level, mapping));
    if (level.raster) {
        painter.paint(level.raster->picture);
    }
    for (const LevelLayer& layer : level.layers) {
        if (layer.opacity > 0) {
            painter.paint(layer);
        }
    }
    return painter.finish();
}

} // namespace pathglass
