#pragma once

#include "core/formats/source_file.h"
#include "widgets/model/reshape.h"

namespace pathglass {

/// Puts a map on the clipboard twice: without loss, and as a text map for a chat or a test.
void copyToClipboard(const Piece& piece);
/// As DOT.
void copyGraphToClipboard(const Project& project);

struct Pasted {
    Piece piece;
    QString reading; ///< how text was understood, where that is not plain
};

/// These throw InputError if the clipboard holds no map.
Pasted readClipboard();
SourceFile clipboardText();

} // namespace pathglass
