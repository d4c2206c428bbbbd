#include "core/formats/catalogue.h"
#include "core/formats/input_error.h"
#include "core/methods/guarantee.h"
#include "tests/benchmarks/bench.h"
#include "tests/support/fixtures.h"

#include <array>

using namespace Qt::StringLiterals;

namespace pathglass::bench {
namespace {

/// The second has ten times the cells.
constexpr std::array kSides{648, 2048};

/// The best of two runs of the whole program. MAP stands for the map of this side, OUT for a file beside it, and NEW
/// for an empty folder.
double millisecondsOf(const QString& command, const ScratchDir& folder, int side) {
    QStringList arguments = command.split(u' ');
    arguments.replaceInStrings(u"MAP"_s, folder.filePath(u"%1.pathglass"_s.arg(side)));
    arguments.replaceInStrings(u"OUT"_s, folder.filePath("out"));
    arguments.replaceInStrings(u"SIZE"_s, u"%1x%1"_s.arg(side));
    arguments.replaceInStrings(u"PROGRAM"_s, QCoreApplication::applicationDirPath() + "/../pathglass");
    const auto run = [&] {
        const ScratchDir empty;
        if (const Run ended = runProgram(QStringList(arguments).replaceInStrings(u"NEW"_s, empty.path()));
            ended.status != 0 && ended.status != 1) {
            throw InputError(command, 0, ended.err);
        }
    };
    return std::min(wallMilliseconds(run), wallMilliseconds(run));
}

void atMostFifteenfold(const QString& command, double usual, double large) {
    atMost(command.left(52), large / usual, 15, u"x, %1 to %2 ms"_s.arg(usual, 0, 'f', 0).arg(large, 0, 'f', 0));
}

/// The commands whose work grows with a count, and not with a map.
void measureCounts() {
    heading("The command line, with ten times the count");
    const ScratchDir folder;
    Project project = generatedCases(512, 200).first().project;
    for (const int count : {200, 2000}) {
        while (project.queries.size() < count) {
            project.queries += project.queries.first(200);
        }
        const QString path = folder.filePath(u"out%1.scen"_s.arg(count));
        save(encode(project, path), path);
    }
    for (const auto& [command, usual] :
         {std::pair(u"bench OUT%1.scen"_s, 200), std::pair(u"hunt -o OUT.txt --runs %1 -- PROGRAM solve"_s, 50),
          std::pair(u"homework NEW --count %1"_s, 20)}) {
        atMostFifteenfold(command.arg(usual), millisecondsOf(command.arg(usual), folder, 0),
                          millisecondsOf(command.arg(10 * usual), folder, 0));
    }
    note("course OUT, whose size is fixed", u"%1 ms"_s.arg(millisecondsOf("course OUT", folder, 0), 0, 'f', 0));
}

} // namespace

void runCommands(const Options& /*options*/) {
    QStringList commands{"info MAP",
                         "convert MAP OUT.tmx",
                         "check MAP",
                         "solve MAP --heuristic landmarks",
                         "solve MAP --smooth sight",
                         "solve MAP --smooth funnel",
                         "solve MAP --fewest-turns",
                         "trace MAP -o OUT.csv",
                         "range MAP --budget 100000",
                         "fog MAP",
                         "explain MAP",
                         "render MAP -o OUT.png",
                         "render MAP -o OUT.svg",
                         "render MAP -o OUT.gif --seconds 2",
                         "deck MAP -o OUT.pptx",
                         "deck MAP -o OUT.pdf --worksheet",
                         "simulate MAP --units 100 --ticks 300"};
    for (const Algorithm algorithm : kAlgorithms) {
        commands << u"solve MAP --algorithm "_s + methodOf(algorithm).name;
    }
    for (const QString& kind : {u"rooms"_s, u"caves"_s, u"maze"_s}) {
        heading(u"The command line on %1 of %2² and %3²"_s.arg(kind).arg(kSides[0]).arg(kSides[1]));
        const ScratchDir folder;
        for (const QString& command : QStringList{u"generate %1 MAP --size SIZE --seed 77"_s.arg(kind)} + commands) {
            const double usual = millisecondsOf(command, folder, kSides[0]);
            atMostFifteenfold(command, usual, millisecondsOf(command, folder, kSides[1]));
        }
    }
    measureCounts();
}

} // namespace pathglass::bench
