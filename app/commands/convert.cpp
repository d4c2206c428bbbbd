#include "app/commands/command.h"
#include "core/formats/catalogue.h"

#include <QJsonArray>

namespace pathglass {

Status runConvert(Invocation& invocation) {
    invocation.addSearchOptions();
    const QStringList paths = invocation.parse({"IN", "OUT"});
    const QString& output = paths.last();
    const Loaded loaded = invocation.load(paths.first());
    const Encoded encoded = encode(loaded.project, output);
    if (!loaded.rewritable || !encoded.dropped.isEmpty()) {
        checkDistinct(paths.first(), output);
    }
    if (!encoded.dropped.isEmpty()) {
        printError(Text::tr("%1 cannot hold: %2.").arg(output, encoded.dropped.join(u"; ")));
    }
    writeFile(output, encoded.bytes);
    invocation.report({{"output", output}, {"dropped", QJsonArray::fromStringList(encoded.dropped)}},
                      Text::tr("Wrote %1").arg(output));
    return Status::Done;
}

} // namespace pathglass
