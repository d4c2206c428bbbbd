#include "app/commands/picture_options.h"

#include "widgets/model/level_art.h"

namespace pathglass {

void addPictureOptions(Invocation& invocation) {
    invocation.addOption({"o", "output"}, Text::tr("The file to write; its suffix names the format"), "OUT");
    invocation.addOption(
        {"size"},
        Text::tr("In pixels, up to %1 a side (default: 1920x1080; 1280x720 for an animation)").arg(kLargestPictureSide),
        "WxH");
    invocation.addOption({"theme"}, valuesOf(backdropChoices()).join(u", "), "value");
    invocation.addOption({"parts"},
                         Text::tr("What the picture holds, from: %1").arg(valuesOf(partChoices()).join(u',')), "list");
    invocation.addSearchOptions();
}

int flagsOption(const Invocation& invocation, const QString& option, const QList<Choice>& choices) {
    int flags = 0;
    for (const QString& name : invocation.value(option).split(u',', Qt::SkipEmptyParts)) {
        flags |= 1 << choiceIndex("--" + option, choices, name);
    }
    return flags;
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
    usual.check();
    return usual;
}

SlideMaker slideMakerOf(const Project& project) {
    return SlideMaker(project, project.level ? readLevelFiles(*project.level).art : nullptr);
}

} // namespace pathglass
