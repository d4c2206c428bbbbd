#pragma once

#include "app/commands/invocation.h"

namespace pathglass {

/// The program's exit status.
enum class Status : std::uint8_t { Done = 0, Negative = 1, BadInput = 2 };

struct Command {
    QString name;
    const char* summary; ///< untranslated: the list is read before the language is known
    /// Declares its options on the invocation, parses, and does the work. Throws InputError.
    Status (*run)(Invocation& invocation);
    bool drawsText = false; ///< fonts need a QGuiApplication
};

const QList<Command>& commands();

/// Runs the command on the program's arguments, reporting bad input on stderr.
Status run(const Command& command, QStringList arguments);

Status runInfo(Invocation& invocation);
Status runConvert(Invocation& invocation);
Status runGenerate(Invocation& invocation);
Status runCheck(Invocation& invocation);
Status runRange(Invocation& invocation);
Status runSolve(Invocation& invocation);
Status runTrace(Invocation& invocation);
Status runExplain(Invocation& invocation);
Status runAudit(Invocation& invocation);
Status runRender(Invocation& invocation);
Status runDeck(Invocation& invocation);
Status runCourse(Invocation& invocation);
Status runFog(Invocation& invocation);
Status runBench(Invocation& invocation);
Status runSimulate(Invocation& invocation);
Status runHunt(Invocation& invocation);
Status runHomework(Invocation& invocation);

} // namespace pathglass
