#pragma once

#include <QStringList>

class QWidget;

namespace pathglass {

/// A line for each text on show in the window that has less room than it needs: a label, a button, a list's current
/// entry or a table's heading. What can be scrolled to counts as on show.
QStringList textsCutShort(const QWidget& window);

} // namespace pathglass
