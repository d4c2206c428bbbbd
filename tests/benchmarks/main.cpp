#include "core/formats/input_error.h"
#include "tests/benchmarks/bench.h"
#include "tests/support/fixtures.h"

#include <QApplication>
#include <QCommandLineParser>
#include <QLoggingCategory>

using namespace pathglass;
using namespace Qt::StringLiterals;

int main(int argc, char* argv[]) {
    const QApplication application(argc, argv);
    QLoggingCategory::setFilterRules("default.warning=false"); // the offscreen platform remarks on every resize
    const QList<std::pair<QString, void (*)(const bench::Options&)>> suites{
        {"solvers", bench::runSolvers},   {"planners", bench::runPlanners},      {"worlds", bench::runWorlds},
        {"window", bench::runWindow},     {"editing", bench::runEditing},        {"play", bench::runPlay},
        {"audit", bench::runAudits},      {"graph-files", bench::runGraphFiles}, {"exports", bench::runExports},
        {"commands", bench::runCommands}, {"classroom", bench::runClassroom},    {"check", bench::runGameCheck},
        {"pictures", bench::runPictures}, {"awkward", bench::runAwkward},        {"features", bench::runFeatures}};
    QStringList names;
    std::ranges::transform(suites, std::back_inserter(names), [](const auto& suite) { return suite.first; });
    QCommandLineParser parser;
    parser.addHelpOption();
    parser.addOption({"warthog", "A Warthog program to compare with", "PATH"});
    parser.addOption({"warthog-jps", "A Warthog program that has jps2 and jps2+", "PATH"});
    parser.addOption({"maps", "A folder of Moving AI maps and their scenarios", "FOLDER", sharedPath("maps")});
    parser.addPositionalArgument("suite", "Any of: " + names.join(u", ") + "; all, if none is given", "[suite...]");
    parser.process(application);
    const bench::Options options{
        .warthog = parser.value("warthog"), .warthogJps = parser.value("warthog-jps"), .maps = parser.value("maps")};
    try {
        for (const QString& name : parser.positionalArguments().isEmpty() ? names : parser.positionalArguments()) {
            if (!names.contains(name)) {
                parser.showHelp(2);
            }
            suites[names.indexOf(name)].second(options);
        }
    } catch (const InputError& error) {
        qCritical().noquote() << error.message();
        return 2;
    }
    bench::heading(u"Targets missed: %1"_s.arg(bench::missCount()));
    return bench::missCount() > 0 ? 1 : 0;
}
