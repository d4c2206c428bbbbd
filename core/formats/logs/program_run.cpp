#include "core/formats/logs/program_run.h"

#include "core/formats/input_error.h"

#include <QElapsedTimer>
#include <QProcess>

#ifdef Q_OS_UNIX
#include <sys/resource.h>
#include <unistd.h>

#include <csignal>
#endif
#ifdef Q_OS_LINUX
#include <sys/prctl.h>
#endif

namespace pathglass {
namespace {

constexpr qsizetype kErrorsKept = 4096;

#ifdef Q_OS_UNIX
/// In the child: a group of its own, to end whatever it starts, and no core file in the user's folder.
void setApart() {
    setpgid(0, 0);
    const rlimit none{0, 0};
    setrlimit(RLIMIT_CORE, &none);
#ifdef Q_OS_LINUX
    prctl(PR_SET_PDEATHSIG, SIGKILL);
#endif
}
#endif

} // namespace

ProgramRun runLimited(const QStringList& command, std::chrono::milliseconds limit,
                      const std::function<bool()>& stopped) {
    QProcess process;
    process.setStandardInputFile(QProcess::nullDevice());
#ifdef Q_OS_UNIX
    process.setChildProcessModifier(setApart);
#endif
    process.start(command.value(0), command.mid(1));
    if (!process.waitForStarted(-1)) {
        throw InputError(Text::tr("“%1” cannot be started. Check that it exists and may be run; a script needs its "
                                  "interpreter before it, as in python3 solver.py.")
                             .arg(command.value(0)));
    }
    [[maybe_unused]] const auto group = static_cast<int>(process.processId());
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
#ifdef Q_OS_UNIX
    kill(-group, SIGKILL);
#endif
    process.kill();
    process.waitForFinished(-1);
    return run;
}

} // namespace pathglass
