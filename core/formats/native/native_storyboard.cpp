#include "core/formats/native/native_storyboard.h"

#include "core/document/pins.h"
#include "core/formats/native/native_exercise.h"
#include "core/formats/native/native_settings.h"
#include "core/formats/view_names.h"

namespace pathglass {
namespace {

constexpr int kLargest = std::numeric_limits<int>::max();

QStringList anchorKinds() { return {"step", "first-improvement", "peak-open", "goal-seen", "end", "cell-taken"}; }

QStringList annotationKinds() { return {"arrow", "highlight", "callout"}; }

/// An absent value is the first choice.
template <typename Enum> Enum readChoice(const JsonValue& value, const QStringList& choices) {
    const QString text = value.present() ? value.string() : choices.first();
    try {
        return static_cast<Enum>(choiceIndex(Text::tr("this"), choices, text));
    } catch (const InputError& error) {
        value.fail(error.message());
    }
}

template <typename Enum> QString nameOf(Enum value, const QStringList& choices) {
    return choices[static_cast<int>(value)];
}

Anchor readAnchor(const JsonValue& entry) {
    Anchor anchor{.kind = readChoice<Anchor::Kind>(entry["at"], anchorKinds())};
    if (anchor.kind == Anchor::Kind::Step) {
        anchor.step = entry["step"].integer(0, kLargest);
    } else if (anchor.kind == Anchor::Kind::CellTaken) {
        anchor.cell = entry["cell"].cell();
    }
    if (entry["neighbours"].present()) {
        anchor.visits = entry["neighbours"].integer(0, kLargest);
    }
    return anchor;
}

QJsonObject anchorJson(const Anchor& anchor) {
    QJsonObject entry{{"at", nameOf(anchor.kind, anchorKinds())}};
    if (anchor.kind == Anchor::Kind::Step) {
        entry["step"] = anchor.step;
    } else if (anchor.kind == Anchor::Kind::CellTaken) {
        entry["cell"] = toJson(anchor.cell);
    }
    if (anchor.visits != Moment::kWhole) {
        entry["neighbours"] = anchor.visits;
    }
    return entry;
}

QList<Settings> readComparisons(const JsonValue& list) {
    QList<Settings> comparisons;
    list.salvageEach([&](const JsonValue& entry) {
        if (comparisons.size() == kMaxComparisons) {
            entry.fail(Text::tr("at most %1 searches can be compared with the first").arg(kMaxComparisons));
        }
        comparisons.append(readSettings(entry));
    });
    return comparisons;
}

QList<Annotation> readAnnotations(const JsonValue& list) {
    QList<Annotation> marks;
    list.salvageEach([&](const JsonValue& entry) {
        marks.append({readChoice<Annotation::Kind>(entry["kind"], annotationKinds()), entry["from"].cell(),
                      entry["to"].cell(), entry["text"].optionalString()});
    });
    return marks;
}

QJsonArray annotationsJson(const QList<Annotation>& marks) {
    return arrayOf(marks, [](const Annotation& mark) {
        return withoutDefaults({{"kind", nameOf(mark.kind, annotationKinds())},
                                {"from", toJson(mark.from)},
                                {"to", toJson(mark.to)},
                                {"text", mark.text}});
    });
}

std::vector<Cell> readRoute(const JsonValue& list, const Grid& grid) {
    std::vector<Cell> route;
    std::ranges::transform(list.elements(), std::back_inserter(route), &JsonValue::cell);
    if (!isRoute(route, grid)) {
        list.fail(Text::tr("each cell of a route should be next to the one before it"));
    }
    return route;
}

Look readLook(const JsonValue& entry, const Grid& grid) {
    Look look;
    entry["colouring"].salvage(
        [&](const JsonValue& name) { look.colouring = readChoice<Measure>(name, colouringNames()); });
    entry["chosen"].salvage([&](const JsonValue& cell) { look.chosen = cell.cell(); });
    entry["insight"].salvage([&](const JsonValue& name) { look.insight = readChoice<Insight>(name, insightNames()); });
    entry["hidden"].salvageEach(
        [&](const JsonValue& name) { look.layers.setFlag(layerAt(readChoice<int>(name, layerNames())), false); });
    entry["asked"].salvage([&](const JsonValue& list) { look.asked = readRoute(list, grid); });
    entry["beatenBranches"].salvage([&](const JsonValue& kept) { look.beatenBranches = kept.boolean(); });
    return look;
}

Slide readSlide(const JsonValue& entry, const Grid& grid) {
    Slide slide{.settings = readSettings(entry["settings"]),
                .comparisons = readComparisons(entry["comparisons"]),
                .look = readLook(entry, grid),
                .annotations = readAnnotations(entry["annotations"])};
    entry["title"].salvage([&](const JsonValue& text) { slide.title = text.string(); });
    entry["caption"].salvage([&](const JsonValue& text) { slide.caption = text.string(); });
    entry["moment"].salvage([&](const JsonValue& moment) { slide.moment = readAnchor(moment); });
    entry["view"].salvage(
        [&](const JsonValue& view) { slide.view = CellRect::spanning(view["from"].cell(), view["to"].cell()); });
    entry["search"].salvage([&](const JsonValue& search) {
        slide.searchIndex = search.integer(0, static_cast<int>(slide.comparisons.size()));
    });
    entry["kind"].salvage([&](const JsonValue& name) { slide.kind = readChoice<SlideKind>(name, slideKindNames()); });
    entry["parts"].salvageEach([&](const JsonValue& name) {
        slide.parts = slide.parts.value_or(Parts()) | partAt(readChoice<int>(name, partNames()));
    });
    entry["exercise"].salvage([&](const JsonValue& asked) { slide.exercise = readExercise(asked); });
    return slide;
}

QJsonObject slideJson(const Slide& slide, const Grid& grid) {
    QJsonArray hidden;
    for (qsizetype i = 0; i < layerNames().size(); ++i) {
        if (!slide.look.layers.testFlag(layerAt(i))) {
            hidden.append(layerNames()[i]);
        }
    }
    QJsonObject entry{{"title", slide.title},
                      {"caption", slide.caption},
                      {"settings", toJson(slide.settings)},
                      {"comparisons", listOf(slide.comparisons)},
                      {"search", std::min(slide.searchIndex, static_cast<int>(slide.comparisons.size()))},
                      {"annotations", annotationsJson(slide.annotations)},
                      {"hidden", hidden},
                      {"colouring", nameOf(slide.look.colouring, colouringNames())},
                      {"chosen", toJson(slide.look.chosen)},
                      {"insight", nameOf(slide.look.insight, insightNames())},
                      {"beatenBranches", slide.look.beatenBranches},
                      {"kind", nameOf(slide.kind, slideKindNames())}};
    QJsonArray parts;
    for (qsizetype i = 0; slide.parts && i < partNames().size(); ++i) {
        if (slide.parts->testFlag(partAt(i))) {
            parts.append(partNames()[i]);
        }
    }
    entry["parts"] = parts;
    if (slide.exercise) {
        entry["exercise"] = toJson(*slide.exercise);
    }
    if (isRoute(slide.look.asked, grid)) {
        entry["asked"] = listOf(slide.look.asked);
    }
    if (slide.view) {
        entry["view"] = QJsonObject{{"from", toJson(slide.view->corner())},
                                    {"to", toJson(Cell{slide.view->endX() - 1, slide.view->endY() - 1})}};
    }
    return entry;
}

} // namespace

void readStoryboard(const JsonValue& root, Project& project) {
    project.comparisons = readComparisons(root["comparisons"]);
    root["bookmarks"].salvageEach([&](const JsonValue& entry) {
        project.bookmarks.append({entry["name"].optionalString(), readAnchor(entry["moment"])});
    });
    project.annotations = readAnnotations(root["annotations"]);
    root["storyboard"].salvageEach(
        [&](const JsonValue& entry) { project.slides.append(readSlide(entry, project.grid)); });
}

void writeStoryboard(const Project& project, QJsonObject& root) {
    root["comparisons"] = listOf(project.comparisons);
    root["bookmarks"] = arrayOf(project.bookmarks, [](const Bookmark& bookmark) {
        return withoutDefaults({{"name", bookmark.name}, {"moment", anchorJson(bookmark.moment)}});
    });
    root["annotations"] = annotationsJson(project.annotations);
    const QJsonObject usual = slideJson({}, project.grid);
    root["storyboard"] = arrayOf(project.slides, [&](const Slide& slide) {
        QJsonObject entry = withoutDefaults(slideJson(slide, project.grid), usual);
        entry["moment"] = anchorJson(slide.moment); // readers of versions 1 and 2 need it
        return entry;
    });
}

} // namespace pathglass
