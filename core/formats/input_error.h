#pragma once

#include <QCoreApplication>
#include <QString>

#include <stdexcept>

namespace pathglass {

/// Text::tr marks words for translation outside any QObject.
struct Text {
    Q_DECLARE_TR_FUNCTIONS(Text)
};

/// Something the user gave cannot be used. The message is written for them.
class InputError : public std::runtime_error {
public:
    explicit InputError(const QString& message) : std::runtime_error(message.toStdString()) {}

    /// Lines count from 1; 0 stands for the file as a whole.
    InputError(const QString& file, qsizetype line, const QString& cause)
        : InputError(line > 0 ? Text::tr("%1, line %2: %3").arg(file, QString::number(line), cause)
                              : Text::tr("%1: %2").arg(file, cause)) {}

    QString message() const { return QString::fromUtf8(what()); }
};

/// Runs `work`, blaming this place in a file if a grid grows past its limits.
template <typename Work> auto withinLimits(const QString& path, qsizetype line, Work work) {
    try {
        return work();
    } catch (const std::length_error& limit) {
        throw InputError(path, line, QString::fromUtf8(limit.what()));
    }
}

} // namespace pathglass
