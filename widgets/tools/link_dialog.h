#pragma once

#include "core/document/project.h"

#include <QDoubleSpinBox>

#include <optional>

namespace pathglass {

/// The link, and perhaps its way back.
std::vector<Link> linksOf(const Link& link, bool bothWays);

QDoubleSpinBox* linkCostBox();
CellCost linkCostIn(const QDoubleSpinBox& box);

struct LinkEdit {
    std::vector<Link> before;
    std::vector<Link> after; ///< empty if it is to be removed
};

/// Asks for the direction and cost of a link that ends in the cell, or whether to remove it. Empty if cancelled.
std::optional<LinkEdit> askAboutLink(QWidget* parent, const Project& project, Cell cell);

} // namespace pathglass
