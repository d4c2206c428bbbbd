#include "core/formats/input_error.h"
#include "core/formats/source_file.h"
#include "widgets/export/deck.h"
#include "widgets/export/slide_layout.h"
#include "widgets/text/substitution.h"

#include <QHash>

#include <zip.h>

using namespace Qt::StringLiterals;

namespace pathglass {
namespace {

constexpr qint64 kSlideWidth = 12'192'000; // English Metric Units, 914,400 to the inch
constexpr int kSharpWidth = 2560;

using Values = QHash<QString, QString>;

/// A part from resources/pptx with each {name} filled in.
QByteArray fromTemplate(const QString& name, const Values& values = {}) {
    static const QRegularExpression blank(R"(\{(\w+)\})");
    const QString text = SourceFile::read(u":/pptx/%1.xml"_s.arg(name)).text();
    const auto valueOf = [&](const QRegularExpressionMatch& match) { return values.value(match.captured(1)); };
    return substituted(text, blank, valueOf).toUtf8();
}

QString escaped(const QString& text) { return xmlSafe(text).toHtmlEscaped(); }

/// An Open Packaging container: parts, their content types, and the relationships between them.
class Package {
public:
    /// Relationships are numbered rId1, rId2 and so on, in order; each is a type and a target.
    using Links = QList<std::pair<QString, QString>>;

    void add(const QString& name, const QString& type, const QByteArray& bytes, const Links& links = {}) {
        parts_.append({name, bytes});
        if (!type.isEmpty()) {
            overrides_ +=
                uR"(<Override PartName="/%1" ContentType="application/vnd.openxmlformats-officedocument.%2+xml"/>)"_s
                    .arg(name, type);
        }
        link(name, links);
    }

    void link(const QString& from, const Links& links) {
        QString entries;
        for (int id = 0; const auto& [type, target] : links) {
            entries +=
                uR"(<Relationship Id="rId%1" Type="http://schemas.openxmlformats.org/officeDocument/2006/relationships/%2" Target="%3"/>)"_s
                    .arg(QString::number(++id), type, target);
        }
        if (!links.isEmpty()) {
            parts_.append({QString(from).insert(from.lastIndexOf(u'/') + 1, "_rels/") + ".rels",
                           fromTemplate("relationships", {{"entries", entries}})});
        }
    }

    QByteArray zipped() {
        constexpr std::time_t kFixedTime = 946'728'000; // so that the same deck gives the same bytes
        parts_.prepend({"[Content_Types].xml", fromTemplate("content-types", {{"overrides", overrides_}})});
        const std::unique_ptr<zip_source_t, decltype(&zip_source_free)> memory(
            zip_source_buffer_create(nullptr, 0, 0, nullptr), zip_source_free);
        zip_source_keep(memory.get());
        zip_t* archive = zip_open_from_source(memory.get(), ZIP_TRUNCATE, nullptr);
        bool whole = archive != nullptr;
        for (const auto& [name, bytes] : std::as_const(parts_)) {
            const zip_int64_t index = whole ? zip_file_add(archive, qUtf8Printable(name),
                                                           zip_source_buffer(archive, bytes.data(), bytes.size(), 0), 0)
                                            : -1;
            whole = index >= 0 && zip_file_set_mtime(archive, index, kFixedTime, 0) == 0 &&
                    zip_set_file_compression(archive, index, name.endsWith(u".png") ? ZIP_CM_STORE : ZIP_CM_DEFLATE,
                                             0) == 0;
        }
        zip_stat_t stat;
        if (!whole || zip_close(archive) != 0 || zip_source_stat(memory.get(), &stat) != 0 ||
            zip_source_open(memory.get()) != 0) {
            throw std::bad_alloc();
        }
        QByteArray bytes(static_cast<qsizetype>(stat.size), Qt::Uninitialized);
        zip_source_read(memory.get(), bytes.data(), stat.size);
        zip_source_close(memory.get());
        return bytes;
    }

private:
    QList<std::pair<QString, QByteArray>> parts_;
    QString overrides_;
};

QString hexOf(const QColor& colour) { return colour.name().mid(1).toUpper(); }

/// Turns the measures of a slide's layout into those of the file.
struct Scale {
    double unit; ///< in English Metric Units

    QString length(double units) const { return QString::number(qRound64(units * unit)); }
    /// In hundredths of a point.
    QString points(double units) const { return QString::number(qRound(units * unit / 127)); }
    QString frame(const QRectF& box) const {
        return uR"(<a:xfrm><a:off x="%1" y="%2"/><a:ext cx="%3" cy="%4"/></a:xfrm>)"_s.arg(
            length(box.left()), length(box.top()), length(box.width()), length(box.height()));
    }
};

QString paragraphsOf(const TextBox& text, const Scale& scale, const Theme& theme) {
    QString xml;
    for (const TextBox::Item& item : text.items) {
        xml +=
            uR"(<a:p><a:pPr marL="%1" indent="%2"><a:lnSpc><a:spcPts val="%3"/></a:lnSpc><a:spcBef><a:spcPts val="%4"/></a:spcBef>%5</a:pPr>)"_s
                .arg(scale.length(item.bullet ? text.bulletIndent() : 0),
                     scale.length(item.bullet ? -text.bulletIndent() : 0), scale.points(lineHeightOf(text.type)),
                     scale.points(xml.isEmpty() ? 0 : text.paragraphGap()),
                     item.bullet ? uR"(<a:buChar char="•"/>)"_s : u"<a:buNone/>"_s);
        for (const TextRun& run : item.paragraph.phrase()) {
            // Plain ink follows the deck's theme, should the user give it another.
            const QString colour = run.colour == theme.ink ? uR"(<a:schemeClr val="tx1"/>)"_s
                                                           : uR"(<a:srgbClr val="%1"/>)"_s.arg(hexOf(run.colour));
            xml +=
                uR"(<a:r><a:rPr sz="%1" b="%2"><a:solidFill>%3</a:solidFill><a:latin typeface="+mn-lt"/></a:rPr><a:t>%4</a:t></a:r>)"_s
                    .arg(scale.points(text.type), QString::number(run.bold ? 1 : 0), colour, escaped(run.text));
        }
        xml += "</a:p>";
    }
    return xml;
}

/// A box with a line from its edge to what it is about.
QString calloutOf(const Bubble& bubble, int id, const Scale& scale, const Theme& theme) {
    const QRectF& box = bubble.box;
    // Where the line from the centre leaves the box. One that would end inside it has no length.
    const QPointF away = bubble.about - box.center();
    const double reach = 2 * std::max(std::abs(away.x()) / box.width(), std::abs(away.y()) / box.height());
    const QPointF start = reach > 1 ? box.center() + away / reach : box.topLeft();
    const QPointF end = reach > 1 ? bubble.about : start;
    const auto share = [](double part, double whole) { return QString::number(qRound64(100'000 * part / whole)); };
    const TextBox text = TextBox::fitted(bubble.text, [&](const QString& line) { return Phrase{{line, theme.ink}}; },
                                         bubble.typeSize, bubble.typeSize, {box.width(), 1e6});
    return QString::fromUtf8(fromTemplate("callout", {{"id", QString::number(id)},
                                                      {"frame", scale.frame(box)},
                                                      {"startX", share(start.x() - box.left(), box.width())},
                                                      {"startY", share(start.y() - box.top(), box.height())},
                                                      {"endX", share(end.x() - box.left(), box.width())},
                                                      {"endY", share(end.y() - box.top(), box.height())},
                                                      {"colour", hexOf(bubble.colour)},
                                                      {"inset", scale.length(bubble.padding())},
                                                      {"paragraphs", paragraphsOf(text, scale, theme)}}));
}

/// The slide without the words that are shapes of their own, and its box in the layout.
std::pair<Drawing, QRectF> drawingUnder(const SlideContent& slide, const SlideLayout& layout,
                                        const PictureStyle& style) {
    const QRect box = layout.pictureBox();
    return {{box.size(), slide.title, slide.description(), style.backdrop == Backdrop::Transparent,
             [&layout, box](QPainter& painter) {
                 painter.translate(-box.topLeft());
                 layout.paint(painter, SlideLayout::Words::LeftOut);
             }},
            QRectF(QPointF(box.topLeft()) / layout.scale(), QSizeF(box.size()) / layout.scale())};
}

void addSlide(Package& package, int number, const SlideContent& slide, const PictureStyle& style) {
    const SlideLayout layout(slide, style);
    const Scale scale{kSlideWidth * layout.scale() / style.size.width()};
    const QString slidePart = u"slides/slide%1.xml"_s.arg(number);
    const QString notesPart = u"notesSlides/notesSlide%1.xml"_s.arg(number);
    Package::Links links{{"slideLayout", "../slideLayouts/slideLayout1.xml"}, {"notesSlide", "../" + notesPart}};
    QString shapes;
    const auto addWords = [&](const QString& name, const TextBox& text) {
        if (!text.items.isEmpty()) {
            shapes += QString::fromUtf8(fromTemplate(
                name, {{"frame", scale.frame(text.box)}, {"paragraphs", paragraphsOf(text, scale, style.theme())}}));
        }
    };
    addWords("title", layout.title());
    if (const auto [drawing, box] = drawingUnder(slide, layout, style); !box.isEmpty()) {
        const QString image = u"media/image%1"_s.arg(number);
        package.add("ppt/" + image + ".png", {}, pngOf(pictureOf(drawing)));
        package.add("ppt/" + image + ".svg", {}, svgOf(drawing));
        links += Package::Links{{"image", "../" + image + ".png"}, {"image", "../" + image + ".svg"}};
        shapes += QString::fromUtf8(
            fromTemplate("picture", {{"description", escaped(slide.description())}, {"frame", scale.frame(box)}}));
    }
    addWords("caption", layout.caption());
    for (int id = 4; const Bubble& bubble : layout.panes().bubbles(style.theme())) {
        shapes += calloutOf(bubble, ++id, scale, style.theme());
    }
    QString notes;
    for (const QString& line : slide.notes().split(u'\n')) {
        notes += uR"(<a:p><a:r><a:rPr sz="1200"/><a:t>%1</a:t></a:r></a:p>)"_s.arg(escaped(line));
    }
    package.add("ppt/" + slidePart, "presentationml.slide", fromTemplate("slide", {{"shapes", shapes}}), links);
    package.add("ppt/" + notesPart, "presentationml.notesSlide", fromTemplate("notes", {{"paragraphs", notes}}),
                {{"notesMaster", "../notesMasters/notesMaster1.xml"}, {"slide", "../" + slidePart}});
}

} // namespace

QByteArray pptxOf(int count, const SlideAt& slideAt, const PictureStyle& style) {
    style.check();
    const qint64 height =
        std::clamp<qint64>(kSlideWidth * style.size.height() / style.size.width(), 3'000'000, 24'000'000);
    PictureStyle picture = style;
    picture.size = QSizeF(kSlideWidth, static_cast<double>(height))
                       .scaled(std::max(kSharpWidth, style.size.width()), kLargestPictureSide, Qt::KeepAspectRatio)
                       .toSize();
    Values values{{"width", QString::number(kSlideWidth)},
                  {"height", QString::number(height)},
                  {"ink", hexOf(style.theme().ink)},
                  {"page", hexOf(style.theme().page)}};
    Package package;
    Package::Links links{{"slideMaster", "slideMasters/slideMaster1.xml"},
                         {"notesMaster", "notesMasters/notesMaster1.xml"},
                         {"theme", "theme/theme1.xml"},
                         {"presProps", "presProps.xml"}};
    for (int number = 1; number <= count; ++number) {
        addSlide(package, number, slideAt(number - 1), picture);
        links.append({"slide", u"slides/slide%1.xml"_s.arg(number)});
        values["slides"] += uR"(<p:sldId id="%1" r:id="rId%2"/>)"_s.arg(255 + number).arg(links.size());
    }
    package.link({}, {{"officeDocument", "ppt/presentation.xml"}});
    package.add("ppt/presentation.xml", "presentationml.presentation.main", fromTemplate("presentation", values),
                links);
    package.add("ppt/presProps.xml", "presentationml.presProps", fromTemplate("properties"));
    package.add("ppt/theme/theme1.xml", "theme", fromTemplate("theme", values));
    package.add("ppt/theme/theme2.xml", "theme", fromTemplate("theme", {{"ink", "000000"}, {"page", "FFFFFF"}}));
    package.add("ppt/slideMasters/slideMaster1.xml", "presentationml.slideMaster", fromTemplate("master", values),
                {{"slideLayout", "../slideLayouts/slideLayout1.xml"}, {"theme", "../theme/theme1.xml"}});
    package.add("ppt/slideLayouts/slideLayout1.xml", "presentationml.slideLayout", fromTemplate("layout"),
                {{"slideMaster", "../slideMasters/slideMaster1.xml"}});
    package.add("ppt/notesMasters/notesMaster1.xml", "presentationml.notesMaster", fromTemplate("notes-master"),
                {{"theme", "../theme/theme2.xml"}});
    return package.zipped();
}

} // namespace pathglass
