#include "app/commands/command.h"
#include "core/formats/catalogue.h"

namespace pathglass {

Status runConvert(Invocation& invocation) {
    invocation.addSearchOptions();
    const QStringList paths = invocation.parse({"IN", "OUT"});
    const QString& output = paths.last();
    const Loaded loaded = invocation.load(paths.first());
    const Encoded encoded = encode(loaded.project, output);
    const bool losesNothing = loaded.rewritable && encoded.dropped.isEmpty();
    checkDistinct(losesNothing ? loaded.sources : loaded.sources + paths.first(1), output);
    invocation.save(encoded, output);
    return Status::Done;
}

} // namespace pathglass
