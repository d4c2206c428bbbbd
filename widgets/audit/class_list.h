#pragma once

#include "widgets/audit/audit_session.h"
#include "widgets/controls/live_widget.h"

#include <QLabel>
#include <QTreeWidget>

namespace pathglass {

/// Every log with its verdict, under the commonest faults. Its window title is the score.
class ClassList : public LiveWidget {
    Q_OBJECT

public:
    explicit ClassList(AuditSession& session);

    /// Its wrapping label would otherwise have a layout take its preferred height for its least.
    bool hasHeightForWidth() const override { return false; }

protected:
    void refresh() override;
    void resizeEvent(QResizeEvent* event) override;

private:
    AuditSession& session_;
    QLabel* common_;
    QTreeWidget* list_ = new QTreeWidget;
};

} // namespace pathglass
