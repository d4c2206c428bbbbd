#include "widgets/text/homework_text.h"

#include "core/formats/input_error.h"
#include "widgets/text/refusal_text.h"
#include "widgets/text/wording.h"

namespace pathglass {
namespace {

QString listOf(SearchFeatures features) {
    QStringList names;
    for (std::size_t bit = 0; bit < features.size(); ++bit) {
        if (features[bit]) {
            names.append(featureText(kSearchFeatures[bit]));
        }
    }
    return listText(names);
}

QString sizeText(const HomeworkRequest& request) {
    return request.nodes ? Text::tr("graph of %1 nodes").arg(*request.nodes)
                         : Text::tr("map of %1 × %2 cells").arg(request.width).arg(request.height);
}

} // namespace

QString sheetNumber(int number) { return QString::number(number).rightJustified(3, u'0'); }

QStringList featureNames() { return {"tie", "improvement", "backtrack"}; }

QString featureText(SearchFeature feature) {
    return QStringList{Text::tr("a tie"), Text::tr("an improvement"),
                       Text::tr("a dead end")}[static_cast<int>(feature)];
}

std::optional<QString> homeworkRefusal(const HomeworkRequest& request) {
    const Settings& settings = request.settings;
    if (!settings.traits().elementary()) {
        return Text::tr("Homework is for the searches that go from neighbour to neighbour, such as A*, and %1 is not "
                        "one. A worksheet can be made of most others.")
            .arg(algorithmName(settings));
    }
    if (settings.smoothing != Smoothing::None || settings.fewestTurns || settings.maxSteps ||
        settings.rules.agentSize > 1 || settings.fault != Fault::None) {
        return Text::tr("Homework is a plain, whole search: it takes no smoothing, fewest turns, step limit, larger "
                        "agent or fault.");
    }
    const Traits& traits = settings.traits();
    if (request.needs[static_cast<std::size_t>(SearchFeature::Improvement)] &&
        (traits.depthFirst() || traits.key == SortKey::Moves)) {
        return Text::tr("%1 never looks for a cheaper way in, so no sheet can have an improvement.")
            .arg(algorithmName(settings));
    }
    return refusalText(settings, request.sampleWorld());
}

QString shortfallText(const HomeworkRequest& request, const Shortfall& shortfall) {
    const StepRange asked = request.stepRange();
    const StepRange seen = shortfall.stepsSeen;
    const QString size = sizeText(request);
    if (seen.most == 0) {
        return Text::tr("A %1 is too small for %2 steps. Ask for fewer steps or a larger size.")
            .arg(size)
            .arg(asked.least);
    }
    if (shortfall.made > 0) {
        return Text::tr("Only %1 of the %2 different sheets were found. Ask for fewer sheets or features, a wider "
                        "range of steps, or a larger size.")
            .arg(shortfall.made)
            .arg(request.count);
    }
    if (seen.most < asked.least || seen.least > asked.most) {
        return Text::tr("No %1 was found that takes %2 to %3 steps: those tried took from %4 to %5. Change the steps "
                        "or the size.")
            .arg(size)
            .arg(asked.least)
            .arg(asked.most)
            .arg(seen.least)
            .arg(seen.most);
    }
    if (shortfall.unseen.any()) {
        return Text::tr(
                   "No %1 was found on which this search has %2. Leave that out, or change the search or the size.")
            .arg(size, listOf(shortfall.unseen));
    }
    if (request.needs.none()) {
        return Text::tr("No %1 was found that takes %2 to %3 steps. Allow a wider range.")
            .arg(size)
            .arg(asked.least)
            .arg(asked.most);
    }
    return Text::tr("No %1 was found that has %2 in %3 to %4 steps. Allow more steps, or ask for less.")
        .arg(size, listOf(request.needs))
        .arg(asked.least)
        .arg(asked.most);
}

QString homeworkSummary(const HomeworkRequest& request, const QString& folder) {
    return Text::tr("Wrote homework %1 to %2 in %3. Hand out sheets.pdf, and keep keys.pdf and keys.csv.")
        .arg(sheetNumber(1), sheetNumber(request.count), folder);
}

QStringList orderNames(const Trace& trace) {
    QStringList names;
    for (int step = 1; step <= trace.lastStep(); ++step) {
        names.append(cellText(trace.search(), trace.step(step).node.cell));
    }
    return names;
}

QStringList pathNames(const Search& search) {
    QStringList names;
    for (const Cell cell : search.result.path) {
        names.append(cellText(search, cell));
    }
    return names;
}

} // namespace pathglass
