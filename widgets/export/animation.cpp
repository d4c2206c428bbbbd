#include "widgets/export/animation.h"

#include "core/formats/input_error.h"

namespace pathglass {

bool isAnimation(const QString& path) { return suffixOf(path) == u"gif" || suffixOf(path) == u"mp4"; }

void writeAnimation(const QString& path, SlideSource& maker, const Frame& frame, PictureStyle style, double seconds,
                    const Progress& progress) {
    constexpr double kSecondsToRead = 1;
    style.check();
    if (seconds < kShortestAnimation || seconds > kLongestAnimation) {
        throw InputError(
            Text::tr("an animation lasts from %1 to %2 seconds").arg(kShortestAnimation).arg(kLongestAnimation));
    }
    if (style.backdrop == Backdrop::Transparent) {
        throw InputError(Text::tr("an animation cannot be transparent"));
    }
    const int lastStep = maker.stepOf(frame);
    const int count = std::min(lastStep + 1, qRound(seconds * maker.picturesPerSecond()));
    const auto pictureAt = [&](int index) {
        Frame shown = frame;
        const bool last = index == count - 1;
        if (!last) {
            shown.moment = {.kind = Anchor::Kind::Step,
                            .step = static_cast<int>(qint64{lastStep} * index / (count - 1))};
        }
        Slide slide = maker.make(shown);
        // Sentences that flash by cannot be read, so only their room is kept. A run's only counts up.
        if (!last && frame.caption.isEmpty() && !slide.lanes.front().play && seconds / count < kSecondsToRead) {
            slide.caption = u" "_qs;
        }
        return pictureOf(slide, style);
    };
    (suffixOf(path) == u"gif" ? writeGif : writeMp4)(path, {style.size, count, seconds, pictureAt}, progress);
}

} // namespace pathglass
