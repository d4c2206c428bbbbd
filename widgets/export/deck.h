#pragma once

#include "widgets/export/picture.h"

namespace pathglass {

using SlideAt = std::function<SlideContent(int index)>;

/// A PPTX, a PDF, or for NAME.png and NAME.svg the series NAME-01, NAME-02 and so on.
/// Returns the number of slides. Throws InputError, and leaves no partial file.
int writeDeck(const QString& path, SlideMaker& maker, const PictureStyle& style, const Progress& progress);
int writeDeck(const QString& path, int count, const SlideAt& contentAt, const PictureStyle& style,
              const Progress& progress);

/// The file of a series that holds slide `index`, from 0.
QString numberedPath(const QString& path, int index, int count);

QByteArray pptxOf(int count, const SlideAt& slideAt, const PictureStyle& style);

} // namespace pathglass
