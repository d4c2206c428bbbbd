#pragma once

#include "core/world/cell.h"

#include <QString>

#include <optional>

namespace pathglass {

/// Explanations are written once, as a small subset of HTML: <b>, <br> and links to cells and steps.
/// Anything the user wrote goes in through verbatim().
using Markup = QString;

/// The user's own text, which no markup, arg() or change of terms can then alter.
Markup verbatim(const QString& text);
Markup cellLink(Cell cell, const QString& name);
Markup stepLink(int step, const QString& label);
/// "step 12", within a sentence.
Markup stepLink(int step);
/// "Step 12", to begin one.
Markup stepHeading(int step);
Markup bold(const Markup& text);

/// For the command line, speaker notes and pictures.
QString plainText(Markup markup);

std::optional<Cell> linkedCell(const QString& link);
std::optional<int> linkedStep(const QString& link);

/// "a, b and c"
QString listText(QStringList items);

} // namespace pathglass
