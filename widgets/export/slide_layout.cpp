#include "widgets/export/slide_layout.h"

#include "widgets/export/slide_chart.h"
#include "widgets/paint/legend.h"
#include "widgets/paint/tree_painter.h"

#include <QRegularExpression>

namespace pathglass {
namespace {

using Need = SlideSection::Need;

constexpr QMarginsF kMargins{32, 18, 32, 20};
constexpr double kGap = 10;
constexpr double kSideGap = 30;
constexpr double kTitleType = 36;
constexpr double kSmallestTitleType = 26;
constexpr double kCaptionType = 23;
constexpr double kLeastSide = 232;
constexpr double kRoomySide = 440;
constexpr Parts kStageParts = Parts(Part::Map) | Part::Tree | Part::Table | Part::Chart;

double scaleOf(QSize size) { return std::max(0.5, std::sqrt(1.0 * size.width() * size.height() / (1280 * 720))); }

QRectF takeTop(QRectF& room, double height) {
    const QRectF taken(room.topLeft(), QSizeF(room.width(), height));
    room.setTop(taken.bottom() + kGap);
    return taken;
}

QRectF takeBottom(QRectF& room, double height) {
    const QRectF taken(room.left(), room.bottom() - height, room.width(), height);
    room.setBottom(taken.top() - kGap);
    return taken;
}

QRectF takeRight(QRectF& room, double width) {
    const QRectF taken(room.right() - width, room.top(), width, room.height());
    room.setRight(taken.left() - kSideGap);
    return taken;
}

} // namespace

SlideLayout::SlideLayout(const SlideContent& slide, const PictureStyle& style)
    : slide_(slide), style_(style), theme_(style.theme()), scale_(scaleOf(style.size)),
      parts_(style.parts.value_or(slide.parts)) {
    const QRectF page({}, QSizeF(style.size) / scale_);
    const bool roomy = page.width() >= 480 && page.height() >= 320;
    const bool wordy = slide.kind == SlideKind::Title || slide.kind == SlideKind::Text;
    if (!roomy || (style.cropped && !wordy)) {
        parts_ = Part::Map;
    }
    if (!slide.explained().snapshot) {
        parts_.setFlag(Part::Tree, false).setFlag(Part::Table, false);
        parts_.setFlag(Part::Chart, parts_.testFlag(Part::Chart) && !slide.gauges.empty());
    }
    const bool spare = slide.captionIsSpare && (parts_.testFlag(Part::Figures) || !parts_.testFlag(Part::Map));
    captionText_ = parts_.testFlag(Part::Caption) && (!spare || style.steady) ? slide.caption : QString();
    QRectF room = roomy ? page.marginsRemoved(kMargins) : page.adjusted(2, 1.4, -2, -1.4);
    if (parts_.testFlag(Part::Title) && !slide.title.isEmpty() && slide.kind != SlideKind::Title) {
        const QString words = slide.title.simplified();
        const double line = lineHeightOf(kTitleType);
        title_ = TextBox::fitted(words, inkOf(theme_.ink, true), kTitleType, kSmallestTitleType, {room.width(), line});
        if (title_.isCut) {
            title_ = TextBox::fitted(words, inkOf(theme_.ink, true), kSmallestTitleType, kSmallestTitleType,
                                     {room.width(), room.height() * 0.3});
        }
        title_.box.moveCenter(takeTop(room, std::max(line, title_.box.height())).center());
    }
    if (wordy && roomy) {
        layOutWords(room);
    } else {
        layOutSearch(room);
    }
}

TextBox::Colouring SlideLayout::inkOf(const QColor& ink, bool bold) const {
    return
        [this, ink, bold](const QString& line) { return colouredPhrase(line, slide_.explained(), ink, theme_, bold); };
}

/// Rulers take from the map's height, so a slide with a title has them only if it names a cell.
bool SlideLayout::showsRulers() const {
    static const QRegularExpression cell(R"(\(\d+, ?\d+\)|\b[A-Z]{1,2}\d+\b)");
    const Scene& scene = slide_.explained();
    const bool named = parts_.testAnyFlags(Parts(Part::Inspector) | Part::OpenList | Part::Tree | Part::Table) ||
                       slide_.kind == SlideKind::CloseUp || (slide_.title + u' ' + captionText_).contains(cell);
    const bool needed = named || style_.steady || !scene.snapshot || !parts_.testFlag(Part::Title);
    return scene.shows(Layer::Rulers) && (slide_.panes.size() > 1 ? named && !style_.steady : needed);
}

void SlideLayout::layOutWords(QRectF room) {
    const bool opens = slide_.kind == SlideKind::Title;
    room.adjust(opens ? 36 : 0, opens ? 30 : 28, opens ? -24 : 0, -30);
    if (parts_.testFlag(Part::Map)) {
        mapRoom_ = takeRight(room, room.width() * 0.46);
        panes_ = SlidePanes(slide_, mapRoom_, false, theme_);
    }
    if (!opens) {
        caption_ = TextBox::fitted(captionText_, inkOf(theme_.ink), 33, kSmallestSlideType, room.size());
        caption_.box.moveTopLeft(room.topLeft());
        return;
    }
    constexpr double kAccentRoom = 54;
    title_ = TextBox::fitted(parts_.testFlag(Part::Title) ? slide_.title.simplified() : QString(),
                             inkOf(theme_.ink, true), 52, kSmallestTitleType, {room.width(), room.height() * 0.55});
    caption_ = TextBox::fitted(captionText_, inkOf(theme_.faintInk), 28, kSmallestSlideType,
                               room.size() - QSizeF(0, title_.box.height() + kAccentRoom));
    title_.box.moveTopLeft(
        {room.left(), room.center().y() - (title_.box.height() + kAccentRoom + caption_.box.height()) / 2});
    accentBox_ = {room.left(), title_.box.bottom() + 22, 96, 7};
    caption_.box.moveTopLeft(title_.box.bottomLeft() + QPointF(0, kAccentRoom));
}

SlideLayout::Plan SlideLayout::planOf(const QRectF& room, double sideWidth, int columnCount, bool captionBeside) const {
    Plan plan{.stage = room};
    const TextBox::Colouring ink = inkOf(slide_.momentIsGone ? theme_.goal : theme_.ink);
    if (!captionBeside && !captionText_.isEmpty()) {
        const double twoLines = 2 * lineHeightOf(kSmallestSlideType);
        const double largest = style_.steady ? kSmallestSlideType : kCaptionType;
        plan.caption = TextBox::fitted(captionText_, ink, largest, kSmallestSlideType,
                                       {room.width(), twoLines * (style_.steady ? 1.2 : 1.5)});
        if (plan.caption.isCut) {
            plan.caption = TextBox::fitted(captionText_, ink, kSmallestSlideType, kSmallestSlideType,
                                           {room.width(), room.height() * 0.45});
        }
        plan.caption.box = takeBottom(plan.stage, std::max(style_.steady ? twoLines : 0, plan.caption.box.height()));
    }
    if (sideWidth > 0) {
        plan.sideBox = takeRight(plan.stage, sideWidth);
    }
    if (captionBeside) {
        plan.caption = TextBox::fitted(captionText_, ink, kCaptionType, kSlideType,
                                       {sideWidth, room.height() * (sections_.empty() ? 1 : 0.42)});
        plan.caption.box = takeTop(plan.sideBox, plan.caption.box.height());
        plan.sideBox.adjust(0, kGap + 4, 0, 0);
    }
    plan.side = SlideSide(sections_, plan.sideBox.size(), columnCount);
    return plan;
}

/// The narrowest side that holds what is wanted, or failing that what is needed.
SlideLayout::Plan SlideLayout::bestPlan(const QRectF& room) const {
    if (sections_.empty()) {
        return planOf(room, 0, 1, false);
    }
    const double least =
        std::min(room.width() * 0.5,
                 std::max(kLeastSide, std::ranges::max_element(sections_, {}, &SlideSection::leastWidth)->leastWidth));
    if (!parts_.testAnyFlags(kStageParts)) {
        return planOf(room, room.width(),
                      std::clamp(static_cast<int>(room.width() / (least + SlideSide::kColumnGap)), 1,
                                 static_cast<int>(sections_.size())),
                      false);
    }
    const bool onlyMap = (parts_ & kStageParts) == Part::Map;
    const auto panesIn = [&](const QRectF& stage) { return SlidePanes(slide_, stage, showsRulers(), theme_).bounds(); };
    const auto widthFor = [&](bool captionBeside) {
        const double free =
            onlyMap ? room.width() - kSideGap - panesIn(planOf(room, least, 1, captionBeside).stage).width() : 0;
        return std::clamp(free, least, std::max(least, kRoomySide));
    };
    const double width = widthFor(false);
    const Plan under = planOf(room, width, 1, false);
    if (!captionText_.isEmpty() && !style_.steady && onlyMap) {
        const Plan beside = planOf(room, widthFor(true), 1, true);
        if (!beside.caption.isCut && beside.side.keeps(Need::Wanted) &&
            panesIn(beside.stage).height() > panesIn(under.stage).height() + 1) {
            return beside;
        }
    }
    std::vector<Plan> plans{under};
    for (int step = 1; !plans.back().side.keeps(Need::Wanted) && width + step * 60 <= room.width() * 0.42; ++step) {
        plans.push_back(planOf(room, width + step * 60, 1, false));
    }
    if (!plans.back().side.keeps(Need::Wanted) && room.width() > 900) {
        plans.push_back(planOf(room, std::min(2 * least + SlideSide::kColumnGap, room.width() * 0.6), 2, false));
    }
    // A key or figures are worth a wider column, but not a second one.
    const auto rank = [&](const Plan& plan) {
        return plan.side.keeps(Need::Wanted) && plan.sideBox.width() <= std::max(width, room.width() * 0.42)
                   ? 2
                   : static_cast<int>(plan.side.keeps(Need::Needed));
    };
    const Plan& best = *std::ranges::max_element(plans, {}, rank);
    return rank(best) > 0 ? best : plans.back();
}

void SlideLayout::layOutSearch(QRectF room) {
    const Scene& scene = slide_.explained();
    // Beside a tree or a table there is no width to spare for a key, or for figures.
    const bool shared = parts_.testAnyFlags(Parts(Part::Tree) | Part::Table);
    sections_ = sectionsOf(slide_, shared ? parts_ & ~Parts(Part::Legend) : parts_, theme_);
    if (shared) {
        std::erase_if(sections_, [](const SlideSection& section) { return section.need < Need::Needed; });
    }
    Plan plan = bestPlan(room);
    const bool keyGoesUnder = shared || plan.side.leftOut().testFlag(Part::Legend);
    if (keyGoesUnder && !shared) {
        std::erase_if(sections_, [](const SlideSection& section) { return section.part == Part::Legend; });
        plan = bestPlan(room);
    }
    if (keyGoesUnder && parts_.testFlags(Parts(Part::Legend) | Part::Map)) {
        keyBox_ = takeBottom(plan.stage, Legend(scene, theme_, kSmallestSlideType).heightFor(plan.stage.width()));
    }
    layOutStage(plan.stage);
    const auto explainsNumbers = [](const SlideSection& section) {
        return section.part == Part::Legend && section.need == Need::Spare;
    };
    if (!panes_.showNumbers(theme_) && std::erase_if(sections_, explainsNumbers) > 0) {
        plan.side = SlideSide(sections_, plan.sideBox.size(), plan.side.columnCount());
    }
    caption_ = plan.caption;
    side_ = plan.side;
    sideBox_ = plan.sideBox;
    // Beside a map that does not fill the height, the side keeps within the map's.
    if (!panes_.views().empty() && !style_.steady && sideBox_.top() == plan.stage.top()) {
        const QRectF map(panes_.views().front().area.topLeft(), panes_.bounds().bottomRight());
        if (side_.height() <= map.height()) {
            sideBox_ = {sideBox_.left(), map.top(), sideBox_.width(), map.height()};
        }
    }
}

void SlideLayout::layOutStage(QRectF room) {
    Parts left = parts_ & kStageParts;
    const auto take = [&](Part part, const std::function<QRectF()>& share) {
        if (!left.testFlag(part)) {
            return QRectF();
        }
        return left.setFlag(part, false) == Parts() ? room : share();
    };
    chartBox_ = take(Part::Chart, [&] { return takeBottom(room, std::max(160.0, room.height() * 0.28)); });
    tableBox_ = take(Part::Table, [&] {
        return left.testFlags(Parts(Part::Map) | Part::Tree) ? takeBottom(room, room.height() * 0.42)
                                                             : takeRight(room, room.width() * 0.55);
    });
    treeBox_ = take(Part::Tree, [&] { return takeRight(room, room.width() * 0.44); });
    if (left.testFlag(Part::Map) && room.isValid()) {
        mapRoom_ = room;
        panes_ = SlidePanes(slide_, room, showsRulers(), theme_);
    }
    if (tableBox_.isValid()) {
        table_ = tablePageOf(*slide_.explained().snapshot, slide_.firstTableStep, tableBox_.size(), theme_);
    }
}

Parts SlideLayout::leftOut() const {
    return side_.leftOut()
        .setFlag(Part::Title, title_.isCut)
        .setFlag(Part::Caption, caption_.isCut)
        .setFlag(Part::Table, !tableBox_.isNull() && table_.column.height() == 0);
}

QRect SlideLayout::toPixels(const QRectF& box) const {
    // Markers reach a little past the edge of a map of tiny cells.
    const double reach = !panes_.views().empty() && panes_.views().front().cell < kSmallestShapedCell ? 10 : 2;
    return box.isEmpty() ? QRect()
                         : QTransform::fromScale(scale_, scale_)
                                   .mapRect(box.adjusted(-reach, -reach, reach, reach))
                                   .toAlignedRect() &
                               QRect({}, style_.size);
}

QRect SlideLayout::cropping() const {
    return parts_ == Part::Map && panes_.bounds().isValid() ? toPixels(panes_.bounds()) : QRect({}, style_.size);
}

QRect SlideLayout::pictureBox() const {
    const QRectF side = sideBox_.isValid() ? sideBox_.adjusted(-8, 0, 8, 4) : QRectF();
    return toPixels(panes_.bounds() | side | keyBox_ | treeBox_ | tableBox_ | chartBox_ | accentBox_);
}

void SlideLayout::paint(QPainter& painter, Words words) const {
    painter.save();
    if (style_.backdrop != Backdrop::Transparent) {
        painter.fillRect(QRect({}, style_.size), theme_.page);
    }
    painter.scale(scale_, scale_);
    painter.setRenderHints(QPainter::Antialiasing | QPainter::LosslessImageRendering);
    if (words == Words::Painted) {
        title_.paint(painter);
        caption_.paint(painter);
    }
    if (accentBox_.isValid()) {
        painter.fillRect(accentBox_, theme_.route);
    }
    panes_.paint(painter, theme_, words == Words::Painted);
    side_.paint(painter, sideBox_, theme_, style_.steady);
    table_.column.paint(painter, tableBox_.topLeft());
    if (keyBox_.isValid()) {
        Legend(slide_.explained(), theme_, kSmallestSlideType).paint(painter, keyBox_);
    }
    if (treeBox_.isValid()) {
        paintSearchTree(painter, treeBox_, slide_.explained(), theme_, kSmallestSlideType);
    }
    if (chartBox_.isValid()) {
        paintChart(painter, chartBox_, slide_, theme_);
    }
    painter.restore();
}

} // namespace pathglass
