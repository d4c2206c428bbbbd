#include "widgets/export/picture.h"

#include "core/formats/input_error.h"
#include "core/formats/output_file.h"

#include <QBuffer>
#include <QFileInfo>
#include <QRegularExpression>
#include <QSvgGenerator>

namespace pathglass {

QImage pictureOf(const Slide& slide, const PictureStyle& style) {
    style.check();
    QImage image(style.size,
                 style.backdrop == Backdrop::Transparent ? QImage::Format_ARGB32_Premultiplied : QImage::Format_RGB32);
    image.fill(Qt::transparent);
    QPainter painter(&image);
    paintSlide(painter, slide, style);
    painter.end();
    return image;
}

QByteArray pngOf(const QImage& image) {
    constexpr int kQuickCompression = 65; // Qt maps a higher "quality" to a lower zlib level
    QBuffer buffer;
    if (!image.save(&buffer, "PNG", kQuickCompression)) {
        throw InputError(Text::tr("there is not enough memory for the picture"));
    }
    return buffer.data();
}

QByteArray svgOf(const Slide& slide, const PictureStyle& style) {
    style.check();
    QBuffer buffer;
    QSvgGenerator generator;
    generator.setOutputDevice(&buffer);
    generator.setResolution(96);
    generator.setSize(style.size);
    generator.setViewBox(QRect({}, style.size));
    // The generator escapes drawn text but not these two, which are put in below.
    generator.setTitle("@");
    generator.setDescription("@");
    QPainter painter(&generator);
    paintSlide(painter, slide, style);
    painter.end();
    return xmlSafe(QString::fromUtf8(buffer.data())
                       .replace(R"(font-family="Inter")", R"(font-family="Inter, Helvetica, Arial, sans-serif")")
                       .replace(R"(font-family="DejaVu Sans Mono")",
                                R"(font-family="DejaVu Sans Mono, Menlo, Consolas, monospace")")
                       .replace("<desc>@<", "<desc>" + slide.description().toHtmlEscaped() + u'<')
                       .replace("<title>@<", "<title>" + slide.title.toHtmlEscaped() + u'<'))
        .toUtf8();
}

QByteArray pdfOf(const QString& title, QSizeF pageSize, const std::function<void(QPainter&, QPdfWriter&)>& paint) {
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    QPdfWriter writer(&buffer);
    writer.setTitle(title);
    writer.setCreator("Pathglass");
    writer.setResolution(72);
    writer.setPageLayout({QPageSize(pageSize, QPageSize::Point, {}, QPageSize::ExactMatch), QPageLayout::Portrait, {}});
    QPainter painter(&writer);
    painter.setRenderHint(QPainter::LosslessImageRendering);
    paint(painter, writer);
    painter.end();
    return buffer.data();
}

QByteArray pdfOf(int count, const std::function<Slide(int)>& slideAt, const PictureStyle& style) {
    style.check();
    // As wide as a slide program's page, whatever the size in pixels.
    const double scale = 960.0 / std::max(style.size.width(), style.size.height());
    const Slide first = slideAt(0);
    return pdfOf(first.title, QSizeF(style.size) * scale, [&](QPainter& painter, QPdfWriter& writer) {
        painter.scale(scale, scale);
        paintSlide(painter, first, style);
        for (int page = 1; page < count; ++page) {
            writer.newPage();
            paintSlide(painter, slideAt(page), style);
        }
    });
}

void writePicture(const QString& path, const Slide& slide, const PictureStyle& style) {
    const QString suffix = suffixOf(path);
    if (suffix == u"png") {
        writeFile(path, pngOf(pictureOf(slide, style)));
    } else if (suffix == u"svg") {
        writeFile(path, svgOf(slide, style));
    } else if (suffix == u"pdf") {
        writeFile(path, pdfOf(1, [&](int) { return slide; }, style));
    } else {
        throw InputError(
            path, 0, Text::tr("a picture's name must end in .png, .svg or .pdf, and an animation's in .gif or .mp4"));
    }
}

QString suffixOf(const QString& path) { return QFileInfo(path).suffix().toLower(); }

QString xmlSafe(QString text) {
    static const QRegularExpression forbidden(R"([\x00-\x08\x0B\x0C\x0E-\x1F\x{FFFE}\x{FFFF}])");
    return text.remove(forbidden);
}

} // namespace pathglass
