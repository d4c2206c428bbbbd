#include "widgets/text/wording.h"

#include "core/document/project.h"
#include "widgets/text/numbers.h"

namespace pathglass {

Wording::Wording(const Project& project) : Wording(project.grid, project.settings) {}

QString cellText(const Wording& wording, Cell cell) {
    return u"(%1, %2)"_qs.arg(columnText(wording, cell.x), rowText(wording, cell.y));
}

Markup cellLink(const Wording& wording, Cell cell) { return cellLink(cell, cellText(wording, cell)); }

QString pointText(const Wording& /*wording*/, GridPoint point) {
    return u"(%1, %2)"_qs.arg(numberText(point.x()), numberText(point.y()));
}

QString columnText(const Wording& /*wording*/, int x) { return QString::number(x); }
QString rowText(const Wording& /*wording*/, int y) { return QString::number(y); }
QString inTerms(const Wording& /*wording*/, const QString& message) { return message; }

} // namespace pathglass
