#include "widgets/play/play_session.h"

#include "core/formats/input_error.h"
#include "widgets/text/play_text.h"

namespace pathglass {
namespace {

/// In milliseconds: how long the run may hold up the window at a time.
constexpr int kSlice = 25;
constexpr int kRoomAfterAnOrder = 30 * kTicksPerSecond;

} // namespace

PlaySession::PlaySession(Document& played) : document(played), stage({.grid = played.grid()}) {
    checkUnitsFit(std::ssize(played.project().play.units), roomForUnits(played.grid()));
    later_.setSingleShot(true);
    stage.playhead.setSpeed(kTicksPerSecond);
    stage.playhead.seek({0});
    followDocument();
    connect(&later_, &QTimer::timeout, this, &PlaySession::catchUp);
    connect(&stage.playhead, &Playhead::moved, this, &PlaySession::catchUp);
    connect(&played, &Document::changed, this, &PlaySession::followDocument);
    connect(&selected, &Notifier::changed, this, &PlaySession::changed);
    connect(&comparison, &Notifier::changed, this, &PlaySession::changed);
}

void PlaySession::followDocument() {
    const Project& project = document.project();
    PlayScene wanted = project.play;
    try {
        checkUnitsFit(std::ssize(wanted.units), roomForUnits(project.grid));
    } catch (const InputError& error) {
        wanted.units.clear();
        emit remark(error.message());
    }
    selected.update([&](std::vector<int>& units) {
        std::erase_if(units, [&](int unit) { return unit >= std::ssize(wanted.units); });
    });
    comparison.set({});
    const auto differsOnlyInOrders = [&] {
        PlayScene old = scene();
        old.orders = wanted.orders;
        return old == wanted && project.grid == stage.document.grid() &&
               project.settings.rules.moves == replay_->simulation().rules().moves;
    };
    if (replay_ && differsOnlyInOrders()) {
        replay_->setOrders(wanted.orders);
    } else {
        replay_ = std::make_unique<Replay>(project.grid, project.settings.rules.moves, std::move(wanted));
    }
    stage.document.edit({}, [&](Project& staged) { staged.grid = project.grid; });
    stage.finish();
    stage.playhead.setTimeline(scene().ticks, [](int) { return 0; });
}

void PlaySession::catchUp() {
    QElapsedTimer spent;
    spent.start();
    while (replay_->approach(stage.playhead.moment().step)) {
        if (spent.elapsed() > kSlice) {
            later_.start(0);
            break;
        }
    }
    emit changed();
}

void PlaySession::finish() {
    replay_->seek(stage.playhead.moment().step);
    emit changed();
}

void PlaySession::edit(const QString& name, const std::function<void(PlayScene&)>& change, Gesture gesture) {
    document.edit(name, [&](Project& project) { change(project.play); }, gesture);
}

void PlaySession::editSelected(const QString& name, const std::function<void(UnitSpec&, PlayScene&)>& change) {
    edit(name, [&](PlayScene& play) {
        for (const int unit : *selected) {
            change(play.units[unit], play);
        }
    });
}

void PlaySession::addUnits(const std::vector<UnitSpec>& units) {
    const Grid& grid = document.grid();
    std::vector<int> added;
    edit(tr("Place units"), [&](PlayScene& play) {
        Field<std::uint8_t> taken(grid.bounds());
        const auto take = [&](Cell cell) { return grid.isFree(cell) && std::exchange(taken[cell], 1) == 0; };
        std::ranges::for_each(play.units, take, &UnitSpec::cell);
        for (const UnitSpec& unit : units) {
            if (take(unit.cell) && std::ssize(play.units) < roomForUnits(grid)) {
                added.push_back(static_cast<int>(play.units.size()));
                play.units.push_back(unit);
            }
        }
    });
    selected.set(added);
    if (added.size() < units.size()) {
        emit remark(tr("Placed %1 of %2: each unit needs a free cell of its own to start on.")
                        .arg(added.size())
                        .arg(units.size()));
    }
}

void PlaySession::removeSelected() {
    const std::vector<int> gone = *selected;
    selected.set({});
    edit(tr("Remove units"), [&](PlayScene& play) {
        std::for_each(gone.rbegin(), gone.rend(), [&](int unit) { play.units.erase(play.units.begin() + unit); });
        for (Order& order : play.orders) {
            std::erase_if(order.units, [&](int unit) { return std::ranges::binary_search(gone, unit); });
            for (int& unit : order.units) {
                unit -= static_cast<int>(std::ranges::lower_bound(gone, unit) - gone.begin());
            }
        }
        std::erase_if(play.orders,
                      [](const Order& order) { return order.kind == Order::Kind::Move && order.units.empty(); });
    });
}

void PlaySession::give(const QString& name, std::vector<Order> orders, Gesture gesture) {
    const int tick = std::min(state().tick, kLongestPlay - 1);
    for (Order& order : orders) {
        order.tick = tick;
    }
    edit(
        name,
        [&](PlayScene& play) {
            play.orders.insert(std::ranges::upper_bound(play.orders, tick, {}, &Order::tick), orders.begin(),
                               orders.end());
            if (tick + kTicksPerSecond > play.ticks) {
                play.ticks = std::min(kLongestPlay, tick + kRoomAfterAnOrder);
            }
        },
        gesture);
    // An order shows only from the next tick.
    stage.playhead.seek({tick + 1});
}

void PlaySession::sendSelected(Cell goal) {
    if (selected->empty()) {
        emit remark(tr("Select units first, by clicking one or dragging a box."));
        return;
    }
    give(tr("Send units"), {{0, Order::Kind::Move, goal, *selected}}, Gesture::None);
    if (!stage.playhead.playing()) {
        stage.playhead.setPlaying(true);
    }
}

void PlaySession::paint(const std::vector<Cell>& cells, Order::Kind kind, Gesture gesture) {
    std::vector<Order> orders;
    for (const Cell cell : cells) {
        if (state().grid->contains(cell) && state().grid->isFree(cell) == (kind == Order::Kind::Wall)) {
            orders.push_back({0, kind, cell});
        }
    }
    if (!orders.empty()) {
        give(kind == Order::Kind::Wall ? tr("Build walls in play") : tr("Clear walls in play"), orders, gesture);
    }
}

void assignBehaviour(UnitSpec& unit, PlayScene& scene, const Behaviour& behaviour) {
    unit.behaviour = static_cast<int>(std::ranges::find(scene.behaviours, behaviour.name, &Behaviour::name) -
                                      scene.behaviours.begin());
    if (unit.behaviour == std::ssize(scene.behaviours)) {
        scene.behaviours.push_back(behaviour);
    }
}

} // namespace pathglass
