#pragma once

#include "widgets/audit/audit_session.h"
#include "widgets/controls/live_widget.h"
#include "widgets/paint/audit_sides.h"

namespace pathglass {

/// A box for each step of the log, over the reference's, to click or drag along. Where they do not all fit, it shows
/// those round the playhead, over a bar of the whole log.
class StepStrip : public LiveWidget {
public:
    explicit StepStrip(AuditSession& session);

    /// Where a step's box is in the log's row, if it is on show.
    QRectF boxOf(int step) const;

protected:
    void refresh() override;
    void resizeEvent(QResizeEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;

private:
    int firstStep() const { return session_.shown().isPath() ? 0 : 1; }
    int lastStep() const;
    bool showsAll() const { return lastStep() - firstStep() < count_; }
    QRectF bar() const;
    QString labelOf(AuditSide side, int step) const;
    void paintBoxes(QPainter& painter, int step) const;
    void paintNumber(QPainter& painter, int step) const;
    void paintCaptions(QPainter& painter) const;
    void paintBar(QPainter& painter) const;

    AuditSession& session_;
    int first_ = 1; ///< the leftmost step on show
    int count_ = 1;
    double pitch_ = 36;
    bool draggingBar_ = false;
};

} // namespace pathglass
