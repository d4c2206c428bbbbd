#include "app/commands/picture_options.h"
#include "app/commands/result_json.h"
#include "widgets/export/animation.h"

namespace pathglass {
namespace {

Slide slideOption(const Invocation& invocation, SlideMaker& maker) {
    const Project& project = maker.project();
    Slide slide = maker.plainSlide();
    if (invocation.has("slide")) {
        const QList<Slide> slides = maker.deckSlides();
        slide = slides[invocation.integer("slide", 1, static_cast<int>(slides.size())) - 1];
    }
    applyLookOptions(invocation, slide);
    if (invocation.has("step")) {
        const Recordings& recordings = maker.recordingsOf(slide);
        slide.moment = anchorAt({stepOption(invocation, lastStepOf(recordings))}, recordings);
    }
    if (invocation.has("cell")) {
        slide.look.chosen = invocation.cell("cell", project.grid);
        if (!project.grid.contains(*slide.look.chosen)) {
            throw InputError(Text::tr("--cell is outside the map"));
        }
    }
    slide.title = invocation.has("title") ? invocation.value("title") : slide.title;
    slide.caption = invocation.has("caption") ? invocation.value("caption") : slide.caption;
    return slide;
}

} // namespace

Status runRender(Invocation& invocation) {
    invocation.addOption({"step"}, Text::tr("The step to draw, or to play up to (default: last)"), "N|last");
    invocation.addOption({"slide"}, Text::tr("Start from this slide of the deck, counted from 1"), "N");
    invocation.addOption({"cell"}, Text::tr("The cell to mark and to show in the inspector card"), "X,Y");
    invocation.addOption({"title"}, Text::tr("In place of the automatic title"), "text");
    invocation.addOption({"caption"}, Text::tr("In place of the narration"), "text");
    invocation.addOption({"seconds"}, Text::tr("How long an animation plays (default: 10)"), "N");
    addPictureOptions(invocation);
    const QString input = invocation.parse({"FILE"}).first();
    const QString output = invocation.value("output");

    const PictureStyle style =
        styleOption(invocation, {.size = isAnimation(output) ? QSize(1280, 720) : QSize(1920, 1080)});

    // A map that asks for no search at all is still worth a picture.
    const Project project = invocation.load(input, output).project;
    if (project.query().start || project.query().goal || isAnimation(output)) {
        checkQuery(project, input);
    }
    SlideMaker maker = slideMakerOf(project);
    const Slide slide = slideOption(invocation, maker);
    QSize size = style.size;
    if (isAnimation(output)) {
        ConsoleProgress progress(Text::tr("Drawing"));
        writeAnimation(output, maker, slide, style,
                       invocation.has("seconds") ? invocation.number("seconds", kShortestAnimation, kLongestAnimation)
                                                 : 10,
                       [&](int done, int total) { progress.update(done, total); });
    } else {
        const SlideContent content = maker.make(slide);
        const Drawing drawing = drawingOf(content, style);
        writeFile(output, encodePicture(output, drawing));
        warnOfWhatIsLeftOut(content, style);
        size = drawing.size;
    }
    invocation.report({{"output", output}, {"width", size.width()}, {"height", size.height()}},
                      Text::tr("Wrote %1").arg(output));
    return Status::Done;
}

} // namespace pathglass
