#pragma once

#include "widgets/export/deck.h"

namespace pathglass {

constexpr int kMostAnswerSteps = 200;

/// The question, the table of every step, the search tree and the result, for one of the project's searches.
/// Throws InputError if there is no search, or if it takes more steps than that.
std::vector<SlideContent> workedAnswerOf(SlideMaker& maker, int searchIndex, const PictureStyle& style);

/// As writeDeck.
int writeWorkedAnswer(const QString& path, SlideMaker& maker, int searchIndex, const PictureStyle& style,
                      const Progress& progress);

} // namespace pathglass
