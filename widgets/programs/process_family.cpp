#include "widgets/programs/process_family.h"

#ifdef Q_OS_WIN
#include <qt_windows.h>
#else
#include <sys/resource.h>
#include <unistd.h>

#include <csignal>
#endif
#ifdef Q_OS_LINUX
#include <sys/prctl.h>
#endif

namespace pathglass {

#ifdef Q_OS_WIN

ProcessFamily::ProcessFamily(QProcess& process, const QString& program, const QStringList& arguments)
    : process_(process), job_(CreateJobObjectW(nullptr, nullptr)) {
    JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits{};
    limits.BasicLimitInformation.LimitFlags =
        JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE | JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION;
    SetInformationJobObject(job_, JobObjectExtendedLimitInformation, &limits, sizeof limits);
    // It waits until it is in the job, or it could start a child outside. A group of its own keeps Ctrl+C from it.
    const PROCESS_INFORMATION* started = nullptr;
    process.setCreateProcessArgumentsModifier([&](QProcess::CreateProcessArguments* creation) {
        creation->flags |= CREATE_SUSPENDED | CREATE_NEW_PROCESS_GROUP;
        started = creation->processInformation;
    });
    process.start(program, arguments);
    process.setCreateProcessArgumentsModifier({});
    if (process.waitForStarted(-1)) {
        AssignProcessToJobObject(job_, started->hProcess);
        ResumeThread(started->hThread);
    }
}

void ProcessFamily::killAll() const { CloseHandle(job_); }

#else

ProcessFamily::ProcessFamily(QProcess& process, const QString& program, const QStringList& arguments)
    : process_(process) {
    process.setChildProcessModifier([] {
        setpgid(0, 0);
        const rlimit none{0, 0};
        setrlimit(RLIMIT_CORE, &none);
#ifdef Q_OS_LINUX
        prctl(PR_SET_PDEATHSIG, SIGKILL);
#endif
    });
    process.start(program, arguments);
    if (process.waitForStarted(-1)) {
        group_ = static_cast<int>(process.processId());
    }
}

void ProcessFamily::killAll() const {
    if (group_ > 0) {
        kill(-group_, SIGKILL);
    }
}

#endif

ProcessFamily::~ProcessFamily() {
    killAll();
    process_.kill();
    process_.waitForFinished(-1);
}

} // namespace pathglass
