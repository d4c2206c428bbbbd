#pragma once

#include "widgets/audit/audit_pane.h"
#include "widgets/audit/verdict_card.h"
#include "widgets/canvas/legend_strip.h"

namespace pathglass {

/// Another program's log beside the reference, over their steps, with the verdict and the class in a side column.
class AuditView : public LiveWidget {
    Q_OBJECT

public:
    AuditView(Workspace& workspace, LogSources sources);
    ~AuditView() override;

    AuditSession& session() { return session_; }
    /// Its parts give way once it has been made smaller, so their present sizes must not hold it back.
    QSize minimumSizeHint() const override { return {760, 420}; }

signals:
    /// The user has given up waiting for the verdicts.
    void cancelled();

protected:
    void refresh() override;
    void resizeEvent(QResizeEvent* event) override;

private:
    QWidget* makeMaps();
    QWidget* makeTimeline();
    QWidget* makeColumn();
    void fitParts();

    AuditSession session_;
    std::array<AuditPane*, 2> panes_{};
    LegendStrip* legend_ = nullptr;
    QLabel* narration_ = nullptr;
    QLabel* hint_ = nullptr;
    QWidget* column_ = nullptr;
    VerdictCard* verdict_ = nullptr;
};

} // namespace pathglass
