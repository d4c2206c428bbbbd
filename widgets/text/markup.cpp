#include "widgets/text/markup.h"

#include "core/formats/input_error.h"
#include "widgets/text/numbers.h"

#include <QRegularExpression>

using namespace Qt::StringLiterals;

namespace pathglass {
namespace {

Markup link(const QString& target, const QString& label) {
    return uR"(<a href="%1" style="text-decoration:none">%2</a>)"_s.arg(target, label);
}

Markup escaped(const QString& text) { return text.toHtmlEscaped().replace(u'%', u"&#37;"_s); }

} // namespace

Markup verbatim(const QString& text) { return u"<span>%1</span>"_s.arg(escaped(text)); }

Markup cellLink(Cell cell, const QString& name) {
    return link(u"cell:%1:%2"_s.arg(cell.x).arg(cell.y), escaped(name).replace(u", "_s, u",&nbsp;"_s));
}

Markup stepLink(int step, const QString& label) { return link(u"step:%1"_s.arg(step), label); }

Markup stepLink(int step) { return stepLink(step, Text::tr("step %1").arg(countText(step))); }

Markup stepHeading(int step) { return stepLink(step, Text::tr("Step %1").arg(countText(step))); }

Markup bold(const Markup& text) { return u"<b>%1</b>"_s.arg(text); }

QString plainText(Markup markup) {
    static const QRegularExpression tag("<[^>]*>");
    return markup.replace("<br>", "\n")
        .remove(tag)
        .replace("&nbsp;", " ")
        .replace("&lt;", "<")
        .replace("&gt;", ">")
        .replace("&quot;", "\"")
        .replace("&#37;", "%")
        .replace("&amp;", "&");
}

std::optional<Cell> linkedCell(const QString& link) {
    const QStringList parts = link.split(u':');
    return parts.first() == u"cell" ? std::optional(Cell{parts.value(1).toInt(), parts.value(2).toInt()})
                                    : std::nullopt;
}

std::optional<int> linkedStep(const QString& link) {
    return link.startsWith(u"step:") ? std::optional(link.section(u':', 1).toInt()) : std::nullopt;
}

QString listText(QStringList items) {
    const QString last = items.isEmpty() ? QString() : items.takeLast();
    return items.isEmpty() ? last : Text::tr("%1 and %2").arg(items.join(Text::tr(", ")), last);
}

} // namespace pathglass
