#include "widgets/text/audit_mistake.h"

#include "widgets/text/algorithm_text.h"
#include "widgets/text/audit_text.h"
#include "widgets/text/numbers.h"
#include "widgets/text/world_text.h"

using namespace Qt::StringLiterals;

namespace pathglass {
namespace {

using Kind = Mistake::Kind;

Markup linkTo(const Audit& audit, Cell cell) { return cellLink(wordingOf(audit), cell); }

/// As much of a search as the words for its world need.
Search worldOf(const AuditTask& task) {
    return {task.grid,     Topology(task.grid, task.settings.rules),
            task.settings, task.start,
            task.goals,    task.goals.front(),
            std::nullopt,  {}};
}

Markup placeText(const Audit& audit, std::size_t entry) {
    const AuditTask& task = *audit.task;
    if (task.grid.graph() != nullptr) {
        return Text::tr("The log names %1, and the graph has no such node.").arg(loggedCellLink(audit, entry));
    }
    return Text::tr("The log goes to %1, which %2.")
        .arg(loggedCellLink(audit, entry), verbatim(blockedText(task.grid, task.settings.rules, audit.cells[entry])));
}

/// How the cell that was due came by its key, if that was an improvement.
Markup improvementText(const Audit& audit, const Node& node) {
    const Mistake& mistake = *audit.mistake;
    if (!mistake.earlierG || !node.parent || audit.task->settings.traits().key > SortKey::H) {
        return {};
    }
    return u' ' + withCosts(wordingOf(audit),
                            Text::tr("%3 found a cheaper way into %4, from %5, and lowered its G from %1 to %2."),
                            *mistake.earlierG, node.g)
                      .arg(stepHeading(mistake.earlierStep), linkTo(audit, node.cell), linkTo(audit, *node.parent));
}

Markup notFirstText(const Audit& audit) {
    const Mistake& mistake = *audit.mistake;
    const Settings& settings = audit.task->settings;
    QString sentence = Text::tr("The log takes %3, whose true %5 is %1, while %4 waits with %5 %2.")
                           .replace(u"%5"_s, keyName(settings));
    if (settings.traits().key == SortKey::Moves) {
        sentence = Text::tr("The log takes %3, at a depth of %1, while %4 still waits at a depth of %2.");
    } else if (settings.traits().key == SortKey::Depth) {
        sentence = Text::tr("The log takes %3, at a depth of %1, while %4 waits deeper, at %2.");
    }
    return withCosts(wordingOf(audit), sentence, mistake.taken.f, mistake.due->f)
               .arg(linkTo(audit, mistake.taken.cell), linkTo(audit, mistake.due->cell)) +
           u' ' + Text::tr("No tie rule allows that.") + improvementText(audit, *mistake.due);
}

Markup wrongNumberText(const Audit& audit) {
    const Mistake& mistake = *audit.mistake;
    const Node& node = mistake.taken;
    const auto place = static_cast<std::size_t>(mistake.value);
    const double truth = toNumber(std::array{node.g, node.h, node.f}[place]);
    int decimals = decimalsOf(wordingOf(audit));
    while (decimals < 6 && numberText(truth, decimals) == numberText(mistake.logged, decimals)) {
        ++decimals;
    }
    const QString name = std::array{Text::tr("G"), Text::tr("H"), Text::tr("F")}[place];
    const Markup text =
        Text::tr("The log gives %1 %2 %3, but its true %2 is %4.")
            .arg(linkTo(audit, node.cell), name, numberText(mistake.logged, decimals), numberText(truth, decimals));
    return mistake.value == LoggedValue::G ? text + improvementText(audit, node) : text;
}

Markup endsEarlyText(const Audit& audit) {
    const Mistake& mistake = *audit.mistake;
    const Settings& settings = audit.task->settings;
    if (!mistake.taken.reached()) {
        return Text::tr("The log ends before any goal has been seen, while %1 still waits.")
            .arg(linkTo(audit, mistake.due->cell));
    }
    if (settings.traits().key > SortKey::H) {
        return Text::tr("The log ends, but %1 must be taken before the goal.").arg(linkTo(audit, mistake.due->cell));
    }
    return withCosts(wordingOf(audit), Text::tr("The log ends, but the goal waits with %3 %1, and %4 with only %2."),
                     mistake.taken.f, mistake.due->f)
        .arg(keyName(settings), linkTo(audit, mistake.due->cell));
}

Markup dearerText(const Audit& audit) {
    const Mistake& mistake = *audit.mistake;
    const int decimals = decimalsToTellApart(wordingOf(audit), mistake.loss, 0);
    Markup text = Text::tr("Move %1, from %2 to %3, is the first that no cheapest path makes, and it loses %4.")
                      .arg(countText(mistake.step), linkTo(audit, mistake.move->from), linkTo(audit, mistake.move->to),
                           costText(mistake.loss, decimals));
    if (mistake.due) {
        text += u' ' + Text::tr("A cheapest path goes to %1 instead.").arg(linkTo(audit, mistake.due->cell));
    }
    if (mistake.worstStep > 0) {
        text += u' ' + Text::tr("Move %1, into %2, loses the most: %3.")
                           .arg(countText(mistake.worstStep), loggedCellLink(audit, mistake.worstStep),
                                costText(mistake.worstLoss, decimals));
    }
    return text;
}

Markup pathMistakeText(const Audit& audit) {
    const Mistake& mistake = *audit.mistake;
    switch (mistake.kind) {
    case Kind::NotStart:
        return Text::tr("The path begins at %1, but the start is %2.")
            .arg(loggedCellLink(audit, 0), linkTo(audit, audit.task->start));
    case Kind::IllegalMove: return illegalMoveText(worldOf(*audit.task), *mistake.move);
    case Kind::Dearer: return dearerText(audit);
    case Kind::Longer:
        return Text::tr("It makes %1 moves, where %2 would do.")
            .arg(countText(std::ssize(audit.cells) - 1), countText(mistake.fewestMoves));
    case Kind::EndsEarly:
        return audit.cells.empty()
                   ? Text::tr("The program gives no path, but there is one.")
                   : Text::tr("The path ends at %1, which is not a goal.").arg(linkTo(audit, mistake.taken.cell));
    default: return placeText(audit, mistake.step);
    }
}

} // namespace

QString loggedCellText(const Audit& audit, std::size_t entry) {
    const Cell cell = audit.cells[entry];
    if (const auto stranger = audit.strangers.find(entry); stranger != audit.strangers.end()) {
        return QString::fromStdString(stranger->second);
    }
    return audit.task->grid.contains(cell) ? cellText(wordingOf(audit), cell) : u"(%1, %2)"_s.arg(cell.x).arg(cell.y);
}

Markup loggedCellLink(const Audit& audit, std::size_t entry) {
    if (audit.strangers.contains(entry)) {
        return Text::tr("“%1”").arg(verbatim(loggedCellText(audit, entry)));
    }
    return audit.task->grid.contains(audit.cells[entry]) ? linkTo(audit, audit.cells[entry])
                                                         : loggedCellText(audit, entry);
}

QString mistakeLabel(const Audit& audit) {
    switch (audit.mistake->kind) {
    case Kind::NotStart: return Text::tr("Begins elsewhere");
    case Kind::OffMap:
        return audit.task->grid.graph() != nullptr ? Text::tr("Names an unknown node") : Text::tr("Leaves the map");
    case Kind::Blocked: return Text::tr("Enters a wall");
    case Kind::Repeat: return Text::tr("Repeats a cell");
    case Kind::NotOpened: return Text::tr("Takes an unseen cell");
    case Kind::NotFirst: return Text::tr("Wrong order");
    case Kind::WrongNumber: return Text::tr("Wrong number");
    case Kind::EndsEarly: return Text::tr("Ends early");
    case Kind::PastEnd: return Text::tr("Goes on past the goal");
    case Kind::IllegalMove: return Text::tr("Illegal move");
    case Kind::Dearer: return Text::tr("Dearer path");
    case Kind::Longer: return Text::tr("Longer path");
    }
    return {};
}

QString mistakeHeadline(const Audit& audit) {
    const Mistake& mistake = *audit.mistake;
    if (audit.kind == LogKind::Expansions) {
        return mistake.step == 1 ? Text::tr("Wrong from the first step.")
                                 : Text::tr("Right until step %1.").arg(countText(mistake.step));
    }
    switch (mistake.kind) {
    case Kind::NotStart: return Text::tr("The path begins in the wrong place.");
    case Kind::EndsEarly:
        return audit.cells.empty() ? Text::tr("The path is missing.") : Text::tr("The path does not end at a goal.");
    case Kind::Dearer: return Text::tr("Not a cheapest path.");
    case Kind::Longer: return Text::tr("Not the fewest moves.");
    default: return Text::tr("Move %1 is illegal.").arg(countText(mistake.step));
    }
}

Markup mistakeText(const Audit& audit) {
    if (audit.kind == LogKind::Path) {
        return pathMistakeText(audit);
    }
    const Mistake& mistake = *audit.mistake;
    const std::size_t entry = mistake.step - 1;
    switch (mistake.kind) {
    case Kind::NotStart:
        return Text::tr("The log begins at %1, but the start is %2.")
            .arg(loggedCellLink(audit, 0), linkTo(audit, audit.task->start));
    case Kind::Repeat:
        return Text::tr("The log takes %1 again. %2 closed it.")
            .arg(loggedCellLink(audit, entry), stepHeading(mistake.earlierStep));
    case Kind::NotOpened:
        return Text::tr("The log takes %1, which no step has opened.").arg(loggedCellLink(audit, entry)) +
               (mistake.move ? u' ' + illegalMoveText(worldOf(*audit.task), *mistake.move) : QString());
    case Kind::NotFirst: return notFirstText(audit);
    case Kind::WrongNumber: return wrongNumberText(audit);
    case Kind::EndsEarly: return endsEarlyText(audit);
    case Kind::PastEnd:
        return Text::tr("The log goes on, to %1. %2 ended the search.")
            .arg(loggedCellLink(audit, entry), stepHeading(mistake.earlierStep));
    default: return placeText(audit, entry);
    }
}

} // namespace pathglass
