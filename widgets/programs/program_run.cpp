#include "widgets/programs/program_run.h"

#include "core/formats/input_error.h"
#include "widgets/programs/process_family.h"

#include <QElapsedTimer>

namespace pathglass {
namespace {

constexpr qsizetype kErrorsKept = 4096;

} // namespace

ProgramRun runLimited(const QStringList& command, std::chrono::milliseconds limit,
                      const std::function<bool()>& stopped) {
    QProcess process;
    process.setStandardInputFile(QProcess::nullDevice());
    const ProcessFamily family(process, command.value(0), command.mid(1));
    if (process.error() == QProcess::FailedToStart) {
        throw InputError(Text::tr("“%1” cannot be started. Check that it exists and may be run; a script needs its "
                                  "interpreter before it, as in python3 solver.py.")
                             .arg(command.value(0)));
    }
    QElapsedTimer clock;
    clock.start();
    ProgramRun run;
    QByteArray errors;
    for (bool ended = false; !ended && run.end == ProgramRun::End::Exited;) {
        ended = process.waitForFinished(10) || process.state() == QProcess::NotRunning;
        run.output += process.readAllStandardOutput();
        errors = (errors + process.readAllStandardError()).right(kErrorsKept);
        if (run.output.size() > kMostProgramOutput) {
            run.end = ProgramRun::End::Flooded;
        } else if (stopped()) {
            run.end = ProgramRun::End::Stopped;
        } else if (!ended && clock.hasExpired(limit.count())) {
            run.end = ProgramRun::End::TimedOut;
        } else if (ended && process.exitStatus() == QProcess::CrashExit) {
            run.end = ProgramRun::End::Crashed;
        }
    }
    run.took = std::chrono::milliseconds(clock.elapsed());
    run.status = process.exitCode();
    run.errors = QString::fromUtf8(errors).trimmed();
    return run;
}

} // namespace pathglass
