#include "widgets/play/unit_panel.h"

#include "core/formats/native_play.h"
#include "core/units/behaviour.h"
#include "widgets/controls/parts.h"
#include "widgets/play/play_painter.h"
#include "widgets/text/numbers.h"
#include "widgets/text/play_text.h"

#include <QFormLayout>

namespace pathglass {

UnitPanel::UnitPanel(PlaySession& session)
    : Panel(session.stage), session_(session), story_(plainLabel()), steeringText_(plainLabel()),
      disc_(new Picture([this](QPainter& painter, const QRectF& room) {
          paintSteering(painter, room.center(), room.height() / 2 - 4, steering_, Theme::ofApplication());
      })),
      speed_(decimalBox(kSlowestUnit, kFastestUnit, 4, 1)) {
    story_->setObjectName("unit-story");
    story_->setAlignment(Qt::AlignTop);
    story_->setMinimumHeight(fontMetrics().lineSpacing() * 4);
    speed_->setKeyboardTracking(false);
    speed_->setSuffix(tr(" cells a second"));
    team_->addItems(QStringList{tr("Blue"), tr("Orange"), tr("Green"), tr("Purple")}.first(kTeamCount));
    tree_->setHeaderHidden(true);
    tree_->setAccessibleName(tr("Behaviour tree"));
    tree_->setSelectionMode(QAbstractItemView::NoSelection);
    tree_->setFocusPolicy(Qt::NoFocus);
    tree_->setFixedHeight(170);
    disc_->setFixedHeight(150);
    auto* form = new QFormLayout(details_);
    form->setContentsMargins({});
    form->addRow(tr("Speed"), speed_);
    form->addRow(tr("Team"), team_);
    form->addRow(tr("Behaviour"), behaviour_);
    form->addRow(tree_);
    form->addRow(disc_);
    form->addRow(steeringText_);
    QVBoxLayout* column = scrollingColumn(this);
    column->addWidget(story_);
    column->addWidget(details_);
    column->addStretch();

    connect(speed_, &QDoubleSpinBox::valueChanged, this, [this](double speed) {
        session_.editSelected(tr("Change speed"), [speed](UnitSpec& unit, PlayScene&) { unit.speed = speed; });
    });
    connect(team_, &QComboBox::activated, this, [this](int team) {
        session_.editSelected(tr("Change team"), [team](UnitSpec& unit, PlayScene&) { unit.team = team; });
    });
    connect(behaviour_, &QComboBox::activated, this, [this](int place) {
        session_.editSelected(tr("Change behaviour"), [&](UnitSpec& unit, PlayScene& scene) {
            unit.behaviour = -1;
            if (place > 0) {
                assignBehaviour(unit, scene, offered_[place - 1]);
            }
        });
    });
    watch(&session, &PlaySession::changed);
}

void UnitPanel::refresh() {
    const std::optional<int> chosen = session_.chosen();
    details_->setVisible(chosen.has_value());
    if (!chosen) {
        story_->setText(tr("Click a unit, or drag a box around several. Then right-click to send them, or "
                           "Shift+right-click to add a cell to their beat."));
        return;
    }
    const PlayScene& scene = session_.scene();
    const Unit& unit = session_.state().units[*chosen];
    const UnitSpec& spec = scene.units[*chosen];
    const auto count = std::ssize(*session_.selected);
    story_->setText(QStringList{count > 1 ? tr("Unit %1, of %2 selected").arg(*chosen).arg(countText(count))
                                          : tr("Unit %1").arg(*chosen),
                                activityText(unit), unit.route ? routeText(*unit.route) : QString()}
                        .join(u'\n'));
    steering_ = session_.replay().simulation().steeringOf(*chosen);
    steeringText_->setText(steeringText(steering_, scene.options.avoidance));
    disc_->update();
    showChoices(spec);
    showTree(spec.behaviour >= 0 ? scene.behaviours[spec.behaviour].nodes : std::vector<BehaviourNode>(), unit.running);
}

void UnitPanel::showChoices(const UnitSpec& spec) {
    std::vector<Behaviour> offered = session_.scene().behaviours;
    for (const Behaviour& standard : standardBehaviours()) {
        if (std::ranges::count(offered, standard.name, &Behaviour::name) == 0) {
            offered.push_back(standard);
        }
    }
    if (std::exchange(offered_, offered) != offered) {
        behaviour_->clear();
        behaviour_->addItem(tr("None"));
        for (const Behaviour& behaviour : offered) {
            behaviour_->addItem(QString::fromStdString(behaviour.name));
        }
    }
    behaviour_->setCurrentIndex(spec.behaviour + 1);
    team_->setCurrentIndex(spec.team);
    if (const QSignalBlocker quiet(speed_); speed_->value() != spec.speed) {
        speed_->setValue(spec.speed);
    }
}

void UnitPanel::showTree(const std::vector<BehaviourNode>& nodes, int running) {
    tree_->setVisible(!nodes.empty());
    if (std::exchange(nodes_, nodes) != nodes) {
        tree_->clear();
        items_.clear();
        for (int index = 0; index < std::ssize(nodes); ++index) {
            int parent = index - 1;
            while (parent >= 0 && parent + nodes[parent].size <= index) {
                --parent;
            }
            items_.push_back(new QTreeWidgetItem(parent >= 0 ? items_[parent] : tree_->invisibleRootItem(),
                                                 {taskText(nodes[index].task)}));
        }
        tree_->expandAll();
    }
    for (int index = 0; index < std::ssize(nodes); ++index) {
        QFont font = tree_->font();
        font.setBold(index <= running && running < index + nodes[index].size);
        items_[index]->setFont(0, font);
        items_[index]->setBackground(0, index == running ? QBrush(Theme::ofApplication().litLine) : QBrush());
    }
}

} // namespace pathglass
