#pragma once

#include "widgets/export/picture.h"
#include "widgets/play/play_session.h"

/// What is made from a scene by playing it apart from the window.
namespace pathglass {

/// Plays the scene once with each reaction. All use plain searches, without the cache or flow fields, so
/// that an expansion means the same in each.
ReactionWork compareReactions(const Project& project, const Progress& progress);

/// A document with the search that made the route.
Project searchOf(const Route& route, const Rules& rules);

} // namespace pathglass
