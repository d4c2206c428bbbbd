#include "core/formats/graphs/graph_text.h"

namespace pathglass {

QString graphText(const SourceFile& file) {
    constexpr int kMostMegabytes = 64;
    if (file.bytes.size() > qsizetype{kMostMegabytes} * 1024 * 1024) {
        file.fail(0, Text::tr("the file is over the limit of %1 MB for a graph").arg(kMostMegabytes));
    }
    return file.textWithPlainLineEnds();
}

} // namespace pathglass
