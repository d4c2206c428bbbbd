#include "widgets/text/refusal_text.h"

#include "core/formats/input_error.h"
#include "core/methods/guarantee.h"
#include "core/trace/record.h"
#include "widgets/text/wording.h"

namespace pathglass {
namespace {

QString unknownUnitText(const Settings& settings, const Grid& grid) {
    QStringList names;
    for (const UnitType& type : grid.unitTypes()) {
        names.append(Text::tr("“%1”").arg(QString::fromStdString(type.name)));
    }
    const QString asked = QString::fromStdString(settings.rules.unit);
    return names.isEmpty() ? Text::tr("There is no unit type “%1”: this map has none.").arg(asked)
                           : Text::tr("There is no unit type “%1”. This map has %2.").arg(asked, listText(names));
}

/// `cause` has a gap for what cannot serve the world: the algorithm, or else the smoothing.
QString plainWorldText(const Settings& settings, const QString& cause) {
    return methodOf(settings.algorithm).needs.plainWorld
               ? Text::tr("%1 A* works on every map.").arg(cause.arg(algorithmName(settings)))
               : Text::tr("%1 Turn it off.").arg(cause.arg(Text::tr("Smoothing")));
}

QStringList algorithmsOnGraphs(Settings settings) {
    QStringList names;
    for (const Algorithm algorithm : kAlgorithms) {
        settings.algorithm = algorithm;
        if (const Needs needs = methodOf(algorithm).needs; !needs.plainWorld && !needs.map) {
            names.append(algorithmName(settings));
        }
    }
    return names;
}

} // namespace

QString algorithmName(const Settings& settings) {
    return inTerms(settings, Text::tr(methodOf(settings.algorithm).label));
}

Settings settingsInUse(const Project& project, int searchIndex) {
    const Settings& asked = searchSettings(project, searchIndex);
    return project.query().isRange() ? rangeSettings(asked) : asked;
}

std::optional<QString> refusalText(const Project& project, int searchIndex) {
    return refusalText(settingsInUse(project, searchIndex), project.grid, project.query().goals().size());
}

std::optional<QString> refusalText(const Settings& settings, const Grid& grid, std::size_t goalCount) {
    const std::optional<Refusal> refusal = refusalOf(settings, grid, goalCount);
    if (!refusal) {
        return std::nullopt;
    }
    const QString name = algorithmName(settings);
    const QString straightLines =
        settings.traits().anyAngle() ? name : Text::tr("Smoothing by line of sight or funnel");
    switch (*refusal) {
    case Refusal::UnknownUnit: return unknownUnitText(settings, grid);
    case Refusal::LargeOnHexes:
        return Text::tr("On hexes an agent covers one cell, and this one is %1 across.")
            .arg(agentSizeOn(grid, settings.rules));
    case Refusal::NotSquare:
        return plainWorldText(settings, Text::tr("%1 needs square cells in straight rows and columns."));
    case Refusal::BarredMoves:
        return plainWorldText(settings, Text::tr("%1 cannot allow for thin walls or ledges, and this map has some."));
    case Refusal::Links: return plainWorldText(settings, Text::tr("%1 cannot allow for links, and this map has some."));
    case Refusal::SeveralGoals: return Text::tr("%1 needs a single goal. A* takes any number.").arg(name);
    case Refusal::TerrainCosts:
        return settings.traits().successors == Successors::JumpPoints
                   ? Text::tr("%1 needs plain ground: it jumps over cells without asking what they cost.").arg(name)
                   : Text::tr("%1 needs plain ground: it costs a line by its length alone.").arg(straightLines);
    case Refusal::FourMoves: return Text::tr("%1 needs 8 moves: its lines go at any angle.").arg(straightLines);
    case Refusal::ClassicCosts:
        return Text::tr("%1 needs exact costs: it costs a line by its true length.").arg(straightLines);
    case Refusal::CutCorners:
        return Text::tr("%1 needs the strict corner rule: its forced neighbours assume that no corner is cut.")
            .arg(name);
    case Refusal::InconsistentGuess:
        return Text::tr("%1 needs a guess that is sure never to fall by more than a move costs. Use the automatic "
                        "heuristic.")
            .arg(name);
    case Refusal::NotEuclidean:
        return Text::tr("%1 measures straight lines, so it needs the Euclidean or the automatic heuristic.").arg(name);
    case Refusal::StaleLandmarks:
        return Text::tr("%1 cannot use landmarks: an edit changes their costs, and with them every key it has kept.")
            .arg(name);
    case Refusal::Nearest:
        return inTerms(settings,
                       Text::tr("%1 cannot go to the nearest cell; A*, Dijkstra, breadth-first and greedy search can."))
            .arg(name);
    case Refusal::NotOnGraphs:
        return Text::tr("%1 needs a map of cells. The searches that take a graph are %2.")
            .arg(name, listText(algorithmsOnGraphs(settings)));
    case Refusal::HeuristicOnGraph:
        return Text::tr("This heuristic counts cells, and a graph has none. Use the automatic one, which is each "
                        "node's typed guess, or the straight line (Euclidean), or zero.");
    case Refusal::MapSettingOnGraph:
        return Text::tr("Smoothing, going to the nearest cell and preferring the fewest turns need a map. On a graph, "
                        "turn them off.");
    case Refusal::FewestTurns: break;
    }
    return Text::tr("%1 cannot prefer the fewest turns, which chooses among paths of grid moves.").arg(name);
}

} // namespace pathglass
