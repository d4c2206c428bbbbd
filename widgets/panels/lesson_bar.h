#pragma once

#include "widgets/controls/panel.h"

#include <QLabel>
#include <QPushButton>

namespace pathglass {

/// The title and caption of the frame on show, above the map. It takes no room when there is none.
class LessonBar : public Panel {
    Q_OBJECT

public:
    explicit LessonBar(Workspace& workspace);

protected:
    void refresh() override;

private:
    QWidget* content_ = new QWidget;
    QLabel* title_;
    QLabel* caption_;
    QLabel* place_ = new QLabel;
    QPushButton* back_;
    QPushButton* next_;
};

} // namespace pathglass
