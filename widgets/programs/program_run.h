#pragma once

#include <QStringList>

#include <chrono>
#include <functional>

namespace pathglass {

constexpr qsizetype kMostProgramOutput = qsizetype{4} << 20U;

/// What one run of another program came to.
struct ProgramRun {
    enum class End : std::uint8_t { Exited, Crashed, TimedOut, Flooded, Stopped };

    End end = End::Exited;
    int status = 0; ///< if it exited
    QByteArray output{};
    QString errors{}; ///< the last of its standard error
    std::chrono::milliseconds took{};
};

/// Runs the command's first word with the rest as its arguments, without a shell or any input. When this returns, the
/// program has ended, and so has all that it started. Throws InputError if it cannot be started.
ProgramRun runLimited(const QStringList& command, std::chrono::milliseconds limit,
                      const std::function<bool()>& stopped);

} // namespace pathglass
