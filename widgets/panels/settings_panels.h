#pragma once

#include "widgets/controls/panel.h"
#include "widgets/panels/rules_button.h"
#include "widgets/panels/setting_editor.h"

#include <QLabel>

namespace pathglass {

/// The few settings that are changed most, and whether they promise a cheapest path.
class SettingsBar : public Panel {
    Q_OBJECT

public:
    explicit SettingsBar(Workspace& workspace);

protected:
    void refresh() override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void showPromise();
    void fit();

    QMap<QString, QLabel*> labels_;
    QMap<QString, SettingEditor*> editors_;
    RulesButton* rules_;
    QLabel* promise_ = new QLabel;
};

/// Every setting that has an effect on the active search: its own, and then the conventions that a preset sets.
class SettingsPanel : public Panel {
    Q_OBJECT

public:
    explicit SettingsPanel(Workspace& workspace);

protected:
    void refresh() override;

private:
    struct Row {
        const LabelledSetting* field;
        QLabel* label;
        QWidget* editor;
    };

    QLayout* addRows(bool conventions);

    QList<Row> rows_;
    QLabel* unused_;
};

} // namespace pathglass
