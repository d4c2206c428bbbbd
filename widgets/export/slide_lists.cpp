#include "widgets/export/slide_lists.h"

#include "core/formats/input_error.h"
#include "widgets/model/open_list_model.h"
#include "widgets/paint/cards.h"
#include "widgets/paint/glyphs.h"
#include "widgets/paint/terrain_marks.h"
#include "widgets/text/numbers.h"
#include "widgets/text/step_sums.h"
#include "widgets/text/wording.h"

using namespace Qt::StringLiterals;

namespace pathglass {
namespace {

using Need = SlideSection::Need;

/// The first of `count` forms, from the fullest, that is within the height; or else the last.
SlideColumn fullestWithin(double height, int count, const std::function<SlideColumn(int)>& form) {
    for (int index = 0;; ++index) {
        if (SlideColumn column = form(index); column.height() <= height || index + 1 >= count) {
            return column;
        }
    }
}

Phrase phraseOf(const QList<Term>& terms, const Theme& theme) {
    Phrase phrase;
    for (const Term& term : terms) {
        phrase.append({term.sign.isEmpty() ? QString() : u" %1 "_s.arg(term.sign), theme.faintInk});
        phrase.append({term.value, theme.of(term.quantity), term.quantity != Quantity::F || term.sign == u"="});
    }
    return phrase;
}

SlideColumn cardOf(const Scene& scene, const CellStory& story, const Theme& theme, double width, int brevity) {
    SlideColumn column(width);
    column.addPair({{story.title, theme.ink, true}}, {{story.badge, theme.accent}}, kSlideType);
    QList<Term> terms = story.equation;
    // Numbers that make no sum do not say which they are.
    for (qsizetype i = 0; terms.size() < 3 && i < terms.size(); ++i) {
        const QString name = keyText(scene.snapshot->search().settings).nameOf(terms[i].quantity);
        terms[i].value = inTerms(scene.project, name) + u' ' + terms[i].value;
    }
    const Phrase equation = phraseOf(terms, theme);
    column.add(equation, std::clamp(std::floor(40 * (width - 4) / widthOf(equation, 40)), kSlideType, 40.0));
    const auto add = [&](const QString& sentence, const Markup& fact) {
        if (!fact.isEmpty()) {
            column.addGap(4);
            column.add(colouredPhrase(inTerms(scene.project, sentence).arg(plainText(fact)), scene, theme.ink, theme),
                       kSmallestSlideType);
        }
    };
    if (brevity < 2) {
        add(Text::tr("G: %1"), story.g);
        add(Text::tr("H: %1"), story.h);
    }
    add(Text::tr("Parent: %1"),
        story.node.reached() && story.node.parent ? cellLink(scene.project, *story.node.parent) : Markup());
    if (brevity < 1 || story.equation.isEmpty()) {
        add(u"%1"_s, story.remark);
    }
    return column;
}

void addSum(SlideColumn& column, const Sum& sum, const Theme& theme, double type) {
    const Phrase name{{sum.name, theme.of(sum.quantity), true}};
    column.add(name, type);
    column.addGap(-lineHeightOf(type));
    column.addPair(phraseOf(sum.working, theme),
                   {{sum.sign + u"  "_s, theme.faintInk}, {sum.value, theme.of(sum.quantity), true}}, type,
                   std::max(type * 1.5, widthOf(name, type) + type * 0.5));
}

/// From every sum in large type, down to one line for each of the first `most` neighbours.
SlideColumn sumsOf(const Scene& scene, const StepSums& step, const Theme& theme, double width, int brevity) {
    const double type = brevity == 0 ? 26 : kSlideType;
    const double margin = brevity == 0 ? 16 : 7;
    const qsizetype most = step.neighbours.size() - std::max(0, brevity - 3);
    SlideColumn column(width);
    const double headingType = brevity == 0 ? 24 : kSlideType;
    column.addBeside(
        headingType * 1.15,
        [&theme](QPainter& painter, const QRectF& box) { drawRing(painter, box, theme.current, 3.5); },
        colouredPhrase(step.heading, scene, theme.ink, theme, true), headingType);
    for (const NeighbourSums& neighbour : step.neighbours.first(most)) {
        const Phrase heading{{neighbour.heading, theme.ink, true}};
        column.addRule(theme.border, margin);
        if (brevity >= 3) {
            const Sum& sum = neighbour.sums.last();
            column.addPair(
                {{cellText(scene.project, neighbour.cell), theme.ink, true}},
                Phrase{{sum.name + u"  "_s, theme.of(sum.quantity), true}} + phraseOf(sum.working, theme) +
                    Phrase{{u" %1 "_s.arg(sum.sign), theme.faintInk}, {sum.value, theme.of(sum.quantity), true}});
            continue;
        }
        if (scene.grid().graph() != nullptr) {
            column.add(heading, headingType);
        } else {
            column.addBeside(
                headingType * 1.15,
                [&, cell = neighbour.cell](QPainter& painter, const QRectF& box) {
                    drawTerrainSwatch(painter, box, scene.grid(), scene.grid().at(cell), theme);
                },
                heading, headingType);
        }
        for (const Sum& sum : neighbour.sums) {
            if (brevity < 2 || sum.quantity != Quantity::H || &sum == &neighbour.sums.last()) {
                column.addGap(brevity == 0 ? 6 : 0);
                addSum(column, sum, theme, type);
            }
        }
        column.add(colouredPhrase(neighbour.remark, scene, theme.faintInk, theme));
    }
    if (most < step.neighbours.size()) {
        column.add({{Text::tr("and %1 more").arg(countText(step.neighbours.size() - most)), theme.faintInk}});
    }
    if (!step.outcome.isEmpty()) {
        column.addRule(theme.border, margin);
        column.add(colouredPhrase(step.outcome, scene, theme.faintInk, theme),
                   brevity == 0 ? kSlideHeadingType : kSlideType);
    }
    return column;
}

} // namespace

SlideSection inspectorSection(const Scene& scene, const Theme& theme) {
    const Snapshot& snapshot = *scene.snapshot;
    const Cell taken =
        scene.grid().contains(snapshot.step.node.cell) ? snapshot.step.node.cell : snapshot.search().start;
    return {Part::Inspector, Need::Needed, 330,
            [&, story = storyOf(snapshot, scene.look.chosen.value_or(taken))](double width, double height) {
                return fullestWithin(height, 3,
                                     [&](int brevity) { return cardOf(scene, story, theme, width, brevity); });
            }};
}

SlideSection openListSection(const Scene& scene, const Theme& theme, bool hidesOrder) {
    constexpr int kFewestRows = 3;
    constexpr int kMostRows = 40;
    OpenListModel model;
    model.setSnapshot(scene.snapshot, !hidesOrder);
    QList<SlideTable::Row> rows(std::min(model.rowCount(), kMostRows) + 1);
    QList<Qt::Alignment> alignments;
    for (int column = 0; column <= OpenListModel::KeyColumn; ++column) {
        const QString heading = model.headerData(column, Qt::Horizontal, Qt::DisplayRole).toString();
        if (heading.isEmpty()) {
            continue;
        }
        alignments.append(column == OpenListModel::CellColumn ? Qt::AlignLeft : Qt::AlignRight);
        rows[0].append({{heading, openListColour(theme, model, column, true), true}});
        for (int row = 1; row < rows.size(); ++row) {
            rows[row].append({{model.index(row - 1, column).data().toString(), openListColour(theme, model, column),
                               column == OpenListModel::KeyColumn}});
        }
    }
    return {Part::OpenList, Need::Needed, 300,
            [&, rows, alignments, count = model.rowCount()](double width, double height) {
                const SlideTable table(rows, alignments, width, kSlideType);
                SlideColumn column(width);
                column.addPair({{inTerms(scene.project, Text::tr("Open list")), theme.ink, true}},
                               {{Text::tr("%1 waiting").arg(countText(count)), theme.faintInk}});
                int shown = -1;
                for (const SlideTable::Row& row : rows) {
                    const SlideColumn line = table.set(row);
                    const double foot = shown + 1 < count ? lineHeightOf(kSlideType) : 0;
                    if (shown >= kFewestRows && column.height() + 3 + line.height() + foot > height) {
                        break;
                    }
                    column.addGap(3);
                    column.append(line);
                    ++shown;
                }
                if (shown < count) {
                    column.add({{Text::tr("and %1 more").arg(countText(count - shown)), theme.faintInk}});
                }
                return column;
            }};
}

SlideSection pseudocodeSection(const Scene& scene, const Theme& theme) {
    return {Part::Pseudocode, Need::Needed, 430,
            [&theme, code = pseudocodeOf(scene.snapshot->search().settings, scene.snapshot.get())](double width,
                                                                                                   double height) {
                return fullestWithin(height, 2, [&](int brevity) {
                    SlideColumn column(width);
                    for (qsizetype i = 0; i < code.lines.size(); ++i) {
                        const QString text = code.lines[i].trimmed();
                        const double top = column.height();
                        column.addGap(brevity == 0 ? 4 : 0);
                        column.add({{text, theme.ink}}, kSmallestSlideType,
                                   9.0 * static_cast<double>(code.lines[i].size() - text.size()));
                        column.addGap(brevity == 0 ? 4 : 0);
                        if (i == code.lit) {
                            column.addBackground(top, theme.litLine);
                        }
                    }
                    return column;
                });
            }};
}

SlideSection sumsSection(const Scene& scene, const Theme& theme) {
    const bool upright = Layout(scene.grid().bounds(), scene.grid().lattice(), scene.project.placement).isOrthogonal();
    StepSums sums = stepSumsOf(*scene.snapshot, upright);
    const auto forms = static_cast<int>(4 + std::max<qsizetype>(0, sums.neighbours.size() - 3));
    return {Part::Figures, Need::Needed, 410, [&, forms, step = std::move(sums)](double width, double height) {
                return fullestWithin(height, height > 0 ? forms : 1, [&](int brevity) {
                    return sumsOf(scene, step, theme, width, height > 0 ? brevity : forms - 1);
                });
            }};
}

} // namespace pathglass
