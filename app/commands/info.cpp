#include "app/commands/result_json.h"
#include "core/document/own_edits.h"
#include "core/formats/graphs/graph_values.h"
#include "core/formats/native/native_world.h"
#include "widgets/text/numbers.h"
#include "widgets/text/own_edits_text.h"
#include "widgets/text/wording.h"

using namespace Qt::StringLiterals;

namespace pathglass {
namespace {

/// The same facts as JSON and as lines of text.
struct Description {
    QJsonObject json;
    QStringList lines;
    JsonWriter::Parts longLists{};

    /// The line is left out if there is nothing to say.
    void add(const QString& key, const QStringList& names, const QString& line) {
        json[key] = QJsonArray::fromStringList(names);
        if (!names.isEmpty()) {
            lines.append(line.arg(names.join(u", ")));
        }
    }
    void add(const QString& key, qint64 count, const QString& line) {
        json[key] = count;
        if (count > 0) {
            lines.append(line.arg(count));
        }
    }
};

QString cellsText(const Project& project) {
    const Lattice& lattice = project.grid.lattice();
    if (lattice.isHex()) {
        return lattice.axis == StaggerAxis::Y ? Text::tr("pointy hexes") : Text::tr("flat hexes");
    }
    if (!lattice.isSquare()) {
        return Text::tr("staggered diamonds");
    }
    return project.placement.isometric ? Text::tr("squares, seen as isometric") : QString();
}

Description descriptionOf(const Grid& grid) {
    const CostRange cellCosts = grid.costRange();
    return {{{"width", grid.width()},
             {"height", grid.height()},
             {"walls", grid.count(kWall)},
             {"cheapest", cellCostToNumber(cellCosts.cheapest)},
             {"dearest", cellCostToNumber(cellCosts.dearest)}},
            {Text::tr("Size: %1 × %2").arg(grid.width()).arg(grid.height()),
             Text::tr("Walls: %1").arg(grid.count(kWall)),
             Text::tr("Costs: %1 to %2").arg(cellCostText(cellCosts.cheapest), cellCostText(cellCosts.dearest))}};
}

Description descriptionOf(const Graph& graph) {
    const std::vector<Graph::Edge>& edges = graph.edges();
    Description about{{{"nodes", graph.size()}, {"edges", static_cast<int>(edges.size())}},
                      {Text::tr("Nodes: %1").arg(graph.size()), Text::tr("Edges: %1").arg(edges.size())}};
    about.add("one_way", std::ranges::count(edges, false, &Graph::Edge::bothWays), Text::tr("One-way edges: %1"));
    about.add("typed_h", graph.size() - std::ranges::count(graph.nodes(), 0, &Graph::Node::guess),
              Text::tr("Nodes with an H above 0: %1"));
    if (!edges.empty()) {
        const auto [cheapest, dearest] = std::ranges::minmax(edges, {}, &Graph::Edge::cost);
        about.json["cheapest"] = toDecimal(cheapest.cost);
        about.json["dearest"] = toDecimal(dearest.cost);
        about.lines.append(Text::tr("Costs: %1 to %2").arg(decimalText(cheapest.cost), decimalText(dearest.cost)));
    }
    return about;
}

void describeEnds(const Project& project, Description& about) {
    const Query& query = project.query();
    const Graph* graph = project.grid.graph();
    const auto endJson = [&](std::optional<Cell> end) {
        return end && graph != nullptr && graph->contains(*end) ? nameOf(graph->at(*end)) : toJson(end);
    };
    about.json["start"] = endJson(query.start);
    about.json["goal"] = endJson(query.goal);
    about.json["goals"] = arrayOf(query.goals(), endJson);
    QStringList goals;
    std::ranges::transform(query.goals(), std::back_inserter(goals),
                           [&](Cell cell) { return cellText(project, cell); });
    about.lines << Text::tr("Start: %1").arg(query.start ? cellText(project, *query.start) : Text::tr("none"))
                << (goals.size() > 1 ? Text::tr("Goals: %1") : Text::tr("Goal: %1"))
                       .arg(goals.isEmpty() ? Text::tr("none") : goals.join(u", "));
}

void describeWorld(const Project& project, Description& about) {
    const Grid& grid = project.grid;
    about.json["tiling"] = toJson(grid.lattice())["tiling"].toString("square");
    about.json["isometric"] = project.placement.isometric;
    if (const QString cells = cellsText(project); !cells.isEmpty()) {
        about.lines.append(Text::tr("Cells: %1").arg(cells));
    }
    const auto bothWays =
        std::ranges::count_if(grid.barredMoves(), [&](BarredMove move) { return grid.bars(move.to, move.from); });
    about.add("thin_walls", bothWays / 2, Text::tr("Thin walls: %1"));
    about.add("ledges", grid.barredCount() - bothWays, Text::tr("Ledges: %1"));
    about.add("links", std::ssize(grid.links().all()), Text::tr("Links, each one way: %1"));
    about.add("typed_h", std::ssize(grid.typedGuesses()), Text::tr("Cells with a typed H: %1"));
    QStringList units;
    for (const UnitType& type : grid.unitTypes()) {
        units.append(QString::fromStdString(type.name));
    }
    about.add("units", units, Text::tr("Unit types: %1"));
}

void describeLevel(const Project& project, bool listPainted, Description& about) {
    QStringList objects;
    for (const LevelObject& object : project.level->base.objects) {
        objects.append(object.name);
    }
    about.add("objects", objects, Text::tr("Objects: %1"));
    OwnEdits edits = ownEditsOf(project);
    about.add("painted", edits.cellCount(), Text::tr("Cells painted here: %1"));
    if (!listPainted) {
        return;
    }
    about.longLists["painted_cells"] = [own = std::move(edits), corner = project.level->corner](JsonWriter& json) {
        json.list(own.runs, [&](const PaintedRun& run) {
            const Cell first = run.first + corner;
            for (int x = first.x; x < first.x + run.length; ++x) {
                json.list([&] {
                    json.number(x);
                    json.number(first.y);
                    json.number(cellCostToNumber(own.palette[run.terrain].cellCost));
                });
            }
        });
    };
    for (const ListedOwnEdit& edit : listOwnEdits(project)) {
        about.lines.append(u"  "_s + edit.text);
    }
}

} // namespace

Status runInfo(Invocation& invocation) {
    invocation.addOption({"painted"}, Text::tr("List what was drawn in this document over its linked level"));
    invocation.addImportOptions();
    const QString path = invocation.parse({"FILE"}).first();
    const Loaded loaded = invocation.load(path);
    const Project& project = loaded.project;
    const Query& query = project.query();
    const Graph* graph = project.grid.graph();
    Description about = graph != nullptr ? descriptionOf(*graph) : descriptionOf(project.grid);
    describeEnds(project, about);
    about.json["queries"] = project.queries.size();
    if (query.isRange()) {
        about.json["budget"] = *query.budget;
        about.lines.append(Text::tr("Movement range: %1").arg(*query.budget));
    }
    if (project.queries.size() > 1) {
        about.lines.append(Text::tr("Queries: %1").arg(project.queries.size()));
    }
    if (graph == nullptr) {
        describeWorld(project, about);
    }
    about.add("layers", loaded.layers, Text::tr("Layers: %1"));
    about.add("levels", loaded.levels, Text::tr("Levels: %1"));
    if (project.level) {
        describeLevel(project, invocation.has("painted"), about);
    } else if (invocation.has("painted")) {
        throw InputError(path, 0, Text::tr("--painted needs a document that is linked to a level"));
    }
    invocation.has("json") ? printJson(about.json, about.longLists) : print(about.lines.join(u'\n'));
    return Status::Done;
}

} // namespace pathglass
