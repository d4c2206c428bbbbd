#pragma once

#include "core/explain/moments.h"

#include <QStringList>

#include <stop_token>

/// Titles that state what a slide shows to be so. All are plain text.
namespace pathglass {

struct Project;

/// The shortest names that tell a project's searches apart.
QStringList shortSearchNames(const Project& project);

/// How a search ended. To know whether its path is a cheapest one, this may search a small map again.
QString resultTitle(const Search& search, const std::stop_token& stop = {});
/// What the order of expansion shows at a search's end.
QString orderTitle(const Trace& trace);
/// What a step did. `anchor` says which of its facts the slide was made for.
QString stepTitle(const Snapshot& snapshot, Anchor::Kind anchor);
/// What a step's arithmetic shows.
QString closeUpTitle(const Snapshot& snapshot);
/// Of two searches or more, at one moment.
QString comparisonTitle(std::span<const SnapshotPtr> snapshots, const QStringList& names);

} // namespace pathglass
