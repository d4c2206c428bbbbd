#include "app/window/side_column.h"

#include "widgets/text/wording.h"

#include <QEvent>
#include <QMenu>

#include <numeric>

namespace pathglass {
namespace {

constexpr int kNarrowest = 290;
constexpr int kLowestSection = 90;

} // namespace

SideColumn::SideColumn(LayoutKind kind, bool onGraph, QStringList firstIds, const QList<PanelEntry>& entries,
                       PanelSource source)
    : kind_(kind), onGraph_(onGraph), firstIds_(std::move(firstIds)), entries_(entries), source_(std::move(source)),
      ids_(firstIds_), earlierIds_(firstIds_) {
    setObjectName("side-column");
    setAttribute(Qt::WA_StyledBackground);
    setMinimumWidth(kNarrowest);
    splitter_->setObjectName("panel");
    splitter_->setChildrenCollapsible(false);
    for (int place = 0; place < ids_.size(); ++place) {
        auto* section = new Section;
        auto* menu = new QMenu(section);
        menu->setToolTipsVisible(true);
        connect(menu, &QMenu::aboutToShow, this, [this, menu, place] { listPanels(*menu, place); });
        section->setMenu(menu);
        section->setMinimumSize(1, kLowestSection);
        splitter_->addWidget(section);
        sections_.append(section);
    }
    connect(splitter_, &QSplitter::splitterMoved, this,
            [this] { chosenHeights_ = splitter_->sizes().mid(0, fittingCount()); });
}

const PanelEntry* SideColumn::entryOf(const QString& id) const {
    const auto found = std::ranges::find(entries_, id, &PanelEntry::id);
    return found != entries_.end() && offers(*found) ? &*found : nullptr;
}

bool SideColumn::offers(const PanelEntry& entry) const {
    return (entry.home == LayoutKind::Play) == (kind_ == LayoutKind::Play) && (entry.onGraphs || !onGraph_);
}

int SideColumn::cardHeight() const {
    if (!card_) {
        return 0;
    }
    const int wanted = card_->hasHeightForWidth() ? card_->heightForWidth(width()) : card_->sizeHint().height();
    return std::max(0, std::min(wanted, height() - kLowestSection - 1)) + 1;
}

int SideColumn::fittingCount() const {
    constexpr int kRoomForTwo = 330;
    constexpr int kRoomForThird = 150;
    if (quiet_ && ids_ == firstIds_) {
        return 0;
    }
    const int room = height() - cardHeight();
    if (ids_.size() > 2 && entryOf(ids_[0])->height + entryOf(ids_[1])->height + kRoomForThird <= room) {
        return 3;
    }
    return card_ && room < kRoomForTwo ? 1 : std::min(2, static_cast<int>(ids_.size()));
}

int SideColumn::wantedWidth(int windowWidth) const {
    if (chosenWidth_ > 0) {
        return chosenWidth_;
    }
    if (std::ranges::any_of(panelsOnShow(), [this](const QString& id) { return entryOf(id)->wide; })) {
        return std::clamp(windowWidth / 3, kNarrowest, 560);
    }
    const int share = windowWidth * (kind_ == LayoutKind::Learn ? 17 : 15) / 64;
    return kind_ == LayoutKind::Draw ? kNarrowest : std::clamp(share, kNarrowest + 20, 400);
}

void SideColumn::listPanels(QMenu& menu, int place) {
    menu.clear();
    for (const PanelEntry& entry : entries_) {
        if (offers(entry)) {
            QAction* action = menu.addAction(entry.name, this, [this, id = entry.id, place] { put(id, place); });
            action->setToolTip(entry.tip);
            action->setCheckable(true);
            action->setChecked(entry.id == ids_[place]);
        }
    }
}

void SideColumn::put(const QString& id, int place) {
    if (const qsizetype other = ids_.indexOf(id); other >= 0) {
        ids_.swapItemsAt(other, place);
    } else {
        earlierIds_[place] = std::exchange(ids_[place], id);
    }
    chosenHeights_.clear();
    showPanels();
    emit panelsChanged();
}

void SideColumn::bringUp(const PanelEntry& entry) {
    setQuiet(false);
    if (offers(entry) && !panelsOnShow().contains(entry.id)) {
        put(entry.id, std::min(entry.section, fittingCount() - 1));
    }
}

void SideColumn::putAway(const QString& id) {
    const auto place = static_cast<int>(ids_.indexOf(id));
    if (place < 0) {
        return;
    }
    QStringList candidates = QStringList{earlierIds_[place]} + firstIds_;
    for (const PanelEntry& entry : entries_) {
        if (offers(entry)) {
            candidates.append(entry.id);
        }
    }
    const QStringList shown = panelsOnShow() << id;
    put(*std::ranges::find_if(candidates, [&](const QString& other) { return !shown.contains(other); }), place);
}

void SideColumn::reset() {
    ids_ = earlierIds_ = firstIds_;
    chosenWidth_ = 0;
    chosenHeights_.clear();
    showPanels();
    emit panelsChanged();
}

void SideColumn::setQuiet(bool quiet) {
    if (std::exchange(quiet_, quiet) != quiet) {
        showPanels();
    }
}

void SideColumn::fill(QWidget* card) {
    card_ = card;
    if (card != nullptr && card->parent() != this) {
        card->setParent(this);
    }
    if (card != nullptr) {
        card->show();
    }
    filled_ = true;
    showPanels();
}

void SideColumn::retitle(const Project& project) {
    for (int place = 0; place < sections_.size(); ++place) {
        sections_[place]->setTitle(inTerms(project, entryOf(ids_[place])->name));
    }
}

void SideColumn::empty() {
    filled_ = false;
    for (Section* section : std::as_const(sections_)) {
        section->setBody(nullptr);
    }
}

void SideColumn::showPanels() {
    if (!filled_) {
        return;
    }
    const QStringList shown = panelsOnShow();
    QList<QWidget*> bodies;
    for (int place = 0; place < sections_.size(); ++place) {
        bodies.append(place < shown.size() ? source_(*entryOf(shown[place])) : nullptr);
        // All are let go of first, because two may be changing places.
        if (sections_[place]->body() != bodies[place]) {
            sections_[place]->setBody(nullptr);
        }
    }
    for (int place = 0; place < sections_.size(); ++place) {
        sections_[place]->setBody(bodies[place]);
        sections_[place]->setMinimumHeight(
            std::clamp(sections_[place]->minimumSizeHint().height(), kLowestSection, 160));
        sections_[place]->setVisible(place < shown.size());
    }
    layOut();
}

void SideColumn::layOut() {
    const QStringList shown = panelsOnShow();
    const int top = cardHeight();
    if (card_) {
        card_->setGeometry(0, 0, width(), top - 1);
    }
    splitter_->setGeometry(0, top, width(), height() - top);
    QList<int> heights = chosenHeights_;
    if (heights.size() != shown.size()) {
        heights.clear();
        std::ranges::transform(shown, std::back_inserter(heights),
                               [this](const QString& id) { return entryOf(id)->height; });
        // Room to spare is of more use to the list in the middle than to what stands over it.
        if (heights.size() > 1 && !entryOf(shown.first())->wide) {
            heights[1] += std::max(0, splitter_->height() - std::reduce(heights.begin(), heights.end()));
        }
    }
    heights.resize(sections_.size(), 0);
    splitter_->setSizes(heights);
}

bool SideColumn::event(QEvent* event) {
    if (event->type() == QEvent::Resize || event->type() == QEvent::LayoutRequest) {
        showPanels();
    }
    return QWidget::event(event);
}

void SideColumn::remember(QSettings& settings) const {
    settings.setValue("panels", ids_);
    settings.setValue("width", chosenWidth_);
    settings.setValue("heights", QVariantList(chosenHeights_.begin(), chosenHeights_.end()));
}

void SideColumn::recall(const QSettings& settings) {
    QStringList ids = settings.value("panels").toStringList();
    ids.removeDuplicates();
    ids.removeIf([this](const QString& id) { return entryOf(id) == nullptr; });
    if (ids.size() == ids_.size()) {
        ids_ = ids;
        chosenWidth_ = settings.value("width").toInt();
        for (const QVariant& height : settings.value("heights").toList()) {
            chosenHeights_.append(height.toInt());
        }
        showPanels();
        emit panelsChanged();
    }
}

} // namespace pathglass
