#include "widgets/export/deck.h"

#include "app/commands/command.h"
#include "app/commands/picture_options.h"
#include "widgets/export/web/web_file.h"
#include "widgets/export/worked_answer.h"
#include "widgets/export/worksheet.h"
#include "widgets/model/slides.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace pathglass {
namespace {

QList<Slide> slidesOption(const Invocation& invocation, SlideMaker& maker) {
    QList<Slide> slides = invocation.has("steps") ? QList{maker.plainSlide()} : maker.deckSlides();
    for (Slide& slide : slides) {
        applyLookOptions(invocation, slide);
    }
    if (invocation.has("steps")) {
        const Recordings& recordings = maker.recordingsOf(slides.first());
        const QRegularExpressionMatch range =
            QRegularExpression(R"(^(\d{1,9})-(\d{1,9}|last)$)").match(invocation.value("steps"));
        const int first = range.captured(1).toInt();
        const int last = range.captured(2) == u"last" ? lastStepOf(recordings) : range.captured(2).toInt();
        if (!range.hasMatch() || first > last || last > lastStepOf(recordings) || last - first >= kMostStepSlides) {
            throw InputError(Text::tr("--steps takes A-B, with at most %1 of the steps from 0 to %2")
                                 .arg(kMostStepSlides)
                                 .arg(lastStepOf(recordings)));
        }
        return slidesOfSteps(slides.first(), *recordings.front()->trace, first, last);
    }
    return slides;
}

} // namespace

Status runDeck(Invocation& invocation) {
    invocation.addOption({"worksheet"},
                         Text::tr("Write a printable worksheet as PDF, and its answers beside it as NAME-key.pdf"));
    invocation.addOption(
        {"answer"},
        Text::tr("Write the worked answer: the question, the table of steps, the search tree and the result"));
    invocation.addOption({"steps"}, Text::tr("Write a slide for each of these steps, in place of the storyboard"),
                         "A-B");
    addPictureOptions(invocation);
    const QString input = invocation.parse({"FILE"}).first();
    const QString output = invocation.value("output");
    if (std::ranges::count_if(QStringList{"worksheet", "answer", "steps"},
                              [&](const QString& name) { return invocation.has(name); }) > 1) {
        throw InputError(Text::tr("choose one of --worksheet, --answer and --steps"));
    }

    const Project project = invocation.loadQueryOrRange(input, output);
    SlideMaker maker = slideMakerOf(project);
    if (invocation.has("worksheet")) {
        const int pages = writeWorksheet(output, maker);
        invocation.report(
            {{"output", output}, {"key", answerKeyPath(output)}, {"slides", pages}},
            Text::tr("Wrote %1 and its key %2; pages: %3").arg(output, answerKeyPath(output), QString::number(pages)));
        return Status::Done;
    }
    ConsoleProgress progress(Text::tr("Drawing"));
    const Progress show = [&](int done, int total) { progress.update(done, total); };
    const PictureStyle style = styleOption(invocation, {});
    int slides = 0;
    if (invocation.has("answer")) {
        slides = writeWorkedAnswer(output, maker, 0, style, show);
    } else if (isWebPage(output)) {
        const WebBook book = webBookOf(maker, slidesOption(invocation, maker), QFileInfo(input).completeBaseName());
        writeFile(output, htmlOf(book, show));
        slides = static_cast<int>(book.pages.size());
    } else {
        const QList<Slide> deck = slidesOption(invocation, maker);
        const auto contentAt = [&](int index) {
            SlideContent content = maker.make(deck[index]);
            warnOfWhatIsLeftOut(content, style);
            return content;
        };
        slides = writeDeck(output, static_cast<int>(deck.size()), contentAt, style, show);
    }
    progress.clear();
    invocation.report({{"output", output}, {"slides", slides}},
                      Text::tr("Wrote %1; pages: %2").arg(output, QString::number(slides)));
    return Status::Done;
}

} // namespace pathglass
