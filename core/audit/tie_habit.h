#pragma once

#include "core/audit/following.h"

namespace pathglass {

/// A rule, with an order of neighbours, that breaks every tie as a log does. The log must fit. The settings' own rule
/// and order are preferred.
std::optional<TieHabit> habitIn(LogReplayer& replayer, std::span<const Cell> cells, const LogFit& fit);

/// Settings with which the real search takes just these steps, if the habit is one that settings can have.
std::optional<Settings> presetOf(LogReplayer& replayer, std::span<const Cell> cells, const LogFit& fit,
                                 const TieHabit& habit);

} // namespace pathglass
