#include "widgets/export/web/web_template.h"

#include "core/formats/input_error.h"
#include "core/formats/source_file.h"
#include "widgets/paint/theme.h"
#include "widgets/text/substitution.h"

using namespace Qt::StringLiterals;

namespace pathglass {
namespace {

QString coloursOf(const Theme& theme) {
    QString rules;
    for (const auto& [name, colour] :
         std::initializer_list<std::pair<const char*, QColor>>{{"page", theme.page},
                                                               {"border", theme.border},
                                                               {"ink", theme.ink},
                                                               {"faint", theme.faintInk},
                                                               {"accent", theme.accent},
                                                               {"tint", mix(theme.page, theme.accent, 0.1)},
                                                               {"current", theme.current},
                                                               {"right", theme.g},
                                                               {"wrong", mix(theme.goal, theme.ink, 0.2)},
                                                               {"g", theme.g},
                                                               {"h", theme.h}}) {
        rules += u"--%1:%2;"_s.arg(QLatin1StringView(name), colour.name());
    }
    return u":root{%1}"_s.arg(rules);
}

} // namespace

QString webResource(const QString& name) { return QString::fromUtf8(SourceFile::read(":/web/" + name).bytes); }

QByteArray filledPage(const QString& name, QMap<QString, QString> values) {
    static const QRegularExpression slot(uR"(\{\{(\w+)\}\})"_s);
    values["language"] = Text::tr("en", "the code of this language, as HTML writes it");
    values["style"] = coloursOf(Theme::light()) + "@media (prefers-color-scheme:dark){" + coloursOf(Theme::dark()) +
                      "}\n" + webResource("page.css");
    const auto valueOf = [&](const QRegularExpressionMatch& match) { return values.value(match.captured(1)); };
    return substituted(webResource(name), slot, valueOf).toUtf8();
}

} // namespace pathglass
