#pragma once

#include "app/window/layout_parts.h"
#include "widgets/controls/section.h"

#include <QSettings>
#include <QSplitter>

namespace pathglass {

struct Project;

/// One layout's column: perhaps a card, over sections whose titles are menus of panels. Each layout has its own, so
/// that switching leaves every size as it was. A low window shows fewer sections, rather than smaller ones.
class SideColumn : public QWidget {
    Q_OBJECT

public:
    using PanelSource = std::function<QWidget*(const PanelEntry&)>;

    /// `firstIds` are what its sections show at a first start. `source` gives a panel of the current tab.
    SideColumn(LayoutKind kind, bool onGraph, QStringList firstIds, const QList<PanelEntry>& entries,
               PanelSource source);

    QStringList panelsOnShow() const { return ids_.mid(0, fittingCount()); }
    void bringUp(const PanelEntry& entry);
    /// Its section goes back to what it showed before.
    void putAway(const QString& id);
    void reset();
    /// Leaves out the sections while they show only what they do at first.
    void setQuiet(bool quiet);

    /// Shows the current tab's panels under this card, which may be null.
    void fill(QWidget* card);
    /// The titles follow the document's terms, such as “Frontier” for the open list.
    void retitle(const Project& project);
    /// Lets go of the card and the panels.
    void empty();

    int wantedWidth(int windowWidth) const;
    void setChosenWidth(int width) { chosenWidth_ = width; }

    void remember(QSettings& settings) const;
    void recall(const QSettings& settings);

signals:
    void panelsChanged();

protected:
    bool event(QEvent* event) override;

private:
    const PanelEntry* entryOf(const QString& id) const;
    bool offers(const PanelEntry& entry) const;
    int cardHeight() const;
    int fittingCount() const;
    void listPanels(QMenu& menu, int place);
    void put(const QString& id, int place);
    void showPanels();
    void layOut();

    LayoutKind kind_;
    bool onGraph_;
    QStringList firstIds_;
    const QList<PanelEntry>& entries_;
    PanelSource source_;
    QStringList ids_;
    QStringList earlierIds_;
    QSplitter* splitter_ = new QSplitter(Qt::Vertical, this);
    QList<Section*> sections_;
    QPointer<QWidget> card_;
    bool filled_ = false;
    bool quiet_ = false;
    int chosenWidth_ = 0;      ///< 0 until the user drags it
    QList<int> chosenHeights_; ///< empty until the user drags one
};

} // namespace pathglass
