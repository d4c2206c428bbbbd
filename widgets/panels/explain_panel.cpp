#include "widgets/panels/explain_panel.h"

#include "widgets/controls/parts.h"
#include "widgets/panels/button_row.h"
#include "widgets/panels/setting_editor.h"
#include "widgets/text/choices.h"
#include "widgets/text/outcome_text.h"
#include "widgets/text/verdict_text.h"

namespace pathglass {

ExplainPanel::ExplainPanel(Workspace& workspace)
    : Panel(workspace), answer_(markupLabel(workspace)),
      remedy_(button({}, tr("Change the settings so that the guess can do no harm"),
                     [&workspace] {
                         workspace.editSettings(
                             tr("Fix the heuristic"),
                             [remedy = *workspace.explanation().remedy](Settings& settings) { settings = remedy; });
                     })),
      fewestTurns_(new SettingEditor(workspace, labelledSetting("fewest-turns"))),
      nearest_(new SettingEditor(workspace, labelledSetting("nearest"))) {
    for (const Choice& choice : insightChoices()) {
        question_->addItem(choice.label);
    }
    question_->setAccessibleName(tr("Question"));
    question_->setFocusPolicy(Qt::TabFocus);
    answer_->setObjectName("explanation");
    remedy_->setObjectName("remedy");
    QVBoxLayout* column = scrollingColumn(this);
    column->setContentsMargins(14, 4, 14, 8);
    column->addWidget(question_);
    column->addWidget(answer_);
    column->addWidget(new ButtonRow({remedy_, fewestTurns_, nearest_}));
    column->addStretch();
    connect(question_, &QComboBox::activated, this, [&workspace](int index) {
        workspace.look.update([index](Look& look) { look.insight = static_cast<Insight>(index); });
    });
    watch(&workspace, &Workspace::explained);
}

void ExplainPanel::refresh() {
    const Explanation& explanation = workspace().explanation();
    const Insight insight = workspace().look->insight;
    const RecordingPtr recording = workspace().recording();
    question_->setCurrentIndex(static_cast<int>(insight));
    answer_->setText(explanation.text.isEmpty()
                         ? queryProblem(workspace().project())
                               .value_or(workspace().searches.failure().isEmpty()
                                             ? tr("Working it out…")
                                             : workspace().searches.failure().toHtmlEscaped())
                         : QString(explanation.text).replace("<br>", "<p style='margin-top:6px'>"));
    remedy_->setVisible(explanation.remedy.has_value());
    if (explanation.remedy) {
        remedy_->setText(remedyText(workspace().settings(), *explanation.remedy, workspace().project().grid));
    }
    const bool onMap = workspace().project().grid.graph() == nullptr;
    fewestTurns_->setVisible(onMap && insight == Insight::CheapestPaths);
    nearest_->setVisible(onMap && insight == Insight::None && recording &&
                         workspace().settings().traits().cellByCell() && !recording->trace->search().isRange() &&
                         recording->trace->search().result.outcome != Outcome::Found);
}

} // namespace pathglass
