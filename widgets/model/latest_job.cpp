#include "widgets/model/latest_job.h"

namespace pathglass {

LatestJob::LatestJob() { worker_.setMaxThreadCount(1); }

LatestJob::~LatestJob() {
    cancel();
    worker_.waitForDone();
}

void LatestJob::cancel() {
    stop_.request_stop();
    stop_ = {};
    pending_ = {};
}

void LatestJob::finish() {
    if (busy()) {
        pending_.get()();
    }
}

void LatestJob::launch(std::function<Delivery(const std::stop_token&)> work, std::chrono::milliseconds patience) {
    cancel();
    const auto task = std::make_shared<std::packaged_task<Delivery(const std::stop_token&)>>(std::move(work));
    pending_ = task->get_future();
    worker_.start([this, task, stop = stop_.get_token()] {
        if (!stop.stop_requested()) {
            const auto began = std::chrono::steady_clock::now();
            (*task)(stop);
            lastTook_ = std::chrono::steady_clock::now() - began;
            QMetaObject::invokeMethod(this, [this] { deliverWithin({}); }, Qt::QueuedConnection);
        }
    });
    // Waiting for work that has been too slow lately would only hold up the user.
    if (patience.count() > 0 && lastTook_.load() < patience) {
        deliverWithin(patience);
    }
}

void LatestJob::deliverWithin(std::chrono::milliseconds patience) {
    if (busy() && pending_.wait_for(patience) == std::future_status::ready) {
        finish();
    }
}

} // namespace pathglass
