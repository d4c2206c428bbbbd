#include "core/formats/catalogue.h"
#include "tests/support/fixtures.h"
#include "widgets/export/animation.h"
#include "widgets/export/deck.h"
#include "widgets/export/slide_layout.h"
#include "widgets/export/worked_answer.h"

#include <QImageReader>
#include <QProcess>
#include <QStandardPaths>
#include <QXmlStreamReader>

using namespace pathglass;
using namespace Qt::StringLiterals;

namespace {

QString awkward() { return u"=中文 \"q\" <&> {title} %1"_s; }

void writePicture(const QString& path, const SlideContent& slide, const PictureStyle& style) {
    writeFile(path, encodePicture(path, drawingOf(slide, style)));
}

void silent(int /*done*/, int /*total*/) {}

SlideMaker exampleMaker() {
    Project project = load(":/examples/welcome.pathglass").project;
    project.slides = {{.title = awkward() + u'\x01',
                       .caption = u'-' + awkward(),
                       .moment = {.kind = Anchor::Kind::Step, .step = 61},
                       .settings = project.settings,
                       .annotations = {{Annotation::Kind::Callout, {12, 4}, {14, 1}, "Look <here>"}}},
                      {.moment = {.kind = Anchor::Kind::CellTaken, .cell = {7, 3}}}};
    return SlideMaker(project);
}

QString outputOf(const QString& program, const QStringList& arguments) {
    QProcess process;
    process.start(program, arguments);
    process.waitForFinished(-1);
    return process.exitCode() == 0 ? QString::fromUtf8(process.readAllStandardOutput()) : QString();
}

/// Each piece of text, and each value of `attribute`; "malformed" if the XML is.
QStringList textsOf(const QString& xml, const QString& attribute = {}) {
    QStringList texts;
    QXmlStreamReader reader(xml);
    for (QString text; !reader.atEnd(); reader.readNext()) {
        if (reader.isCharacters()) {
            text += reader.text();
        } else if (reader.isStartElement() || reader.isEndElement()) {
            texts << std::exchange(text, {}).trimmed() << reader.attributes().value(attribute).toString();
        }
    }
    texts.removeAll(QString());
    return reader.hasError() ? QStringList{"malformed"} : texts;
}

} // namespace

class ExportTest : public QObject {
    Q_OBJECT

private slots:
    void aPictureShowsTheMomentAtAnySize() {
        SlideMaker maker = exampleMaker();
        const SlideContent content = maker.make({.moment = {.kind = Anchor::Kind::Step, .step = 61},
                                                 .settings = maker.project().settings,
                                                 .look = {.layers = Layer::Search}});
        for (const QSize size : {QSize(3840, 2160), QSize(640, 360)}) {
            const QImage image = pictureOf(content, {size, Part::Map});
            const SlideLayout layout(content, {size, Part::Map});
            const auto colourAt = [&](Cell cell) {
                return image.pixelColor((layout.panes().views().front().centreOf(cell) * layout.scale()).toPoint());
            };
            QCOMPARE(image.size(), size);
            QCOMPARE(colourAt({7, 3}), Theme::light().wall);
            QCOMPARE(colourAt({5, 3}), Theme::light().closed[0]);
            QCOMPARE(colourAt({8, 3}), Theme::light().open[0]);
        }
    }

    void backdropsAreWhatTheySay() {
        SlideMaker maker = exampleMaker();
        const SlideContent content = maker.make(maker.plainSlide());
        const Parts all = Parts::fromInt((1 << partNames().size()) - 1);
        QVERIFY(pictureOf(content, {{1280, 720}, all, Backdrop::Print}).allGray());
        QCOMPARE(pictureOf(content, {{1280, 720}, all, Backdrop::Transparent}).pixelColor(1, 1).alpha(), 0);
        QCOMPARE(pictureOf(content, {{1280, 720}, all, Backdrop::Dark}).pixelColor(1, 1), Theme::dark().page);
        const SlideLayout fitted(content, {fittedSize(content, {})});
        const QSizeF unused = fitted.mapRoom().size() - fitted.panes().bounds().size();
        QVERIFY(unused.width() < 20 && unused.height() < 20);
    }

    void textStaysTextInSvgAndPdf() {
        SlideMaker maker = exampleMaker();
        const SlideContent content = maker.make(maker.project().slides.first());
        const QStringList texts = textsOf(QString::fromUtf8(svgOf(drawingOf(content, {}))));
        QVERIFY(texts.contains("168") && texts.contains(awkward()));
        VERIFY_CONTAINS(texts.join("").remove(' '), u'-' + awkward().remove(' '));
        const ScratchDir folder;
        writePicture(folder.filePath("-中 <&>.pdf"), content, {});
        const QString read = outputOf("pdftotext", {folder.filePath("-中 <&>.pdf"), "-"});
        QVERIFY(read.contains("168") && read.contains("中文") && read.contains("<&>"));
    }

    void aDeckIsAWholeOfficePackage() {
        const ScratchDir folder;
        SlideMaker maker = exampleMaker();
        const QString path = folder.filePath("deck.pptx");
        QCOMPARE(writeDeck(path, maker, {}, silent), 2);
        const QStringList parts = outputOf("unzip", {"-Z1", path}).split('\n', Qt::SkipEmptyParts);
        const auto read = [&](QString part) { return outputOf("unzip", {"-p", path, part.replace("[", "\\[")}); };
        const QStringList typed = textsOf(read("[Content_Types].xml"), "PartName");
        QCOMPARE(parts.size(), 25);
        QVERIFY(parts.contains("ppt/presProps.xml") && parts.contains("ppt/theme/theme2.xml"));
        for (const QString& part : parts.filter(".xml").mid(1)) {
            const QStringList targets = textsOf(read(part), "Target");
            QVERIFY2(!targets.contains("malformed") && (part.endsWith(".rels") || typed.contains('/' + part)),
                     qPrintable(part));
            for (const QString& target : part.endsWith(".rels") ? targets : QStringList()) {
                QVERIFY2(parts.contains(QDir::cleanPath(part + "/../../" + target)), qPrintable(target));
            }
        }
        const QStringList content = textsOf(read("ppt/slides/slide1.xml"), "descr");
        QCOMPARE(content,
                 QStringList({awkward(),
                              "A grid map of 16 by 9 cells. A*, Octile at step 61, with 36 cells open and 61 closed.",
                              u'-' + awkward(), "Look <here>"}));
        // Those words are the slide program's own, and so are not in the picture too.
        const QString vector = textsOf(read("ppt/media/image1.svg")).filter(QRegularExpression("^(?!=)")).join(u' ');
        QVERIFY(vector.contains("168") && !vector.contains("Look") && !vector.contains("中文"));
        QVERIFY(read("ppt/slides/slide1.xml").contains("svgBlip") && parts.contains("ppt/media/image1.png"));
        const QStringList notes = textsOf(read("ppt/notesSlides/notesSlide1.xml"));
        QCOMPARE(notes.first(), u'-' + awkward());
        VERIFY_CONTAINS(notes.last(), "Took (8, 6)");
        VERIFY_CONTAINS(read("ppt/notesSlides/notesSlide2.xml"), "no longer has the moment");
        writeDeck(folder.filePath("again.pptx"), maker, {}, silent);
        QVERIFY(folder.read("again.pptx") == folder.read("deck.pptx"));
    }

    void aCroppedPdfIsOnlyTheMap() {
        const ScratchDir folder;
        SlideMaker maker = exampleMaker();
        const SlideContent content = maker.make({.title = "Gone",
                                                 .settings = maker.project().settings,
                                                 .look = {.layers = kAllLayers & ~Layers(Layer::Rulers)}});
        writePicture(folder.filePath("a.pdf"), content, {.cropped = true});
        const QString read = outputOf("pdftotext", {folder.filePath("a.pdf"), "-"});
        QVERIFY(read.contains("168") && !read.contains("Gone") && !read.contains("Start"));
        const QImage image = pictureOf(content, {.backdrop = Backdrop::Transparent, .cropped = true});
        QVERIFY(std::abs(image.width() * 9.0 / 16 - image.height()) < 6);
        QVERIFY(image.pixelColor(5, 5).alpha() == 255 &&
                image.pixelColor(image.width() - 6, image.height() - 6).alpha() == 255);
        VERIFY_CONTAINS(errorOf([&] { writeDeck(folder.filePath("a.pptx"), maker, {.cropped = true}, silent); }),
                        "cannot be cropped");
    }

    void aGraphsNamesStayTextInEveryExport() {
        const QString name = u"<b>&%1中"_s;
        SlideMaker maker(parseGraph(uR"(digraph { S -> "%1" -> G; S -> G [cost=5] })"_s.arg(name).toUtf8()));
        const ScratchDir folder;
        const QList<Slide> slides = maker.deckSlides();
        const auto holdsName = [&](const QString& xml) { return textsOf(xml).join(QString()).contains(name); };
        for (const Slide& slide : slides) {
            QVERIFY(holdsName(QString::fromUtf8(svgOf(drawingOf(maker.make(slide), {})))));
        }
        QCOMPARE(maker.make({.moment = {.kind = Anchor::Kind::Step, .step = 1}}).title.left(6), "Step 1");
        writeDeck(folder.filePath("a.pdf"), maker, {}, silent);
        writeWorkedAnswer(folder.filePath("a.pptx"), maker, 0, {}, silent);
        VERIFY_CONTAINS(outputOf("pdftotext", {folder.filePath("a.pdf"), "-"}), "<b>&%1");
        for (const char* part : {"ppt/media/image2.svg", "ppt/media/image3.svg", "ppt/slides/slide4.xml"}) {
            QVERIFY2(holdsName(outputOf("unzip", {"-p", folder.filePath("a.pptx"), part})), part);
        }
        writeAnimation(folder.filePath("a.gif"), maker, maker.plainSlide(), {{640, 360}}, 1, silent);
        QCOMPARE(QImageReader(folder.filePath("a.gif")).imageCount(), 4);
    }

    void aSeriesKeepsNoFileOpenBetweenPictures() {
        const auto openFiles = [] { return QDir("/dev/fd").entryList(QDir::AllEntries | QDir::System).size(); };
        const ScratchDir folder;
        Project project = parseMap("S.G");
        project.slides.resize(30);
        SlideMaker maker(project);
        QList<qsizetype> counts;
        writeDeck(folder.filePath("a.png"), maker, {{64, 36}}, [&](int, int) { counts.append(openFiles()); });
        QCOMPARE(counts.last(), counts[2]);
        QCOMPARE(QDir(folder.path()).entryList(QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot).size(), 30);
    }

    void aGifLoopsAndSamplesALongSearch() {
        const ScratchDir folder;
        SlideMaker maker = exampleMaker();
        writeAnimation(folder.filePath("a.gif"), maker, maker.plainSlide(), {{640, 360}}, 1, silent);
        QImageReader reader(folder.filePath("a.gif"));
        QCOMPARE(reader.imageCount(), 20);
        QCOMPARE(reader.loopCount(), -1);
        const QImage first = reader.read();
        QCOMPARE(reader.nextImageDelay(), 50);
        QVERIFY(first.size() == QSize(640, 360) && reader.read() != first);
    }

    void anMp4NeedsFfmpeg() {
        const ScratchDir folder;
        SlideMaker maker = exampleMaker();
        const auto film = [&] {
            writeAnimation(folder.filePath("-a: b.mp4"), maker, maker.plainSlide(), {{321, 181}}, 1, silent);
        };
        const QByteArray path = qgetenv("PATH");
        qputenv("PATH", folder.path().toLocal8Bit());
        const QString complaint = errorOf(film);
        qputenv("PATH", path);
        VERIFY_CONTAINS(complaint, "needs ffmpeg");
        if (QStandardPaths::findExecutable("ffmpeg").isEmpty()) {
            QSKIP("ffmpeg is not installed, so no MP4 was made");
        }
        film();
        QVERIFY(QFile::exists(folder.filePath("-a: b.mp4")));
    }

    void anMp4NamesItsColoursAndHoldsItsLastPicture() {
        if (QStandardPaths::findExecutable("ffmpeg").isEmpty() || QStandardPaths::findExecutable("ffprobe").isEmpty()) {
            QSKIP("ffmpeg and ffprobe are not both installed");
        }
        const ScratchDir folder;
        const QString path = folder.filePath("a.mp4");
        const QColor last(0x1C, 0x9E, 0x4B);
        for (const auto& [count, seconds] : {std::pair(1, 0.5), std::pair(3, 10.0), std::pair(45, 1.5)}) {
            const auto pictureAt = [&, end = count - 1](int index) {
                QImage picture(64, 36, QImage::Format_RGB32);
                picture.fill(index == end ? last : Qt::white);
                return picture;
            };
            writeMp4(path, {{64, 36}, count, seconds, pictureAt}, silent);
            const QString facts = outputOf("ffprobe", {"-show_streams", path});
            for (const char* fact : {"codec_name=h264", "pix_fmt=yuv420p", "color_range=tv", "color_space=bt709",
                                     "color_transfer=bt709", "color_primaries=bt709"}) {
                VERIFY_CONTAINS(facts, fact);
            }
            VERIFY_CONTAINS(facts, "\nduration=" + QString::number(seconds + Film::kFinalPause, 'f', 3));
            outputOf("ffmpeg", {"-y", "-sseof", "-0.2", "-i", path, "-frames:v", "1", folder.filePath("last.png")});
            const QColor shown = QImage(folder.filePath("last.png")).pixelColor(20, 20);
            QVERIFY2(std::abs(shown.red() - last.red()) + std::abs(shown.green() - last.green()) +
                             std::abs(shown.blue() - last.blue()) <
                         10,
                     qPrintable(shown.name()));
        }
    }

    void aFailedOrCancelledExportHarmsNothing() {
        const ScratchDir folder;
        SlideMaker maker = exampleMaker();
        const Progress cancel = [](int done, int) {
            if (done > 0) {
                throw Cancelled{};
            }
        };
        const QStringList names{"a-01.png", "a.gif", "a.pdf", "a.pptx"};
        for (const QString& name : names) {
            folder.write(name, "old");
        }
        for (const char* name : {"a.png", "a.pdf", "a.pptx"}) {
            QVERIFY_THROWS_EXCEPTION(Cancelled, writeDeck(folder.filePath(name), maker, {{320, 180}}, cancel));
        }
        QVERIFY_THROWS_EXCEPTION(
            Cancelled, writeAnimation(folder.filePath("a.gif"), maker, maker.plainSlide(), {{320, 180}}, 1, cancel));
        const SlideContent content = maker.make(maker.plainSlide());
        VERIFY_CONTAINS(errorOf([&] { writePicture(folder.filePath("a-01.png"), content, {{100'000, 100'000}}); }),
                        "from 16 to 8192");
        VERIFY_CONTAINS(errorOf([&] { writePicture(folder.filePath("no/such.png"), content, {}); }),
                        "cannot be written");
        QCOMPARE(QDir(folder.path()).entryList(QDir::Files | QDir::Hidden), names);
        QVERIFY(std::ranges::all_of(names, [&](const QString& name) { return folder.read(name) == "old"; }));
    }
};

PATHGLASS_TEST(ExportTest, QApplication)
#include "export_test.moc"
