#include "app/commands/command.h"

#include <QGuiApplication>

#include <memory>

using namespace pathglass;

int main(int argc, char* argv[]) {
    QCoreApplication::setApplicationName("Pathglass");
    QCoreApplication::setApplicationVersion(PATHGLASS_VERSION);
    const QString first = argc > 1 ? QString::fromLocal8Bit(argv[1]) : QString();
    const auto command = std::ranges::find(commands(), first, &Command::name);
    if (command == commands().end()) {
        return 2;
    }
    const QCoreApplication application(argc, argv);
    return static_cast<int>(run(*command, QCoreApplication::arguments()));
}
