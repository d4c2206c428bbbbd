#include "widgets/paint/box_index.h"

#include "widgets/paint/clip.h"

#include <cmath>

namespace pathglass {
namespace {

constexpr double kMostBucketsAcross = 256;

} // namespace

BoxIndex::BoxIndex(const QRectF& area, double bucketSide)
    : corner_(area.topLeft()),
      side_(std::max({bucketSide, area.width() / kMostBucketsAcross, area.height() / kMostBucketsAcross, 1.0})),
      columns_(std::max(static_cast<int>(area.width() / side_), 0) + 1),
      rows_(std::max(static_cast<int>(area.height() / side_), 0) + 1),
      firstLinks_(static_cast<std::size_t>(columns_) * rows_, -1) {}

template <typename Visit> void BoxIndex::forEachBucket(const QRectF& box, Visit visit) const {
    const auto bucketOf = [this](double offset, int count) {
        return static_cast<int>(std::clamp(offset / side_, 0.0, count - 1.0));
    };
    const int left = bucketOf(box.left() - corner_.x(), columns_);
    const int right = bucketOf(box.right() - corner_.x(), columns_);
    const int bottom = bucketOf(box.bottom() - corner_.y(), rows_);
    for (int y = bucketOf(box.top() - corner_.y(), rows_); y <= bottom; ++y) {
        for (int x = left; x <= right; ++x) {
            visit(y * columns_ + x);
        }
    }
}

void BoxIndex::add(const QRectF& box) {
    forEachBucket(box, [this](int bucket) {
        links_.push_back({static_cast<int>(boxes_.size()), firstLinks_[bucket]});
        firstLinks_[bucket] = static_cast<int>(links_.size()) - 1;
    });
    boxes_.push_back(box);
}

bool BoxIndex::meets(const QRectF& box) const {
    bool found = false;
    forEachBucket(box, [&](int bucket) {
        for (int link = firstLinks_[bucket]; link >= 0 && !found; link = links_[link].next) {
            found = boxes_[links_[link].number].intersects(box);
        }
    });
    return found;
}

std::vector<int> BoxIndex::meeting(const QRectF& box) const {
    std::vector<int> numbers;
    forEachBucket(box, [&](int bucket) {
        for (int link = firstLinks_[bucket]; link >= 0; link = links_[link].next) {
            if (boxes_[links_[link].number].intersects(box)) {
                numbers.push_back(links_[link].number);
            }
        }
    });
    std::ranges::sort(numbers);
    numbers.erase(std::ranges::unique(numbers).begin(), numbers.end());
    return numbers;
}

std::vector<BoxIndex::Crossing> BoxIndex::crossings(const QLineF& line, double margin) const {
    std::vector<Crossing> found;
    const double pieces = std::min(std::ceil(line.length() / side_), 2 * kMostBucketsAcross);
    for (int piece = 0; piece < pieces; ++piece) {
        const QRectF near = QRectF(line.pointAt(piece / pieces), line.pointAt((piece + 1) / pieces)).normalized();
        for (const int number : meeting(grown(near, margin + 0.01))) {
            if (const auto shares = sharesWithin(line, grown(boxes_[number], margin));
                shares && std::ranges::count(found, number, &Crossing::number) == 0) {
                found.push_back({shares->first, shares->second, number});
            }
        }
    }
    std::ranges::sort(found, {}, &Crossing::from);
    return found;
}

} // namespace pathglass
