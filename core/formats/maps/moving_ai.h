#pragma once

#include "core/formats/opening.h"

namespace pathglass {

constexpr qsizetype kMaxQueries = 1'000'000;

Loaded readMovingAiMap(const SourceFile& file);
Encoded writeMovingAiMap(const Project& project, const QString& path);

bool isScenario(const QString& path);
/// Published scenarios give a length of 0 between two cells that no path joins.
bool isListedWithoutPath(const Query& query);
/// The scenario's map with all of its queries, the longest of which is active.
Loaded readScenario(const SourceFile& file);
/// The same, on a map in any format in place of the one that the scenario names.
Loaded readScenarioOn(const SourceFile& file, const QString& mapPath, const Opening& opening = {});
/// Every query that has a path, with its optimal length under Moving AI's rules, and the map as a companion.
Encoded writeScenario(const Project& project, const QString& path);

} // namespace pathglass
