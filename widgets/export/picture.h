#pragma once

#include "widgets/export/slide_painter.h"

#include <QImage>
#include <QPdfWriter>

namespace pathglass {

/// Told after each unit of a long export. It may throw Cancelled.
using Progress = std::function<void(int done, int total)>;
struct Cancelled : std::exception {};

/// Everything here throws InputError, and leaves no partial file.
QImage pictureOf(const Slide& slide, const PictureStyle& style);
QByteArray pngOf(const QImage& image);
QByteArray svgOf(const Slide& slide, const PictureStyle& style);

/// A PDF whose painter counts in points of `pageSize`. `paint` calls newPage() between pages.
QByteArray pdfOf(const QString& title, QSizeF pageSize, const std::function<void(QPainter&, QPdfWriter&)>& paint);
/// A page for each slide.
QByteArray pdfOf(int count, const std::function<Slide(int)>& slideAt, const PictureStyle& style);

/// PNG, SVG or PDF, by the path's suffix.
void writePicture(const QString& path, const Slide& slide, const PictureStyle& style);

/// In lower case.
QString suffixOf(const QString& path);
/// Without the control characters that XML cannot hold.
QString xmlSafe(QString text);

} // namespace pathglass
