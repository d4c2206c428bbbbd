#include "app/commands/result_json.h"
#include "core/formats/csv.h"
#include "core/formats/logs/number_bytes.h"
#include "core/formats/logs/posthoc.h"
#include "core/search/solver.h"
#include "core/trace/record.h"
#include "widgets/text/outcome_text.h"

namespace pathglass {
namespace {

void writeSteps(const Trace& trace, OutputFile& file, const std::function<void(int)>& progress) {
    const Graph* graph = trace.search().grid.graph();
    file.write(graph != nullptr ? "step,node,g,h,f,open\n" : "step,x,y,g,h,f,open\n");
    QByteArray row;
    for (int number = 1; number <= trace.search().result.steps(); ++number) {
        row.resize(0);
        const Step step = trace.step(number);
        addNumber(row, number);
        if (graph != nullptr) {
            row.append(',').append(csvField(QString::fromStdString(graph->at(step.node.cell).name)).toUtf8());
        } else {
            addNumber(row += ',', step.node.cell.x);
            addNumber(row += ',', step.node.cell.y);
        }
        for (const Cost cost : {step.node.g, step.node.h, step.node.f}) {
            addCost(row += ',', cost);
        }
        addNumber(row += ',', step.openSize);
        file.write(row += '\n');
        progress(number);
    }
}

} // namespace

Status runTrace(Invocation& invocation) {
    invocation.addOption({"o", "output"}, Text::tr("The CSV file to write, or NAME.trace.json for Posthoc"), "OUT");
    invocation.addSearchOptions();
    const QString input = invocation.parse({"FILE"}).first();
    const QString output = invocation.value("output");

    const Project project = invocation.loadQuery(input, output);
    Solver solver(project.grid, project.settings);
    const auto trace = recordSearch(solver, *project.query().start, project.query().goals());
    if (trace->search().result.outcome == Outcome::RecordingFull) {
        throw InputError(input, 0, outcomeText(trace->search()));
    }

    OutputFile file(output);
    ConsoleProgress progress(Text::tr("Writing"));
    const auto write = isPosthocName(output) ? writePosthoc : writeSteps;
    write(*trace, file, [&](int number) { progress.update(number, trace->search().result.steps()); });
    file.commit();
    progress.clear();
    invocation.report(summaryJson(trace->search()), outcomeText(trace->search()));
    return statusOf(trace->search().result);
}

} // namespace pathglass
