#pragma once

#include <QProcess>

namespace pathglass {

/// A process and all that it starts, which end when this does: a process group on Unix, and a job on Windows.
/// A crash among them leaves no core file and opens no dialog.
class ProcessFamily {
public:
    /// Starts the process. Its own state says whether that worked.
    ProcessFamily(QProcess& process, const QString& program, const QStringList& arguments);
    ProcessFamily(const ProcessFamily&) = delete;
    ProcessFamily& operator=(const ProcessFamily&) = delete;
    ~ProcessFamily();

private:
    void killAll() const;

    QProcess& process_;
#ifdef Q_OS_WIN
    Qt::HANDLE job_ = nullptr;
#else
    int group_ = 0;
#endif
};

} // namespace pathglass
