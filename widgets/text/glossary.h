#pragma once

#include <QHash>
#include <QRegularExpression>

namespace pathglass {

/// Replaces one set of terms by another, so that a message need be written and translated only once.
class Glossary {
public:
    /// "cell=node; cells=nodes". A term matches whole Latin words, and also with a capital to begin it.
    explicit Glossary(const QString& entries);

    /// Tags, links and verbatim text are left alone.
    QString applyTo(const QString& text) const;

private:
    QHash<QString, QString> replacements_;
    QRegularExpression pattern_;
};

} // namespace pathglass
