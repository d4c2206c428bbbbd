#pragma once

#include "core/world/cell.h"
#include "core/world/cost.h"

#include <QList>
#include <QString>

#include <optional>

namespace pathglass {

/// An answer that the author foresees, with what to say to it. It has words or a cell, as its question asks.
struct ForeseenAnswer {
    QString label{};
    std::optional<Cell> cell{};
    bool right = false;
    QString reply{};

    friend bool operator==(const ForeseenAnswer&, const ForeseenAnswer&) = default;
};

/// What must hold of a finished search for a task to be done.
struct TaskCheck {
    enum class Fact : std::uint8_t {
        Found,    ///< 1 if there is a path, else 0
        PathCost, ///< this and the next three are unknown without a path
        Excess,   ///< how much more the path costs than a cheapest one
        Moves,
        Passes, ///< 1 if the path goes through `cell`, else 0
        Expanded,
        Improvements ///< steps that found a cheaper way into a cell
    };
    enum class Relation : std::uint8_t { Is, Above, Below };

    Fact fact = Fact::Found;
    int searchIndex = 0;
    Cell cell{};
    Relation relation = Relation::Is;
    double value = 1;
    std::optional<int> rival{}; ///< in place of `value`, the same fact of this other search
    QString hint{};             ///< said while this is the first check that fails

    friend bool operator==(const TaskCheck&, const TaskCheck&) = default;
};

/// What a page asks of its reader: a question to answer, or a task to do on the map.
struct Exercise {
    enum class Kind : std::uint8_t {
        Choice,   ///< choose one of the answers
        AnyCell,  ///< click the cell of an answer
        NextCell, ///< click the cell that the search takes next
        Paint,
        MoveStart,
        MoveGoal
    };

    Kind kind = Kind::Choice;
    QString prompt{};
    QList<ForeseenAnswer> answers{};
    QString hint{};  ///< said to a wrong answer that has no reply of its own
    QString reply{}; ///< said once it is done, unless the answer has its own

    CellCost paint = kWallCost;
    int most = 1; ///< how many cells may be painted
    QList<TaskCheck> checks{};
    QList<Cell> solution{}; ///< clicks that do the task

    bool isTask() const { return kind >= Kind::Paint; }

    /// Replaces every cell that it names by `move(cell)`.
    template <typename Move> void moveCells(const Move& move) {
        for (ForeseenAnswer& answer : answers) {
            if (answer.cell) {
                answer.cell = move(*answer.cell);
            }
        }
        for (TaskCheck& check : checks) {
            check.cell = check.fact == TaskCheck::Fact::Passes ? move(check.cell) : check.cell;
        }
        for (Cell& cell : solution) {
            cell = move(cell);
        }
    }

    friend bool operator==(const Exercise&, const Exercise&) = default;
};

} // namespace pathglass
