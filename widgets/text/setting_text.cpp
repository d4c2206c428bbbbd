#include "widgets/text/setting_text.h"

#include "core/formats/input_error.h"
#include "core/methods/guarantee.h"

namespace pathglass {
namespace {

LabelledSetting labelledAs(const QString& name, const QString& label, const QString& help,
                           const QStringList& labels = {}) {
    const SettingField& field = settingField(name);
    return {field, label, help, labelled(field.values, labels), name == u"fault"};
}

QStringList algorithmLabels() {
    QStringList labels;
    for (const Algorithm algorithm : kAlgorithms) {
        labels.append(Text::tr(methodOf(algorithm).label));
    }
    return labels;
}

} // namespace

QString LabelledSetting::labelOf(const Settings& settings) const {
    const QString value = get(settings);
    const auto choice = std::ranges::find(choices, value, &Choice::value);
    return choice != choices.end() ? choice->label : value;
}

const QList<LabelledSetting>& labelledSettings() {
    static const QList<LabelledSetting> all{
        labelledAs("algorithm", Text::tr("Algorithm"), Text::tr("How the next cell is chosen"), algorithmLabels()),
        labelledAs("heuristic", Text::tr("Heuristic"), Text::tr("How the cost still to come (H) is guessed"),
                   {Text::tr("Automatic"), Text::tr("Manhattan"), Text::tr("Chebyshev"), Text::tr("Euclidean"),
                    Text::tr("Octile"), Text::tr("Zero"), Text::tr("Own formula"), Text::tr("Landmarks")}),
        labelledAs("formula", Text::tr("Formula"),
                   Text::tr("Your own heuristic: the distance in straight moves, from dx and dy")),
        labelledAs("weight", Text::tr("Weight"),
                   Text::tr("Multiplies H in A*; above 1, the path may not be a cheapest one")),
        labelledAs("moves", Text::tr("Moves"), Text::tr("With diagonal moves, or without"),
                   {Text::tr("8 ways"), Text::tr("4 ways")}),
        labelledAs("corners", Text::tr("Corners"), Text::tr("Whether a diagonal move may pass the corner of a wall"),
                   {Text::tr("Never cut"), Text::tr("Cut past one wall"), Text::tr("Cut between walls")}),
        labelledAs("costs", Text::tr("Costs"), Text::tr("The lengths of a straight and a diagonal move"),
                   {Text::tr("1 / √2"), Text::tr("10 / 14")}),
        labelledAs("ties", Text::tr("Ties"), Text::tr("Which cell goes first when the search ranks several alike"),
                   {Text::tr("Lower H, then newest"), Text::tr("Oldest"), Text::tr("Newest"),
                    Text::tr("Higher H, then newest"), Text::tr("By name, or by row"), Text::tr("By column")}),
        labelledAs("reopen", Text::tr("Reopen closed cells"),
                   Text::tr("Open a closed cell again when a cheaper way in is found")),
        labelledAs("nearest", Text::tr("Go to the nearest cell"),
                   Text::tr("When the goal cannot be reached, go as near to it as possible")),
        labelledAs("fewest-turns", Text::tr("Prefer the fewest turns"),
                   Text::tr("Of the equally cheap paths, take one that turns least")),
        labelledAs("smooth", Text::tr("Smoothing"), Text::tr("How the path is given fewer points once it is found"),
                   {Text::tr("None"), Text::tr("Drop points in line"), Text::tr("Line of sight"), Text::tr("Funnel")}),
        labelledAs("cluster-size", Text::tr("Cluster size"),
                   Text::tr("The side of HPA*'s clusters, in cells, or auto")),
        labelledAs("max-steps", Text::tr("Step limit"),
                   Text::tr("Stop after this many steps, with the best partial path if the search goes cell by cell")),
        labelledAs("agent-size", Text::tr("Agent size"), Text::tr("The agent is N × N cells, placed by its top left")),
        labelledAs("unit", Text::tr("Unit type"),
                   Text::tr("The unit type, with its own size and costs, that the path is for")),
        labelledAs(
            "order", Text::tr("Neighbour order"),
            Text::tr("The order of looking at neighbours, such as N,S,E,W; N is up, and any left out follow as usual")),
        labelledAs("alternate", Text::tr("Alternate the order"),
                   Text::tr("Reverse the neighbour order on the cells where x + y is even, for straighter paths")),
        labelledAs("goal-test", Text::tr("Goal test"),
                   Text::tr("Whether a textbook search ends when it takes the goal, or as soon as it opens it"),
                   {Text::tr("When taken"), Text::tr("When seen")}),
        labelledAs("count-goal", Text::tr("Count the goal"),
                   Text::tr("Count the step that takes the goal as an expansion")),
        labelledAs("cell-names", Text::tr("Cell names"),
                   Text::tr("How explanations and rulers name a cell; files and options keep x,y"),
                   {Text::tr("x, y"), Text::tr("Row, column"), Text::tr("A1"), Text::tr("x, y upwards")}),
        labelledAs("words", Text::tr("Words"), Text::tr("The terms that explanations use"),
                   {Text::tr("G, open list"), Text::tr("g(n), frontier")}),
        labelledAs("fault", Text::tr("Planted fault"),
                   Text::tr("A mistake for the search to make, for students to find"), settingField("fault").values),
    };
    Q_ASSERT(std::ranges::equal(all, settingFields(), {}, &SettingField::name, &SettingField::name));
    return all;
}

bool appliesOn(const LabelledSetting& field, const Grid& grid) {
    static const QStringList onlyOnMaps{"formula",      "moves",     "corners",      "costs",      "nearest",
                                        "fewest-turns", "smooth",    "cluster-size", "agent-size", "unit",
                                        "order",        "alternate", "cell-names"};
    return !field.hidden && (grid.graph() == nullptr || !onlyOnMaps.contains(field.name));
}

QList<Choice> choicesOn(const LabelledSetting& field, const Grid& grid) {
    QList<Choice> choices = field.choices;
    if (grid.graph() == nullptr) {
        return choices;
    }
    if (field.name == u"heuristic") {
        return {{"auto", Text::tr("Typed for each node")},
                {"euclidean", Text::tr("Straight line")},
                {"zero", Text::tr("Zero")}};
    }
    choices.removeIf([&](const Choice& choice) {
        Settings settings;
        field.set(settings, choice.value);
        return settings.ties == Ties::Column || refusalOf(settings, grid) == Refusal::NotOnGraphs;
    });
    for (Choice& choice : choices) {
        choice.label = choice.value == u"name" ? Text::tr("By name") : choice.label;
    }
    return choices;
}

const LabelledSetting& labelledSetting(const QString& name) {
    return labelledSettings()[&settingField(name) - settingFields().data()];
}

} // namespace pathglass
