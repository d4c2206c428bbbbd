#pragma once

#include "widgets/audit/audit_session.h"
#include "widgets/controls/live_widget.h"
#include "widgets/paint/audit_sides.h"

#include <QLabel>

namespace pathglass {

/// One side of an audit: a heading, its map, and the numbers of the step.
class AuditPane : public LiveWidget {
public:
    AuditPane(AuditSession& session, AuditSide side);

    /// A low window has no room for them, and its narration gives the same numbers.
    void showFacts(bool shown) { card_->setVisible(shown); }

protected:
    void refresh() override;
    void resizeEvent(QResizeEvent* event) override;

private:
    struct FactRow {
        QWidget* mark;
        QLabel* text;
        QLabel* numbers;
    };

    void paintHeading(QPainter& painter, const QRectF& box) const;

    AuditSession& session_;
    AuditSide side_;
    QWidget* heading_;
    QWidget* card_;
    std::array<FactRow, 2> rows_{};
    QList<StepFact> facts_;
};

} // namespace pathglass
