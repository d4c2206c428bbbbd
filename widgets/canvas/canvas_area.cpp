#include "widgets/canvas/canvas_area.h"

#include "widgets/text/outcome_text.h"

namespace pathglass {

namespace {

int columnsFor(int lanes) { return lanes == 4 ? 2 : lanes; }

} // namespace

CanvasArea::CanvasArea(Workspace& workspace, Toolbox& toolbox)
    : Panel(workspace), toolbox_(toolbox),
      legend_(new LegendStrip([&workspace] { return Scene::of(workspace, workspace.activeLane()); })) {
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addLayout(grid_, 1);
    column->addWidget(legend_);
    grid_->setSpacing(1);
    watch(&workspace, &Workspace::explained);
    watch(&workspace.highlight, &Notifier::changed);
    watch(&workspace.art, &Notifier::changed);
    layOutLanes();
}

Canvas& CanvasArea::activeCanvas() {
    layOutLanes();
    return *lanes_[workspace().activeLane()].canvas;
}

void CanvasArea::layOutLanes() {
    const int count = laneCount(workspace().project());
    if (count == lanes_.size()) {
        return;
    }
    while (lanes_.size() > count) {
        delete lanes_.takeLast().box;
    }
    while (lanes_.size() < count) {
        const Lane lane{new QWidget, new QLabel, new Canvas(workspace(), toolbox_, static_cast<int>(lanes_.size()))};
        lane.box->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored); // so that all get the same room
        lane.heading->setTextFormat(Qt::RichText);
        lane.heading->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        lane.heading->setToolTip(tr("Click a map to make it the one that the toolbar and the panels are about"));
        lane.heading->setContentsMargins(10, 5, 10, 5);
        lane.heading->setAutoFillBackground(true);
        auto* column = new QVBoxLayout(lane.box);
        column->setContentsMargins({});
        column->setSpacing(0);
        column->addWidget(lane.heading);
        column->addWidget(lane.canvas, 1);
        lanes_.append(lane);
    }
    const int columns = columnsFor(count);
    for (int i = 0; i < count; ++i) {
        grid_->removeWidget(lanes_[i].box);
        grid_->addWidget(lanes_[i].box, i / columns, i % columns);
        lanes_[i].heading->setVisible(count > 1);
    }
    setFocusProxy(lanes_.first().canvas);
}

void CanvasArea::fitLegend() {
    // While a search runs the legend is short, and must not make the map jump.
    if (!workspace().searches.busy() || legend_->minimumHeight() == 0) {
        legend_->fitTo(width());
    }
    legend_->update();
}

void CanvasArea::refresh() {
    layOutLanes();
    fitLegend();
    // Narrow lanes all get two lines, whatever they say now, so that the maps stay level and never jump.
    constexpr int kWideLane = 440;
    const int laneWidth = width() / columnsFor(static_cast<int>(lanes_.size()));
    for (int i = 0; lanes_.size() > 1 && i < lanes_.size(); ++i) {
        const bool active = i == workspace().activeLane();
        lanes_[i].heading->setBackgroundRole(active ? QPalette::AlternateBase : QPalette::Window);
        QFont bold = lanes_[i].heading->font();
        bold.setBold(true);
        const QString name =
            QFontMetrics(bold).elidedText(laneName(workspace().project(), i), Qt::ElideMiddle, laneWidth - 40);
        lanes_[i].heading->setText(u"<span style='color:%1'>●</span> <b>%2</b>%3%4"_qs.arg(
            tints::kLanes[i].name(), name.toHtmlEscaped(), laneWidth < kWideLane ? u"<br>"_qs : u" &nbsp;"_qs,
            progressText(workspace().searches.snapshot(i).get())));
    }
}

void CanvasArea::resizeEvent(QResizeEvent* /*event*/) { refresh(); }

} // namespace pathglass
