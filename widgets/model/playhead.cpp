#include "widgets/model/playhead.h"

namespace pathglass {

Playhead::Playhead() {
    timer_.setTimerType(Qt::PreciseTimer);
    timer_.setInterval(16);
    connect(&timer_, &QTimer::timeout, this, &Playhead::advance);
}

void Playhead::setTimeline(int lastStep, std::function<int(int)> visitCount) {
    lastStep_ = lastStep;
    visitCount_ = std::move(visitCount);
    emit moved();
}

void Playhead::seek(Moment moment) {
    const Moment before = this->moment();
    wanted_ = moment < Moment{lastStep_} ? moment : kEnd;
    if (moment.step <= 0) {
        wanted_ = {0};
    }
    if (this->moment() != before) {
        emit moved();
    }
}

void Playhead::stepBy(int steps) {
    // From within a step, the first step forward finishes it.
    seek({moment().step + steps - static_cast<int>(steps > 0 && !moment().whole())});
}

void Playhead::subStepForward() {
    const auto [step, visits] = moment();
    if (!moment().whole()) {
        seek({step, visits < visitCount_(step) ? visits + 1 : Moment::kWhole});
    } else if (step < lastStep_) {
        seek({step + 1, 0});
    }
}

void Playhead::subStepBack() {
    const auto [step, visits] = moment();
    const int earlier = std::min(visits - 1, visitCount_(step));
    seek(earlier >= 0 ? Moment{step, earlier} : Moment{step - 1});
}

void Playhead::setPlaying(bool playing) {
    if (playing && moment() == Moment{lastStep_}) {
        seek({0});
    }
    owedSteps_ = 0;
    sinceTick_.start();
    playing ? timer_.start() : timer_.stop();
    emit playbackChanged();
}

void Playhead::setSpeed(int stepsPerSecond) {
    speed_ = stepsPerSecond;
    emit playbackChanged();
}

void Playhead::advance() {
    owedSteps_ += static_cast<double>(sinceTick_.restart()) / 1000 * speed_;
    if (const auto steps = static_cast<int>(std::min<double>(owedSteps_, lastStep_)); steps > 0) {
        owedSteps_ -= steps;
        stepBy(steps);
    }
    if (moment() == Moment{lastStep_}) {
        setPlaying(false);
    }
}

} // namespace pathglass
