#pragma once

#include "core/formats/source_file.h"

namespace pathglass {

/// Runs `work`, and places whatever cause it throws at this line of the file.
template <typename Work> auto atLine(const SourceFile& file, qsizetype line, Work work) {
    try {
        return work();
    } catch (const InputError& cause) {
        file.fail(line, cause.message());
    }
}

/// The file's text, with every line ending in \n. Fails quickly if no graph within the limits is that long.
QString graphText(const SourceFile& file);

} // namespace pathglass
