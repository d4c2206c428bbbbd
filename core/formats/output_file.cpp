#include "core/formats/output_file.h"

#include "core/formats/input_error.h"

#include <QBuffer>
#include <QFileInfo>

#include <cerrno>

namespace pathglass {

OutputFile::OutputFile(const QString& path) : file_(path) {
    // Committing renames a new file into place, which would replace a device or a pipe.
    if (const QFileInfo existing(path); existing.exists() && !existing.isFile()) {
        throw InputError(path, 0, Text::tr("cannot be written: it is not an ordinary file"));
    }
    check(file_.open(QIODevice::WriteOnly));
}

void OutputFile::write(QByteArrayView bytes) { check(file_.write(bytes.data(), bytes.size()) == bytes.size()); }

void OutputFile::commit() {
    // Flushing first catches a full disk, which commit() alone misses for the last buffer.
    check(file_.flush() && file_.commit());
}

void OutputFile::check(bool succeeded) const {
    if (!succeeded) {
        // Qt keeps no cause for a write that is cut short, which is how a full disk shows.
        const QString cause = file_.isOpen() && errno != 0 ? qt_error_string(errno) : file_.errorString();
        throw InputError(file_.fileName(), 0, Text::tr("cannot be written: %1").arg(cause));
    }
}

void writeFile(const QString& path, QByteArrayView bytes) {
    OutputFile file(path);
    file.write(bytes);
    file.commit();
}

QByteArray pngOf(const QImage& image) {
    constexpr int kQuickCompression = 65; // Qt maps a higher "quality" to a lower zlib level
    QBuffer buffer;
    if (!image.save(&buffer, "PNG", kQuickCompression)) {
        throw InputError(Text::tr("there is not enough memory for the picture"));
    }
    return buffer.data();
}

} // namespace pathglass
