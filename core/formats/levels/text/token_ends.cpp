#include "core/formats/levels/text/token_ends.h"

using namespace Qt::StringLiterals;

namespace pathglass {
namespace {

/// More than this of one letter are things to collect rather than places to go.
constexpr int kMostGoals = 16;

/// Takes the first of these that stands in at most so many cells.
bool takeEnd(TokenTally& tally, TokenEnd end, const QString& wanted, qint64 most) {
    return std::ranges::any_of(QStringView(wanted).split(u' '), [&](QStringView name) {
        const std::optional<int> code = tally.find(name);
        const bool fits = code && tally.uses[*code].count <= most && tally.uses[*code].end == TokenEnd::None;
        return fits && (tally.uses[*code].end = end) == end;
    });
}

} // namespace

void findEnds(TokenTally& tally) {
    // In a Pacman layout G is a ghost, and each dot a goal.
    if (tally.countOf(u"%") > 0 && tally.countOf(u"S") == 0 && takeEnd(tally, TokenEnd::Start, u"P"_s, 1)) {
        // Under another suffix, dots without any blank are rather the floor.
        const bool dotsAreFood = tally.countOf(u"") > 0 || tally.file.path.endsWith(u".lay", Qt::CaseInsensitive);
        (dotsAreFood && takeEnd(tally, TokenEnd::Goal, u"."_s, tally.cells())) ||
            takeEnd(tally, TokenEnd::Goal, u"G E F"_s, 1);
        return;
    }
    // These are also walls, where no other symbol is.
    const bool walled = tally.countOf(u"#") + tally.countOf(u"█") + tally.countOf(u"1") > 2 ||
                        tally.grid.form == TokenGrid::Form::Rooms;
    if (tally.countOf(u"A") == 1 && tally.countOf(u"B") == 1 && tally.countOf(u"S") == 0) {
        takeEnd(tally, TokenEnd::Start, u"A"_s, 1);
        takeEnd(tally, TokenEnd::Goal, u"B"_s, 1);
    } else if (takeEnd(tally, TokenEnd::Start, u"S start"_s, tally.grid.isDrawn() ? 2 : tally.cells()) ||
               takeEnd(tally, TokenEnd::Start, u"P M A R I 🐭"_s, 1) ||
               (walled && takeEnd(tally, TokenEnd::Start, tally.grid.isDrawn() ? u"@ W"_s : u"@"_s, 1))) {
        takeEnd(tally, TokenEnd::Goal, u"G goal"_s, tally.grid.isDrawn() ? kMostGoals : tally.cells()) ||
            takeEnd(tally, TokenEnd::Goal, u"E F end finish exit target"_s, kMostGoals) ||
            takeEnd(tally, TokenEnd::Goal, walled ? u"D T B Z X C O $ * 🧀 🏁"_s : u"D T B Z C $ 🧀 🏁"_s, 1);
    } else if (walled && tally.countOf(u"E") == 1 && tally.countOf(u"X") == 1) {
        takeEnd(tally, TokenEnd::Start, u"E"_s, 1);
        takeEnd(tally, TokenEnd::Goal, u"X"_s, 1);
    } else if (constexpr int kFewestCells = 25; tally.used.size() == 4 && tally.cells() >= kFewestCells &&
                                                tally.countOf(u"2") == 1 && tally.countOf(u"3") == 1 &&
                                                tally.countOf(u"0") > 1 && tally.countOf(u"1") > 1) {
        takeEnd(tally, TokenEnd::Start, u"2"_s, 1);
        takeEnd(tally, TokenEnd::Goal, u"3"_s, 1);
    } else {
        takeEnd(tally, TokenEnd::Goal, u"G goal E F end finish exit target"_s, kMostGoals);
    }
    for (const int code : tally.used) {
        if (tally.uses[code].end == TokenEnd::Start && tally.uses[code].count > 1) {
            tally.remarks.append(Text::tr("“%1” stands in %2 cells; the first is the start.")
                                     .arg(tally.token(code))
                                     .arg(tally.uses[code].count));
        }
    }
}

void findPlainEnds(TokenTally& tally) {
    takeEnd(tally, TokenEnd::Start, u"s start"_s, tally.cells());
    takeEnd(tally, TokenEnd::Goal, u"g goal"_s, tally.cells());
}

} // namespace pathglass
