#pragma once

#include "widgets/model/workspace.h"

#include <QWidget>

namespace pathglass {

/// A view of a workspace that keeps itself up to date, and does no work while it is hidden.
class Panel : public QWidget {
public:
    explicit Panel(Workspace& workspace, QWidget* parent = nullptr);

protected:
    virtual void refresh() = 0;

    Workspace& workspace() const { return workspace_; }
    /// Refreshes on this signal too.
    template <typename Sender, typename Signal> void watch(const Sender* sender, Signal signal) {
        connect(sender, signal, this, &Panel::refreshIfShown);
    }

    void showEvent(QShowEvent* event) override;
    void changeEvent(QEvent* event) override;

private:
    void refreshIfShown();

    Workspace& workspace_;
};

} // namespace pathglass
