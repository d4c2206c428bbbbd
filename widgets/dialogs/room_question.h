#pragma once

#include "widgets/export/slide.h"

namespace pathglass {

/// A question put to an audience, and then its answer. It lapses when the search or the playhead moves on.
class RoomQuestion {
public:
    explicit RoomQuestion(Workspace& workspace) : workspace_(workspace) {}

    /// Asks which cell is taken next. On a page that has a question of its own, which is on show already, it
    /// first gives that one's answer.
    void ask(bool onPage);
    /// `answer` is the room's, if it gave one.
    void reveal(std::optional<Cell> answer = {});
    void forget() { place_.reset(); }

    /// Whether it waits for a cell.
    bool isOpen() const { return isCurrent() && open_; }
    /// Gives the slide its words, and hides whatever would give the answer away.
    void showOn(SlideContent& slide) const;

private:
    using Place = std::pair<int, Moment>; ///< the searches' revision, and the playhead

    Place place() const { return {workspace_.searches.revision(), workspace_.playhead.moment()}; }
    bool isCurrent() const { return place_ == place(); }
    void say(const QString& title, const QString& caption, bool open = false);
    bool answerPage();

    Workspace& workspace_;
    std::optional<Place> place_;
    bool open_ = false;
    QString title_;
    QString caption_;
};

} // namespace pathglass
