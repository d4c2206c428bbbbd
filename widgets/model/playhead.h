#pragma once

#include "core/trace/trace.h"

#include <QElapsedTimer>
#include <QTimer>

#include <functional>

namespace pathglass {

/// The moment that a group of views shows. Any of them may move it.
class Playhead : public QObject {
    Q_OBJECT

public:
    Playhead();

    Moment moment() const { return std::min(wanted_, Moment{lastStep_}); }
    int lastStep() const { return lastStep_; }
    bool playing() const { return timer_.isActive(); }
    int speed() const { return speed_; }

    /// Keeps its place. At the end it stays at the end, and a step that a short search lacks is
    /// returned to once a longer one comes.
    void setTimeline(int lastStep, std::function<int(int step)> visitCount);

    void seek(Moment moment);

    void stepBy(int steps);
    void subStepForward();
    void subStepBack();
    void setPlaying(bool playing);
    void setSpeed(int stepsPerSecond);

    static constexpr Moment kEnd{std::numeric_limits<int>::max()};

signals:
    void moved();
    void playbackChanged();

private:
    void advance();

    Moment wanted_ = kEnd;
    int lastStep_ = 0;
    std::function<int(int)> visitCount_ = [](int) { return 0; };
    int speed_ = 4;
    double owedSteps_ = 0;
    QTimer timer_;
    QElapsedTimer sinceTick_;
};

} // namespace pathglass
