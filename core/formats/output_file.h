#pragma once

#include <QImage>
#include <QSaveFile>

namespace pathglass {

/// A file that appears whole on commit() or not at all, leaving any old one untouched until then.
/// Failures throw InputError.
class OutputFile {
public:
    explicit OutputFile(const QString& path);

    void write(QByteArrayView bytes);
    /// For writers that take a device.
    QIODevice& device() { return file_; }
    void commit();
    /// Fails with the cause of the write that has just failed.
    void check(bool succeeded) const;

private:
    QSaveFile file_;
};

void writeFile(const QString& path, QByteArrayView bytes);

/// Throws InputError.
QByteArray pngOf(const QImage& image);

} // namespace pathglass
