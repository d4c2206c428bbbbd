#pragma once

#include "core/formats/output_file.h"
#include "widgets/export/slide_painter.h"

#include <QImage>
#include <QPdfWriter>

namespace pathglass {

/// Told after each unit of a long export. It may throw Cancelled.
using Progress = std::function<void(int done, int total)>;
struct Cancelled : std::exception {};

/// Anything that can be painted into a picture.
struct Drawing {
    QSize size;
    QString title;
    QString description; ///< for a reader who cannot see it
    bool transparent = false;
    std::function<void(QPainter&)> paint;
};

/// Everything here throws InputError, and leaves no partial file.
Drawing drawingOf(const SlideContent& slide, const PictureStyle& style);
QImage pictureOf(const Drawing& drawing);
inline QImage pictureOf(const SlideContent& slide, const PictureStyle& style) {
    return pictureOf(drawingOf(slide, style));
}
QByteArray svgOf(const Drawing& drawing);

/// A PDF whose painter counts in points of `pageSize`. `paint` calls newPage() between pages.
QByteArray pdfOf(const QString& title, QSizeF pageSize, const std::function<void(QPainter&, QPdfWriter&)>& paint);
/// A page for each drawing, all at the first one's scale.
QByteArray pdfOf(int count, const std::function<Drawing(int)>& pageAt);

/// PNG, SVG or PDF, by the path's suffix.
QByteArray encodePicture(const QString& path, const Drawing& drawing);

/// In lower case.
QString suffixOf(const QString& path);
/// Without the control characters that XML cannot hold.
QString xmlSafe(QString text);

} // namespace pathglass
