#include "widgets/export/web/web_exercise.h"

#include "core/formats/input_error.h"
#include "widgets/export/web/web_cards.h"
#include "widgets/text/page_verdict.h"

#include <QJsonArray>

namespace pathglass {

QJsonObject exerciseJson(const WebPage& page, std::span<const Cell> cells) {
    const Exercise& exercise = *page.exercise;
    const Scene& scene = page.cover->panes[page.searchIndex];
    const auto answerOf = [&](const QString& label, const PageVerdict& verdict) {
        return QJsonObject{{"label", label},
                           {"right", verdict.settled()},
                           {"reply", "<p>" + bold(verdictWord(verdict, exercise)) + u' ' + verdict.reason + "</p>" +
                                         wordsHtml(verdict.reply, scene.project)}};
    };
    QJsonArray answers;
    QString prompt = wordsHtml(exercise.prompt, scene.project, false);
    if (exercise.isTask()) {
        prompt +=
            "<p class=\"faint\">" +
            Text::tr("This task changes the map, which a web page cannot do. Open the lesson in Pathglass to try it.") +
            "</p>";
    } else if (exercise.kind == Exercise::Kind::Choice) {
        for (const ForeseenAnswer& answer : exercise.answers) {
            answers.append(answerOf(answer.label, markChoice(exercise, static_cast<int>(answers.size()))));
        }
    } else {
        const SnapshotPtr asked = scene.snapshot ? std::make_shared<const Snapshot>(scene.snapshot->recording,
                                                                                    Moment{scene.snapshot->moment.step})
                                                 : nullptr;
        for (const Cell cell : cells) {
            answers.append(answerOf({}, markCell(exercise, asked.get(), cell)));
        }
    }
    return {{"prompt", prompt}, {exercise.kind == Exercise::Kind::Choice ? "choices" : "cells", answers}};
}

} // namespace pathglass
