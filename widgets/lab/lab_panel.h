#pragma once

#include "widgets/controls/panel.h"
#include "widgets/lab/ladder_plot.h"

#include <QComboBox>
#include <QLabel>
#include <QProgressBar>
#include <QPushButton>
#include <QSpinBox>
#include <QTableWidget>
#include <QTimer>

#include <atomic>

namespace pathglass {

/// Times every optimisation on the open map, over many queries.
class LabPanel : public Panel {
    Q_OBJECT

public:
    explicit LabPanel(Workspace& workspace);

    void runOrCancel();
    /// Null until a run has ended, and again once the map or its rules change.
    const Ladder* ladder() const { return ladder_ ? &*ladder_ : nullptr; }
    /// Only while there is a ladder.
    const LadderPlot& plot() const { return *plot_; }
    /// CSV, or a picture, by the path's suffix. Throws InputError.
    void write(const QString& path) const;

signals:
    /// One of its queries has become the document's.
    void queryOpened();

protected:
    void refresh() override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void showProgress();
    void stop();
    void present(std::optional<Ladder> ladder);
    void fillTable();
    void choose(int rung);
    void replot();
    void openQuery(int query);
    void askAndWrite();
    LabMeasure measure() const { return static_cast<LabMeasure>(measure_->currentIndex()); }

    QComboBox* source_ = new QComboBox;
    QSpinBox* count_;
    QSpinBox* seed_;
    QPushButton* run_;
    QPushButton* export_;
    QProgressBar* progress_ = new QProgressBar;
    QComboBox* measure_ = new QComboBox;
    QLabel* verdict_;
    LadderPlot* plot_ = new LadderPlot;
    QLabel* note_;
    QTableWidget* table_ = new QTableWidget;
    QTimer ticker_;

    std::pair<Grid, Rules> measuredOn_;
    std::optional<Ladder> ladder_;
    int chosen_ = 0;
    const Theme* plottedIn_ = nullptr;
    std::shared_ptr<std::atomic<double>> done_;
    LatestJob job_;
};

} // namespace pathglass
