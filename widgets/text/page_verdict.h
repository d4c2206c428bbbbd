#pragma once

#include "core/document/exercise.h"
#include "core/trace/snapshot.h"
#include "widgets/text/markup.h"

namespace pathglass {

/// What has come of a page's question or task so far.
struct PageVerdict {
    enum class State : std::uint8_t { Untried, Wrong, Right, Shown };

    State state = State::Untried;
    QString reply{}; ///< the author's words
    Markup reason{}; ///< the search's own
    int answer = -1; ///< the choice made

    bool settled() const { return state >= State::Right; }
};

PageVerdict markChoice(const Exercise& exercise, int answer);
/// For a question that asks for a click. `asked` is the search at the page's step, and is null if there is none.
PageVerdict markCell(const Exercise& exercise, const Snapshot* asked, Cell cell);
/// `recordings` are of the page's searches, on the map as the reader has changed it.
PageVerdict markTask(const Exercise& task, std::span<const RecordingPtr> recordings);

/// "Right.", "Not quite." and the like; empty until it is tried.
QString verdictWord(const PageVerdict& verdict, const Exercise& exercise);

} // namespace pathglass
