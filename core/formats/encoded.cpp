#include "core/formats/encoded.h"

#include "core/formats/output_file.h"
#include "core/formats/source_file.h"

#include <QDir>
#include <QFileInfo>

namespace pathglass {

void save(const Encoded& encoded, const QString& path) {
    // Written first and committed last, so that a file which cannot be written leaves no companions.
    OutputFile file(path);
    file.write(encoded.bytes);
    for (const Companion& companion : encoded.companions) {
        const QString beside = QFileInfo(path).dir().filePath(companion.name);
        if (!QFileInfo::exists(beside)) {
            writeFile(beside, companion.bytes);
        } else if (SourceFile::read(beside).bytes != companion.bytes) {
            throw InputError(beside, 0, Text::tr("a different file of this name is in the way"));
        }
    }
    file.commit();
}

} // namespace pathglass
