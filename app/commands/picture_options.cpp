#include "app/commands/picture_options.h"

#include "widgets/export/slide_layout.h"
#include "widgets/model/level_art.h"
#include "widgets/text/setting_text.h"

namespace pathglass {
namespace {

/// A comma-separated option, as one bit for each of the choices that it names.
int flagsOption(const Invocation& invocation, const QString& option, const QList<Choice>& choices) {
    int flags = 0;
    for (const QString& name : invocation.value(option).split(u',', Qt::SkipEmptyParts)) {
        flags |= 1 << choiceIndex("--" + option, choices, name);
    }
    return flags;
}

} // namespace

void addPictureOptions(Invocation& invocation) {
    invocation.addOption({"o", "output"}, Text::tr("The file to write; its suffix names the format"), "OUT");
    invocation.addOption(
        {"size"},
        Text::tr("In pixels, up to %1 a side (default: 1920x1080; 1280x720 for an animation)").arg(kLargestPictureSide),
        "WxH");
    invocation.addOption({"theme"}, valuesOf(backdropChoices()).join(u", "), "value");
    invocation.addOption({"parts"},
                         Text::tr("What the picture holds, from: %1").arg(valuesOf(partChoices()).join(u',')), "list");
    invocation.addOption({"crop"}, Text::tr("Only the map, without a margin, as a figure for LaTeX"));
    invocation.addOption({"kind"}, Text::tr("The kind of slide: %1").arg(valuesOf(slideKindChoices()).join(u", ")),
                         "value");
    invocation.addOption(
        {"heat"}, Text::tr("What colours closed cells: %1").arg(valuesOf(colouringChoices()).join(u", ")), "value");
    invocation.addOption({"hide"}, Text::tr("Layers to leave out, from: %1").arg(valuesOf(layerChoices()).join(u',')),
                         "list");
    invocation.addOption(
        {"against"}, Text::tr("Compare with up to %1 other algorithms, under the same settings").arg(kMaxComparisons),
        "list");
    invocation.addSearchOptions();
}

PictureStyle styleOption(const Invocation& invocation, PictureStyle usual) {
    if (invocation.has("size")) {
        usual.size = invocation.size("size");
    }
    if (invocation.has("theme")) {
        usual.backdrop = static_cast<Backdrop>(choiceIndex("--theme", backdropChoices(), invocation.value("theme")));
    }
    if (invocation.has("parts")) {
        usual.parts = Parts::fromInt(flagsOption(invocation, "parts", partChoices()));
    }
    usual.cropped = invocation.has("crop");
    usual.check();
    return usual;
}

void applyLookOptions(const Invocation& invocation, Slide& slide) {
    if (invocation.has("kind")) {
        slide.kind = static_cast<SlideKind>(choiceIndex("--kind", slideKindChoices(), invocation.value("kind")));
    }
    if (invocation.has("against")) {
        const QStringList names = invocation.value("against").split(u',', Qt::SkipEmptyParts);
        if (names.size() > kMaxComparisons) {
            throw InputError(Text::tr("at most %1 searches can be compared with the first").arg(kMaxComparisons));
        }
        slide.searchIndex = 0;
        slide.comparisons.clear();
        for (const QString& name : names) {
            slide.comparisons.emplace_back(slide.settings).algorithm =
                kAlgorithms.at(choiceIndex("--against", labelledSetting("algorithm").choices, name));
        }
    }
    if (invocation.has("heat")) {
        slide.look.colouring =
            static_cast<Measure>(choiceIndex("--heat", colouringChoices(), invocation.value("heat")));
    }
    if (invocation.has("hide")) {
        slide.look.layers &= ~Layers::fromInt(flagsOption(invocation, "hide", layerChoices()));
    }
}

void warnOfWhatIsLeftOut(const SlideContent& slide, const PictureStyle& style) {
    const Parts asked = style.parts.value_or(slide.parts & ~(Parts(Part::Figures) | Part::Legend));
    if (const Parts lost = SlideLayout(slide, style).leftOut() & asked) {
        printError(Text::tr("“%1” has too little room for: %2").arg(slide.title, partsText(lost)));
    }
}

SlideMaker slideMakerOf(const Project& project) {
    return SlideMaker(project, project.level ? readLevelFiles(*project.level).art : nullptr);
}

} // namespace pathglass
