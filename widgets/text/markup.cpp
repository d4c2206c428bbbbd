#include "widgets/text/markup.h"

#include "core/formats/input_error.h"

#include <QRegularExpression>

namespace pathglass {
namespace {

Markup link(const QString& target, const QString& label) {
    return uR"(<a href="%1" style="text-decoration:none">%2</a>)"_qs.arg(target, label);
}

Markup escaped(const QString& text) { return text.toHtmlEscaped().replace(u'%', u"&#37;"_qs); }

} // namespace

Markup verbatim(const QString& text) { return u"<span>%1</span>"_qs.arg(escaped(text)); }

Markup cellLink(Cell cell, const QString& name) {
    return link(u"cell:%1:%2"_qs.arg(cell.x).arg(cell.y), escaped(name).replace(u", "_qs, u",&nbsp;"_qs));
}

Markup stepLink(int step, const QString& label) { return link(u"step:%1"_qs.arg(step), label); }

Markup bold(const Markup& text) { return u"<b>%1</b>"_qs.arg(text); }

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
