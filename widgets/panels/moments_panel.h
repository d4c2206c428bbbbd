#pragma once

#include "widgets/controls/panel.h"

#include <QListWidget>

namespace pathglass {

void addBookmark(Workspace& workspace);

/// The key moments and the user's bookmarks; a click goes there.
class MomentsPanel : public Panel {
    Q_OBJECT

public:
    explicit MomentsPanel(Workspace& workspace);

protected:
    void refresh() override;

private:
    /// The row's place among the bookmarks; negative for a key moment.
    qsizetype bookmarkAt(int row) const { return row - (anchors_.size() - shown_.second.size()); }

    QListWidget* list_ = new QListWidget;
    QList<Anchor> anchors_;
    std::pair<std::pair<int, int>, QList<Bookmark>> shown_{{-1, 0}, {}};
};

} // namespace pathglass
