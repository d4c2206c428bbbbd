#pragma once

#include "widgets/controls/panel.h"
#include "widgets/text/cell_story.h"

#include <QLabel>
#include <QPushButton>

namespace pathglass {

/// The chosen cell at the playhead, or the cell being taken if none is chosen.
class Inspector : public Panel {
    Q_OBJECT

public:
    explicit Inspector(Workspace& workspace);

    const std::optional<CellStory>& story() const { return story_; }
    QSize sizeHint() const override { return {340, 230}; }

protected:
    void refresh() override;
    void resizeEvent(QResizeEvent* event) override;

private:
    std::optional<int> nextTakingOfCell() const;

    std::optional<CellStory> story_;
    QWidget* card_;
    QWidget* arrow_;
    QLabel* text_;
    QPushButton* whyNot_;
    QPushButton* runUntil_;
    QWidget* buttons_ = nullptr;
};

} // namespace pathglass
