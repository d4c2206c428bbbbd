#include "core/formats/catalogue.h"
#include "core/formats/edit_list.h"
#include "core/formats/formula_parser.h"
#include "core/formats/logs/log_reader.h"
#include "core/formats/logs/marking.h"
#include "core/formats/native/native.h"
#include "core/load/load_world.h"
#include "core/search/solver.h"

#include <QFileInfo>

#include <nlohmann/json.hpp>

using namespace pathglass;

namespace {

constexpr int kMostCellsUsed = 10'000;

/// Nothing if the file is refused, as any may be.
std::optional<Project> projectOf(const SourceFile& file) {
    const QString suffix = QFileInfo(file.path).suffix();
    try {
        if (suffix == u"edits") {
            readEditList(file, {0, 0, 20, 20});
        } else if (suffix == u"formula") {
            parseFormula(file.text());
        }
        return formatOf(file).read(file).project;
    } catch (const InputError&) {
        return std::nullopt;
    }
}

/// The reader that games use has one way to refuse a value.
void loadAsGame(const QByteArray& text) {
    try {
        const LoadedWorld world = loadWorld(nlohmann::json::parse(text.toStdString(), nullptr, false));
        if (world.start && world.grid.width() * world.grid.height() <= kMostCellsUsed) {
            Solver(world.grid, {.rules = world.rules}).solve(*world.start, world.goals);
        }
    } catch (const std::invalid_argument&) {
        return;
    }
}

/// Any bytes must give a verdict and traces that can be read, on a map and on a graph.
void judge(const SourceFile& log) {
    for (const SourceFile& world : {SourceFile{"map.txt", "......\n.S.#3.\n...#..\n.3...G\n"},
                                    SourceFile{"graph.dot", "digraph { S [h=2] S->A [cost=2] S->B B->A A->G 7->G }"}}) {
        Project project = formatOf(world).read(world).project;
        if (const Graph* graph = project.grid.graph()) {
            project.query() = {.start = graph->find("S"), .goal = graph->find("G")};
        }
        looksLikeLog(log, project.grid.graph());
        if (const auto audit = markLog(project, log).audit) {
            if (const auto logged = tracesOf(*audit).logged; logged && logged->lastStep() != std::ssize(audit->cells)) {
                std::abort();
            }
        }
    }
}

} // namespace

/// An input is a file's path, by which its format and its companions are found, then a line end and its bytes.
/// Whatever is accepted must be fit to search, and to save and open again unchanged.
// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer's name
extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
    const QByteArray input(data, static_cast<qsizetype>(size));
    const qsizetype lineEnd = input.indexOf('\n');
    const QString path = QString::fromUtf8(input.left(lineEnd));
    if (path.endsWith(u".log")) {
        judge({path, input.mid(lineEnd + 1)});
        return 0;
    }
    if (path.endsWith(u".json")) {
        loadAsGame(input.mid(lineEnd + 1));
    }
    const std::optional<Project> project = projectOf({path, input.mid(lineEnd + 1)});
    if (!project || project->grid.width() * project->grid.height() > kMostCellsUsed) {
        return 0;
    }
    const QByteArray saved = writeNative(*project, path).bytes;
    const Project reopened = readNative({path, saved}).project;
    if (reopened.grid != project->grid) {
        std::abort();
    }
    if (const Query& query = project->query(); query.start && query.goal) {
        Solver(project->grid, project->settings).solve(*query.start, *query.goal);
    }
    return 0;
}
