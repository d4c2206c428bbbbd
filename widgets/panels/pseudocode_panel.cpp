#include "widgets/panels/pseudocode_panel.h"

#include "widgets/paint/cards.h"

namespace pathglass {

void PseudocodePanel::refresh() {
    Pseudocode code = pseudocodeOf(workspace().settings(), workspace().snapshot().get());
    if (code.lit != code_.lit || code.lines != code_.lines) {
        code_ = std::move(code);
        setAccessibleName(tr("Pseudocode, at: %1").arg(litLine()));
        update();
    }
}

void PseudocodePanel::paintEvent(QPaintEvent* /*event*/) {
    const QRectF area = rect().adjusted(0, 5, 0, -4);
    const double fitting =
        area.height() / (kCodeLineHeight * static_cast<double>(std::max<qsizetype>(1, code_.lines.size())));
    QPainter painter(this);
    paintPseudocode(painter, area, code_, Theme::ofApplication(), std::clamp(fitting, 8.0, 12.0));
}

} // namespace pathglass
