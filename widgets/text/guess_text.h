#pragma once

#include "core/trace/trace.h"
#include "widgets/text/markup.h"

namespace pathglass {

/// The arithmetic of a node's H; nothing for a method that makes no guess.
Markup guessText(const Search& search, const Node& node);

/// How a student works H out; empty if it must be given: on a graph, where it is typed, or where it comes from
/// landmarks or chains of links, which take a search of their own.
QString guessRuleText(const Search& search);

} // namespace pathglass
