#pragma once

#include "widgets/export/slide.h"
#include "widgets/text/choices.h"

#include <QPainter>

namespace pathglass {

enum class Backdrop : std::uint8_t { Light, Dark, Print, Transparent };

/// In the order of the enumerators.
const QList<Choice>& slideKindChoices();
const QList<Choice>& partChoices();
const QList<Choice>& backdropChoices();
/// "Legend and Chart"
QString partsText(Parts parts);

constexpr int kSmallestPictureSide = 16;
constexpr int kLargestPictureSide = 8192;

/// Light or dark, as the window is.
inline Backdrop backdropOfApplication() {
    return &Theme::ofApplication() == &Theme::dark() ? Backdrop::Dark : Backdrop::Light;
}

struct PictureStyle {
    QSize size{1920, 1080};
    std::optional<Parts> parts{}; ///< in place of each slide's own
    Backdrop backdrop = Backdrop::Light;
    bool cropped = false; ///< the picture is only the map, without a margin
    bool steady = false;  ///< the map keeps its place from step to step

    const Theme& theme() const;
    /// Throws InputError unless the size is within the limits.
    void check() const;
};

/// Lays the slide out as for a 1280 by 720 screen and scales that to the style's size, so that its
/// type is as large at any resolution.
void paintSlide(QPainter& painter, const SlideContent& slide, const PictureStyle& style);

/// The size of about the style's area whose shape leaves no room unused around the map.
QSize fittedSize(const SlideContent& slide, PictureStyle style);

} // namespace pathglass
