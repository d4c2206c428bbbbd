#pragma once

#include "widgets/controls/panel.h"
#include "widgets/text/setting_text.h"

#include <QComboBox>

namespace pathglass {

/// The control for one search setting of the active search: a list, a tick box or a line of text.
class SettingEditor : public Panel {
    Q_OBJECT

public:
    /// A `snug` list is only as wide as its current entry.
    SettingEditor(Workspace& workspace, const LabelledSetting& field, bool snug = false);
    ~SettingEditor() override;

    /// Also while it is hidden, so that a bar can tell whether it would fit.
    void refresh() override;

signals:
    /// Empty once a value has been accepted.
    void complained(const QString& message);

private:
    using Basis = std::tuple<Settings, Lattice, std::vector<UnitType>, bool>;

    void apply(const QString& value);
    void offerChoices();

    const LabelledSetting& field_;
    std::function<void(const QString&)> show_;
    std::optional<Basis> basis_;
    std::optional<QString> shown_;
    QComboBox* list_ = nullptr; ///< the control, if it is a list
    QStringList offered_;       ///< its labels
};

/// As one edit of the active search or, if it is a way of writing, of every search. Throws InputError.
void changeSetting(Workspace& workspace, const LabelledSetting& field, const QString& value);
/// What the setting can be in this document, in its terms.
QList<Choice> choicesIn(const LabelledSetting& field, const Workspace& workspace);
/// Whether the setting means anything on this map, whatever the search.
bool suitsMap(const LabelledSetting& field, const Workspace& workspace);
/// Why the setting has no effect on the active search; empty if it has.
QString whyIdle(const LabelledSetting& field, const Workspace& workspace);

} // namespace pathglass
