#include "core/formats/edit_list.h"

#include "core/formats/input_error.h"
#include "core/formats/setting_fields.h"

namespace pathglass {
namespace {

ListedEdit readEdit(const QStringList& fields, CellRect bounds) {
    if (fields.size() != 3) {
        throw InputError(Text::tr("an edit must look like 3,4,wall or 3,4,2.5"));
    }
    const Cell cell{wholeNumber("x", fields[0], 0, bounds.width - 1),
                    wholeNumber("y", fields[1], 0, bounds.height - 1)};
    const QString cost = fields[2].trimmed();
    const std::optional<Toll> toll = cost.toLower() == u"wall" ? kWallToll : tollFromNumber(cost.toDouble());
    if (!toll) {
        throw InputError(
            Text::tr("a cost must be “wall” or a number from 0.01 to 1000, in hundredths, not “%1”").arg(cost));
    }
    return {cell, *toll};
}

} // namespace

std::vector<ListedEdit> readEditList(const SourceFile& file, CellRect bounds) {
    std::vector<ListedEdit> edits;
    int number = 0;
    for (const QString& line : file.text().split(u'\n')) {
        const bool isHeading = ++number == 1 && line.startsWith(u"x,", Qt::CaseInsensitive);
        if (isHeading || line.trimmed().isEmpty()) {
            continue;
        }
        try {
            edits.emplace_back(readEdit(line.split(u','), bounds)).line = number;
        } catch (const InputError& error) {
            throw InputError(file.path, number, error.message());
        }
    }
    return edits;
}

} // namespace pathglass
