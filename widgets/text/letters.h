#pragma once

#include <QString>

namespace pathglass {

/// From 0: A to Z, and then AA, as a spreadsheet names its columns.
inline QString lettersOf(int number) {
    constexpr int kLetters = 26;
    QString letters;
    for (int rest = number + 1; rest > 0; rest = (rest - 1) / kLetters) {
        letters.prepend(QChar(u'A' + (rest - 1) % kLetters));
    }
    return letters;
}

} // namespace pathglass
