#include "widgets/panels/draw_bar.h"

#include "widgets/controls/parts.h"
#include "widgets/model/unit_types.h"

namespace pathglass {

DrawBar::DrawBar(Workspace& workspace, QList<QWidget*> files, QList<QWidget*> history)
    : Panel(workspace), files_(std::move(files)), history_(std::move(history)), pathFor_(faintLabel(tr("Path for"))),
      show_(faintLabel(tr("Show"))) {
    pathFor_->setIndent(8);
    show_->setIndent(8);
    QHBoxLayout* line =
        row(files_ + history_ +
            QList<QWidget*>{pathFor_, units_, show_, addLayer(Layer::Art, tr("Art"), tr("The level's own tiles")),
                            addLayer(Layer::Objects, tr("Objects"), tr("The level's objects, by name")),
                            addLayer(Layer::Route, tr("Path"), tr("The path from the start to the goal")),
                            addLayer(Layer::Search, tr("Search"), tr("The search's colours and numbers")), nullptr});
    line->setSizeConstraint(QLayout::SetNoConstraint);
    setLayout(line);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    connect(units_, &Segments::chosen, this, [&workspace](int index) {
        planFor(workspace, index > 0 ? std::optional<std::size_t>(index - 1) : std::nullopt);
    });
}

QCheckBox* DrawBar::addLayer(Layer layer, const QString& name, const QString& tip) {
    auto* box = new QCheckBox(name);
    box->setToolTip(tip);
    box->setFocusPolicy(Qt::TabFocus);
    connect(box, &QCheckBox::clicked, this,
            [this, layer](bool on) { workspace().look.update([&](Look& look) { look.layers.setFlag(layer, on); }); });
    layers_[layer] = box;
    return box;
}

void DrawBar::refresh() {
    const Project& project = workspace().project();
    if (const std::vector<UnitType>& types = project.grid.unitTypes(); std::exchange(listed_, types) != types) {
        units_->clear();
        units_->add(tr("Anyone"))->show();
        for (const UnitType& type : types) {
            units_->add(QString::fromStdString(type.name))->show();
        }
    }
    const std::optional<std::size_t> active = activeUnitType(workspace());
    units_->setCurrent(active ? static_cast<int>(*active) + 1 : 0);
    for (const auto& [layer, box] : layers_.asKeyValueRange()) {
        box->setChecked(workspace().look->layers.testFlag(layer));
    }
    showWhatFits(width(), {{{show_, layers_[Layer::Search]}},
                           {{pathFor_, units_}, !listed_.empty()},
                           {history_},
                           {{layers_[Layer::Art]}, project.level.has_value()},
                           {{layers_[Layer::Objects]}, project.level.has_value()},
                           {{layers_[Layer::Route]}},
                           {files_}});
}

} // namespace pathglass
