#include "core/formats/catalogue.h"

#include "core/formats/moving_ai.h"
#include "core/formats/native.h"
#include "core/formats/text_map.h"

#include <QFileInfo>

namespace pathglass {
namespace {

template <typename Function>
Function functionFor(const QString& path, Function Format::* member, const QString& complaint) {
    QStringList known;
    for (const Format& format : formats()) {
        if (format.*member != nullptr) {
            if (format.suffixes.contains(QFileInfo(path).suffix(), Qt::CaseInsensitive)) {
                return format.*member;
            }
            known += format.suffixes;
        }
    }
    throw InputError(path, 0, complaint.arg(u'.' + known.join(u", .")));
}

} // namespace

const QList<Format>& formats() {
    static const QList<Format> all{
        {Text::tr("Pathglass document"), {"pathglass"}, readNative, writeNative},
        {Text::tr("Text map"), {"txt"}, readTextMap, writeTextMap},
        {Text::tr("Moving AI map"), {"map"}, readMovingAiMap, writeMovingAiMap},
        {Text::tr("Moving AI scenario"), {"scen"}, readScenario},
    };
    return all;
}

Loaded load(const QString& path) {
    const auto read = functionFor(path, &Format::read, Text::tr("Pathglass opens only files that end in %1"));
    try {
        return read(SourceFile::read(path));
    } catch (const std::length_error& limit) {
        throw InputError(path, 0, QString::fromUtf8(limit.what()));
    }
}

Encoded encode(const Project& project, const QString& path) {
    return functionFor(path, &Format::write, Text::tr("Pathglass writes only maps that end in %1"))(project, path);
}

bool isNative(const QString& path) {
    return formats().first().suffixes.contains(QFileInfo(path).suffix(), Qt::CaseInsensitive);
}

} // namespace pathglass
