#pragma once

#include "core/formats/logs/marking.h"
#include "widgets/text/markup.h"

namespace pathglass {

/// A verdict, the finding first. Any part but the first two may be empty.
struct AuditText {
    QString label;     ///< for a list: "Correct, other tie rule", "Never improves a cell"
    QString headline;  ///< "Right until step 14."
    Markup finding{};  ///< "The whole log matches <b>A* that never improves a waiting cell</b>."
    Markup mistake{};  ///< what the first wrong step does, with the numbers
    Markup evidence{}; ///< "All 26 steps fit that one fault. Its path costs 112; the cheapest costs 106."
    Markup remarks{};  ///< how the log was read, and what else would make it right
    QString lineCaption{};
    QString line{};   ///< of the pseudocode
    QString lesson{}; ///< its id
    Markup advice{};  ///< how to mend the fault
};

AuditText auditText(const MarkedLog& log);
/// All of that as plain text, to give to the program's author.
QString feedbackText(const MarkedLog& log);
/// What the log does at a step, from 0, without the step's number. It never explains a wrong step as a right one.
Markup loggedStepText(const Audit& audit, int step);
/// The log's entry, from 0, as plain text: a cell, a node, or a name that the graph lacks.
QString loggedCellText(const Audit& audit, std::size_t entry);

} // namespace pathglass
