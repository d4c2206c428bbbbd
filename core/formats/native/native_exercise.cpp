#include "core/formats/native/native_exercise.h"

#include "core/document/storyboard.h"

namespace pathglass {
namespace {

constexpr int kMostPainted = 1000;

QStringList exerciseKinds() { return {"choice", "cell", "next-cell", "paint", "move-start", "move-goal"}; }

QStringList factNames() { return {"found", "cost", "excess", "moves", "passes", "expanded", "improvements"}; }

QStringList relationNames() { return {"is", "above", "below"}; }

int readSearchIndex(const JsonValue& value) { return value.integer(0, static_cast<int>(kMaxComparisons)); }

ForeseenAnswer readAnswer(const JsonValue& entry, Exercise::Kind kind) {
    const bool inWords = kind == Exercise::Kind::Choice;
    return {.label = inWords ? entry["label"].string() : QString(),
            .cell = inWords ? std::nullopt : std::optional(entry["cell"].cell()),
            .right = entry["right"].ifPresent(&JsonValue::boolean).value_or(false),
            .reply = entry["reply"].optionalString()};
}

QJsonObject answerJson(const ForeseenAnswer& answer) {
    QJsonObject entry = withoutDefaults(
        {{"cell", toJson(answer.cell)}, {"right", answer.right}, {"reply", answer.reply}}, {{"right", false}});
    if (!answer.cell) {
        entry["label"] = answer.label;
    }
    return entry;
}

TaskCheck readCheck(const JsonValue& entry) {
    TaskCheck check{.fact = static_cast<TaskCheck::Fact>(entry["fact"].placeAmong(factNames())),
                    .searchIndex = entry["search"].present() ? readSearchIndex(entry["search"]) : 0,
                    .hint = entry["hint"].optionalString()};
    if (check.fact == TaskCheck::Fact::Passes) {
        check.cell = entry["cell"].cell();
    }
    QStringList given = relationNames();
    given.removeIf([&](const QString& name) { return !entry[name].present(); });
    if (given.size() != 1) {
        entry.fail(Text::tr("this should have exactly one of: %1").arg(relationNames().join(u", ")));
    }
    check.relation = static_cast<TaskCheck::Relation>(relationNames().indexOf(given.first()));
    if (const JsonValue bound = entry[given.first()]; bound.raw().isObject()) {
        check.rival = readSearchIndex(bound["search"]);
    } else {
        check.value = bound.number();
    }
    return check;
}

QJsonObject checkJson(const TaskCheck& check) {
    return withoutDefaults({{"fact", factNames()[static_cast<int>(check.fact)]},
                            {"search", check.searchIndex},
                            {"cell", check.fact == TaskCheck::Fact::Passes ? toJson(check.cell) : QJsonValue()},
                            {relationNames()[static_cast<int>(check.relation)],
                             check.rival ? QJsonObject{{"search", *check.rival}} : QJsonValue(check.value)},
                            {"hint", check.hint}},
                           {{"search", 0}});
}

CellCost readPaint(const JsonValue& value) {
    if (!value.present() || value.raw() == QJsonValue("wall")) {
        return kWallCost;
    }
    const std::optional<CellCost> cost = cellCostFromNumber(value.raw().toDouble());
    if (!cost) {
        value.fail(Text::tr("this should be “wall”, or a cost from 0.01 to 1000"));
    }
    return *cost;
}

void readTask(const JsonValue& entry, Exercise& task) {
    if (task.kind == Exercise::Kind::Paint) {
        task.paint = readPaint(entry["paint"]);
        task.most = entry["most"].present() ? entry["most"].integer(1, kMostPainted) : 1;
    }
    std::ranges::transform(entry["checks"].elements(), std::back_inserter(task.checks), readCheck);
    std::ranges::transform(entry["solution"].elements(), std::back_inserter(task.solution), &JsonValue::cell);
    if (task.checks.isEmpty()) {
        entry.fail(Text::tr("a task needs at least one check"));
    }
}

} // namespace

Exercise readExercise(const JsonValue& entry) {
    Exercise exercise{.kind = static_cast<Exercise::Kind>(entry["ask"].placeAmong(exerciseKinds())),
                      .prompt = entry["prompt"].string(),
                      .hint = entry["hint"].optionalString(),
                      .reply = entry["reply"].optionalString()};
    if (exercise.isTask()) {
        readTask(entry, exercise);
    } else if (exercise.kind != Exercise::Kind::NextCell) {
        for (const JsonValue& answer : entry["answers"].elements()) {
            exercise.answers.append(readAnswer(answer, exercise.kind));
        }
        if (std::ranges::none_of(exercise.answers, &ForeseenAnswer::right)) {
            entry.fail(Text::tr("a question needs at least one right answer"));
        }
    }
    return exercise;
}

QJsonObject toJson(const Exercise& exercise) {
    QJsonObject entry =
        withoutDefaults({{"ask", exerciseKinds()[static_cast<int>(exercise.kind)]},
                         {"answers", arrayOf(exercise.answers, answerJson)},
                         {"hint", exercise.hint},
                         {"reply", exercise.reply},
                         {"paint", exercise.paint == kWallCost ? QJsonValue() : cellCostToNumber(exercise.paint)},
                         {"most", exercise.most},
                         {"checks", arrayOf(exercise.checks, checkJson)},
                         {"solution", listOf(exercise.solution)}},
                        {{"most", 1}});
    entry["prompt"] = exercise.prompt;
    return entry;
}

} // namespace pathglass
