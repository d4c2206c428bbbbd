#pragma once

#include "core/document/project.h"

#include <QStringList>

namespace pathglass {

/// A file that belongs in the same folder as another.
struct Companion {
    QString name;
    QByteArray bytes;
};

/// What a project would look like in one format.
struct Encoded {
    QByteArray bytes;
    QStringList dropped{}; ///< what the format cannot hold, as noun phrases
    QList<Companion> companions{};
};

/// Writes the file and its companions, each whole or not at all. A companion never replaces a
/// different file. Throws InputError.
void save(const Encoded& encoded, const QString& path);

} // namespace pathglass
