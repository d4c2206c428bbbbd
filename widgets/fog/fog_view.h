#pragma once

#include "widgets/canvas/legend_strip.h"
#include "widgets/controls/live_widget.h"
#include "widgets/fog/fog_session.h"

#include <QLabel>

namespace pathglass {

/// Both agents' walks through the fog, side by side over one timeline.
class FogView : public LiveWidget {
    Q_OBJECT

public:
    explicit FogView(const Document& document);
    ~FogView() override;

    /// For the toolbar. It must not outlive the view.
    QWidget* makeBar();

    FogSession session;

protected:
    void refresh() override;
    void resizeEvent(QResizeEvent* /*event*/) override { refresh(); }

private:
    struct Pane {
        QLabel* name;
        QLabel* work;
        QLabel* news;
    };

    QWidget* makePane();

    std::vector<Pane> panes_;
    LegendStrip* legend_;
    int fittedFor_ = -1;
};

} // namespace pathglass
