#include "widgets/export/slide_painter.h"

#include "core/formats/input_error.h"
#include "widgets/export/slide_layout.h"

namespace pathglass {

const QList<Choice>& slideKindChoices() {
    static const QList<Choice> all = labelled(slideKindNames(), {Text::tr("Search"), Text::tr("Close-up of the step"),
                                                                 Text::tr("Title slide"), Text::tr("Text slide")});
    return all;
}

const QList<Choice>& partChoices() {
    static const QList<Choice> all = labelled(
        partNames(), {Text::tr("Title"), Text::tr("Map"), Text::tr("Legend"), Text::tr("Caption"),
                      Text::tr("Inspector card"), Text::tr("Open list"), Text::tr("Pseudocode"), Text::tr("Chart"),
                      Text::tr("Figures"), Text::tr("Search tree"), Text::tr("Table of steps")});
    return all;
}

QString partsText(Parts parts) {
    QStringList labels;
    for (qsizetype i = 0; i < partChoices().size(); ++i) {
        if (parts.testFlag(partAt(i))) {
            labels.append(partChoices()[i].label);
        }
    }
    return listText(labels);
}

const QList<Choice>& backdropChoices() {
    static const QList<Choice> all{{"light", Text::tr("Light")},
                                   {"dark", Text::tr("Dark")},
                                   {"print", Text::tr("Greyscale, for print")},
                                   {"transparent", Text::tr("Transparent")}};
    return all;
}

const Theme& PictureStyle::theme() const {
    if (backdrop == Backdrop::Print) {
        return Theme::print();
    }
    return backdrop == Backdrop::Dark ? Theme::dark() : Theme::light();
}

void PictureStyle::check() const {
    if (std::min(size.width(), size.height()) < kSmallestPictureSide ||
        std::max(size.width(), size.height()) > kLargestPictureSide) {
        throw InputError(Text::tr("a picture's sides must be from %1 to %2 pixels, not %3 × %4")
                             .arg(kSmallestPictureSide)
                             .arg(kLargestPictureSide)
                             .arg(size.width())
                             .arg(size.height()));
    }
}

void paintSlide(QPainter& painter, const SlideContent& slide, const PictureStyle& style) {
    SlideLayout(slide, style).paint(painter);
}

QSize fittedSize(const SlideContent& slide, PictureStyle style) {
    // The words take the same room in any shape, so a few rounds of correcting the shape settle it.
    for (int round = 0; round < 6; ++round) {
        const SlideLayout layout(slide, style);
        const QRectF room = layout.mapRoom();
        const QRectF map = layout.panes().bounds();
        if (!room.isValid() || !map.isValid()) {
            break;
        }
        const double stretch = std::pow(room.height() * map.width() / (room.width() * map.height()), 0.4);
        const double area = 1.0 * style.size.width() * style.size.height();
        const double shape = std::clamp(stretch * stretch * style.size.width() / style.size.height(), 0.6, 3.5);
        style.size = QSize(qRound(std::sqrt(area * shape)), qRound(std::sqrt(area / shape)))
                         .boundedTo({kLargestPictureSide, kLargestPictureSide});
    }
    return style.size;
}

} // namespace pathglass
