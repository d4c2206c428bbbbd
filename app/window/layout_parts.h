#pragma once

#include "app/window/mode.h"

#include <QPointer>
#include <QWidget>

#include <functional>
#include <optional>

namespace pathglass {

class Tab;
class ViewState;

/// Called when the widget is first seen for a tab. The window owns the result.
using MakeWidget = std::function<QWidget*(Tab&)>;

/// Something that a section of a side column can show.
struct PanelEntry {
    QString id;
    QString name;
    QString tip;
    MakeWidget make;
    std::optional<LayoutKind> home = LayoutKind::Search; ///< where a command shows it; if empty, in any column
    int section = 1;                                     ///< from the top
    int height = 260;                                    ///< what it would like, with its title
    bool kept = false;                                   ///< whether its work outlasts a visit to another tab
    bool wide = false;                                   ///< whether it needs a third of the window
    bool onGraphs = true;
};

/// What a layout can be given besides panels.
enum class LayoutSlot : std::uint8_t {
    Centre, ///< in place of the map and the timeline
    Card,   ///< above the column's sections
    Bar,    ///< in the toolbar, after the switch
};

/// At the right end of the toolbar.
struct BarButton {
    QString action;
    QString text;
    bool primary = false;

    friend bool operator==(const BarButton&, const BarButton&) = default;
};

/// A view that takes all of Search's room for a while, such as the audit of a log. The tab owns its widgets.
struct Takeover {
    QPointer<QWidget> body{};
    QPointer<QWidget> bar{}; ///< if null, the toolbar keeps the search's settings
    QList<BarButton> buttons{};
    ViewState* view = nullptr; ///< what the playback and zoom keys act on
};

} // namespace pathglass
