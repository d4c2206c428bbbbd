#include "widgets/export/picture.h"

#include "core/formats/input_error.h"
#include "core/formats/output_file.h"
#include "widgets/export/slide_layout.h"
#include "widgets/paint/clip.h"

#include <QBuffer>
#include <QFileInfo>
#include <QRegularExpression>
#include <QSvgGenerator>

namespace pathglass {
namespace {

QPageLayout pageOf(QSizeF points) {
    return {QPageSize(points, QPageSize::Point, {}, QPageSize::ExactMatch), QPageLayout::Portrait, {}};
}

} // namespace

Drawing drawingOf(const SlideContent& slide, const PictureStyle& style) {
    style.check();
    const QRect shown = style.cropped ? SlideLayout(slide, style).cropping() : QRect({}, style.size);
    return {shown.size(), slide.title, slide.description(), style.backdrop == Backdrop::Transparent,
            [slide, style, shown](QPainter& painter) {
                painter.translate(-shown.topLeft());
                paintSlide(painter, slide, style);
                painter.translate(shown.topLeft());
            }};
}

QImage pictureOf(const Drawing& drawing) {
    QImage image(drawing.size, drawing.transparent ? QImage::Format_ARGB32_Premultiplied : QImage::Format_RGB32);
    image.fill(Qt::transparent);
    QPainter painter(&image);
    drawing.paint(painter);
    painter.end();
    return image;
}

QByteArray svgOf(const Drawing& drawing) {
    QBuffer buffer;
    QSvgGenerator generator;
    generator.setOutputDevice(&buffer);
    generator.setResolution(96);
    generator.setSize(drawing.size);
    generator.setViewBox(QRect({}, drawing.size));
    // The generator escapes drawn text but not these two, which are put in below.
    generator.setTitle("@");
    generator.setDescription("@");
    QPainter painter(&generator);
    drawing.paint(painter);
    painter.end();
    return xmlSafe(withClipPaths(QString::fromUtf8(buffer.data()))
                       .replace(R"(font-family="Inter")", R"(font-family="Inter, Helvetica, Arial, sans-serif")")
                       .replace(R"(font-family="DejaVu Sans Mono")",
                                R"(font-family="DejaVu Sans Mono, Menlo, Consolas, monospace")")
                       .replace("<desc>@<", "<desc>" + drawing.description.toHtmlEscaped() + u'<')
                       .replace("<title>@<", "<title>" + drawing.title.toHtmlEscaped() + u'<'))
        .toUtf8();
}

QByteArray pdfOf(const QString& title, QSizeF pageSize, const std::function<void(QPainter&, QPdfWriter&)>& paint) {
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    QPdfWriter writer(&buffer);
    writer.setTitle(title);
    writer.setCreator("Pathglass");
    writer.setResolution(72);
    writer.setPageLayout(pageOf(pageSize));
    QPainter painter(&writer);
    painter.setRenderHint(QPainter::LosslessImageRendering);
    paint(painter, writer);
    painter.end();
    return buffer.data();
}

QByteArray pdfOf(int count, const std::function<Drawing(int)>& pageAt) {
    const Drawing first = pageAt(0);
    // As wide as a slide program's page, whatever the size in pixels.
    const double scale = 960.0 / std::max(first.size.width(), first.size.height());
    return pdfOf(first.title, QSizeF(first.size) * scale, [&](QPainter& painter, QPdfWriter& writer) {
        painter.scale(scale, scale);
        first.paint(painter);
        for (int page = 1; page < count; ++page) {
            const Drawing drawing = pageAt(page);
            writer.setPageLayout(pageOf(QSizeF(drawing.size) * scale));
            writer.newPage();
            drawing.paint(painter);
        }
    });
}

QByteArray encodePicture(const QString& path, const Drawing& drawing) {
    const QString suffix = suffixOf(path);
    if (suffix == u"png") {
        return pngOf(pictureOf(drawing));
    }
    if (suffix == u"svg") {
        return svgOf(drawing);
    }
    if (suffix == u"pdf") {
        return pdfOf(1, [&](int) { return drawing; });
    }
    throw InputError(path, 0,
                     Text::tr("a picture's name must end in .png, .svg or .pdf, and an animation's in .gif or .mp4"));
}

QString suffixOf(const QString& path) { return QFileInfo(path).suffix().toLower(); }

QString xmlSafe(QString text) {
    static const QRegularExpression forbidden(R"([\x00-\x08\x0B\x0C\x0E-\x1F\x{FFFE}\x{FFFF}])");
    return text.remove(forbidden);
}

} // namespace pathglass
