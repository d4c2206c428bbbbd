#pragma once

#include <QMap>
#include <QString>

namespace pathglass {

/// A file of resources/web, with each {{name}} replaced by its value, which is HTML. The page's language and styles are
/// filled in as well.
QByteArray filledPage(const QString& name, QMap<QString, QString> values);

QString webResource(const QString& name);

} // namespace pathglass
