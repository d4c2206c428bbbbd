#include "widgets/controls/panel.h"

#include <QEvent>

namespace pathglass {

Panel::Panel(Workspace& workspace, QWidget* parent) : QWidget(parent), workspace_(workspace) {
    watch(&workspace, &Workspace::changed);
}

void Panel::refreshIfShown() {
    if (isVisible()) {
        refresh();
    }
}

void Panel::showEvent(QShowEvent* /*event*/) { refresh(); }

void Panel::changeEvent(QEvent* event) {
    if (event->type() == QEvent::PaletteChange) {
        refreshIfShown();
    }
}

} // namespace pathglass
