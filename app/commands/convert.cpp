#include "app/commands/command.h"
#include "core/formats/catalogue.h"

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
    invocation.save(encoded, output);
    return Status::Done;
}

} // namespace pathglass
