#pragma once

#include "core/document/project.h"
#include "widgets/text/markup.h"

#include <QColor>

namespace pathglass {

struct PageInks {
    QColor g;
    QColor h;
};

/// A page's plain words, dressed for reading: G, H and F in their colours, a “term” in bold in place of its quotes,
/// and each cell or node that they name as a link, if `linked`. Nothing in them is taken for markup.
Markup pageMarkup(const QString& words, const Project& project, const PageInks& inks, bool linked = true);

} // namespace pathglass
