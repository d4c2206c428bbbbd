#pragma once

#include "core/units/replay.h"
#include "widgets/model/workspace.h"

namespace pathglass {

enum class PlayTool : std::uint8_t { Select, Unit, Wall, Erase, Door, Obstacle };

/// For each Reaction, the expansions spent on blocked paths up to each tick.
using ReactionWork = std::array<std::vector<double>, 3>;

/// A document's scene being played. Every change goes to the document, and the run follows it.
class PlaySession : public QObject {
    Q_OBJECT

public:
    /// Throws InputError if the units do not fit.
    explicit PlaySession(Document& played);

    const PlayScene& scene() const { return replay_->scene(); }
    const PlayState& state() const { return replay_->state(); }
    Replay& replay() const { return *replay_; }
    /// The first of the selected units.
    std::optional<int> chosen() const { return selected->empty() ? std::nullopt : std::optional(selected->front()); }
    /// Blocks until the run has reached the playhead.
    void finish();

    void edit(const QString& name, const std::function<void(PlayScene&)>& change, Gesture gesture = Gesture::None);
    void editSelected(const QString& name, const std::function<void(UnitSpec&, PlayScene&)>& change);
    /// Those on a wall or on another's starting cell are left out.
    void addUnits(const std::vector<UnitSpec>& units);
    void removeSelected();
    void sendSelected(Cell goal);
    void paint(const std::vector<Cell>& cells, Order::Kind kind, Gesture gesture);

    Document& document;
    Workspace stage; ///< the bare map, with the playhead and camera of play mode
    Watched<std::vector<int>> selected;
    Watched<PlayTool> tool;
    Watched<std::optional<ReactionWork>> comparison;

signals:
    void changed();
    void remark(const QString& text);

private:
    void followDocument();
    void catchUp();
    void give(const QString& name, std::vector<Order> orders, Gesture gesture);

    std::unique_ptr<Replay> replay_;
    QTimer later_;
};

/// Gives the unit this behaviour, adding it to the scene if none has its name.
void assignBehaviour(UnitSpec& unit, PlayScene& scene, const Behaviour& behaviour);

} // namespace pathglass
