#pragma once

#include "core/homework/homework.h"

#include <QStringList>

/// All of this is plain text.
namespace pathglass {

/// "007", counted from 1.
QString sheetNumber(int number);

/// As on the command line, in the order of kSearchFeatures.
QStringList featureNames();
/// "a tie"
QString featureText(SearchFeature feature);

/// Why no sheet could be set with these settings.
std::optional<QString> homeworkRefusal(const HomeworkRequest& request);
/// What stood in the way, and what to change.
QString shortfallText(const HomeworkRequest& request, const Shortfall& shortfall);
QString homeworkSummary(const HomeworkRequest& request, const QString& folder);

/// The cells in the order taken, and those of the path.
QStringList orderNames(const Trace& trace);
QStringList pathNames(const Search& search);

} // namespace pathglass
