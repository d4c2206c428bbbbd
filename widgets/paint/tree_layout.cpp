#include "widgets/paint/tree_layout.h"

#include "widgets/paint/node_marks.h"

#include <deque>
#include <numeric>

namespace pathglass {
namespace {

// In ems.
constexpr double kBoxHeight = 3;
constexpr double kRowGap = 2.1;
constexpr double kColumnGap = 1.1;
constexpr double kAbove = 0.9; ///< for the root's order
constexpr double kBelow = 1.4; ///< for what is written under the last row
constexpr double kNarrowestBox = 4.2;
constexpr double kWidestBox = 13;

constexpr double kLargestType = 15;
/// Reading more of the trace than this would take longer than a frame.
constexpr std::size_t kMostBoxes = 150;

/// Moves places, which are in order, as little as it can to set them `pitch` apart between `low` and `high`.
void spread(std::vector<double>& places, double pitch, double low, double high) {
    struct Run {
        double sum; ///< of where each member would have the first of all
        int count;
    };
    std::vector<Run> runs;
    for (int i = 0; const double wanted : places) {
        runs.push_back({wanted - pitch * i++, 1});
        while (runs.size() > 1 && runs.end()[-2].sum / runs.end()[-2].count > runs.back().sum / runs.back().count) {
            runs.end()[-2] = {runs.end()[-2].sum + runs.back().sum, runs.end()[-2].count + runs.back().count};
            runs.pop_back();
        }
    }
    const double last = std::max(low, high - pitch * static_cast<double>(places.size() - 1));
    int next = 0;
    for (const Run& run : runs) {
        for (int member = 0; member < run.count; ++member, ++next) {
            places[next] = std::clamp(run.sum / run.count, low, last) + pitch * next;
        }
    }
}

} // namespace

TreeLayout::TreeLayout(const Scene& scene, const QRectF& area, double smallestType, std::optional<TreeNode> focus)
    : scene_(scene), tree_(*scene.snapshot), type_(std::ceil(smallestType)) {
    focus = !focus && scene.look.chosen ? tree_.find(*scene.look.chosen) : focus;
    focus = focus ? focus : tree_.current();
    const auto rows = static_cast<int>((area.height() / type_ - kAbove - kBelow + kRowGap) / (kBoxHeight + kRowGap));
    if (!focus || rows < 1) {
        return;
    }
    addSpine(*focus, rows);
    ems_ = kNarrowestBox;
    for (const TreeBox& box : boxes_) {
        ems_ = std::max(ems_, emsOf(box.node));
        for (const TreeNode& child : shownChildren(box.node)) {
            ems_ = std::max(ems_, emsOf(child));
        }
    }
    ems_ = std::min({ems_, kWidestBox, area.width() / type_ - kColumnGap});
    addBranches(std::max(1, static_cast<int>(area.width() / type_ / (ems_ + kColumnGap))), rows);
    place(area, smallestType);
}

std::vector<TreeNode> TreeLayout::shownChildren(const TreeNode& parent) const {
    std::vector<TreeNode> children = tree_.childrenOf(parent);
    std::erase_if(children,
                  [this](const TreeNode& child) { return child.isDiscarded() && !scene_.look.beatenBranches; });
    return children;
}

double TreeLayout::emsOf(const TreeNode& node) const {
    constexpr double kMeasured = 20;
    const QFontMetricsF metrics(textFont(kMeasured, QFont::Bold));
    double sum = 0;
    for (const Term& term : sumOf(node.node, scene_)) {
        sum += 0.66 * static_cast<double>(term.value.size()) + (term.sign.isEmpty() ? 0 : 1);
    }
    return std::max(sum + 0.7, metrics.horizontalAdvance(cellText(scene_, node.node.cell)) / kMeasured + 1.2);
}

void TreeLayout::addSpine(const TreeNode& focus, int rows) {
    const int room = rows > 3 && !shownChildren(focus).empty() ? rows - 1 : rows;
    std::deque<TreeNode> spine{focus};
    std::optional<TreeNode> above = tree_.parentOf(focus);
    // Halfway through a repair, parents can go round in a ring.
    const auto isOnSpine = [&](const TreeNode& node) {
        return std::ranges::any_of(spine, [&](const TreeNode& other) { return other.isSameAs(node); });
    };
    for (; above && std::ssize(spine) < room && !isOnSpine(*above); above = tree_.parentOf(*above)) {
        spine.push_front(*above);
    }
    const std::vector<TreeNode> roots = tree_.roots();
    const auto ownRoot =
        std::ranges::find(roots, focus.node.frontier, [](const TreeNode& root) { return root.node.frontier; });
    // Among several goals, which one a distant node leads back to is not known.
    const bool isDistant = above && std::ssize(spine) == room && room > 1 && ownRoot != roots.end() &&
                           (focus.node.frontier == 0 || scene_.goals.size() == 1);
    if (isDistant) {
        spine.front() = *ownRoot;
    }
    // The last step of a search from both ends need not lie on its path.
    const bool onRoute =
        scene_.look.chosen || !scene_.snapshot->atEnd() || scene_.snapshot->trace().frontierCount() == 1;
    for (int row = 0; const TreeNode& node : spine) {
        boxes_.push_back(
            {.node = node, .row = row, .parent = row - 1, .isDistant = isDistant && row == 1, .onRoute = onRoute});
        ranks_.push_back(0);
        ++row;
    }
}

void TreeLayout::addBranches(int columns, int rows) {
    std::vector<int> counts(rows);
    std::deque<int> waiting;
    for (int number = 0; const TreeBox& box : boxes_) {
        counts[box.row] = 1;
        waiting.push_front(number++);
    }
    const std::size_t spineLength = boxes_.size();
    const auto add = [&](const TreeNode& node, int parent, int rank) {
        const int row = parent < 0 ? 0 : boxes_[parent].row + 1;
        if (row == rows || counts[row] == columns || boxes_.size() == kMostBoxes) {
            return false;
        }
        ++counts[row];
        waiting.push_back(static_cast<int>(boxes_.size()));
        boxes_.push_back({.node = node, .row = row, .parent = parent});
        ranks_.push_back(rank);
        return true;
    };
    const bool hasGap = spineLength > 1 && boxes_[1].isDistant;
    for (int rank = 0; const TreeNode& root : tree_.roots()) {
        if (root.isSameAs(boxes_.front().node)) {
            ranks_.front() = rank;
        } else if (!hasGap && !boxes_.front().node.node.parent) {
            add(root, -1, rank);
        }
        ++rank;
    }
    for (; !waiting.empty(); waiting.pop_front()) {
        const int parent = waiting.front();
        const std::vector<TreeNode> children = shownChildren(boxes_[parent].node);
        std::vector<int> ranks(children.size());
        std::iota(ranks.begin(), ranks.end(), 0);
        // Where not all fit: first those that were expanded, and last those that were discarded.
        std::ranges::stable_sort(ranks, {}, [&](int rank) {
            return std::tuple(children[rank].isDiscarded(), children[rank].taken == 0, children[rank].node.f);
        });
        const auto next = static_cast<std::size_t>(parent) + 1;
        for (const int rank : ranks) {
            const auto isChild = [&](const TreeBox& box) { return box.node.isSameAs(children[rank]); };
            if (next < spineLength && isChild(boxes_[next])) {
                ranks_[next] = rank;
            } else if (std::ranges::none_of(std::span(boxes_).first(spineLength), isChild) &&
                       ((hasGap && parent == 0) || !add(children[rank], parent, rank))) {
                ++boxes_[parent].folded;
            }
        }
    }
}

void TreeLayout::place(const QRectF& area, double smallestType) {
    std::vector<std::vector<int>> rows(std::ranges::max(boxes_, {}, &TreeBox::row).row + 1);
    for (int number = 0; const TreeBox& box : boxes_) {
        rows[box.row].push_back(number++);
    }
    const auto columns = static_cast<double>(std::ranges::max(rows, {}, &std::vector<int>::size).size());
    const auto count = static_cast<double>(rows.size());
    const double height = count * (kBoxHeight + kRowGap) - kRowGap + kAbove + kBelow;
    type_ = std::max(type_, std::floor(std::min({area.width() / (columns * (ems_ + kColumnGap)), area.height() / height,
                                                 std::max(kLargestType, smallestType * 1.3)})));
    const double pitch = std::min(area.width() / columns, (ems_ + 3) * type_ * 1.15);
    const QSizeF size(std::clamp(pitch - kColumnGap * 1.5 * type_, ems_ * type_, (ems_ + 3) * type_),
                      kBoxHeight * type_);
    const double rowPitch =
        (kBoxHeight + kRowGap) * type_ + std::clamp((area.height() - height * type_) / count, 0.0, type_ * 2);
    for (int row = 0; std::vector<int>& members : rows) {
        const auto above = [&](int number) {
            return boxes_[number].parent < 0 ? area.center().x() : boxes_[boxes_[number].parent].box.center().x();
        };
        std::ranges::sort(members, {}, [&](int number) { return std::pair(above(number), ranks_[number]); });
        std::vector<double> places(members.size());
        std::ranges::transform(members, places.begin(), above);
        spread(places, pitch, area.left() + pitch / 2, area.right() - pitch / 2);
        for (std::size_t i = 0; i < members.size(); ++i) {
            boxes_[members[i]].box = {
                QPointF(places[i] - size.width() / 2, area.top() + kAbove * type_ + row * rowPitch), size};
        }
        ++row;
    }
}

} // namespace pathglass
