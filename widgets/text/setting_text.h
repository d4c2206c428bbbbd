#pragma once

#include "widgets/text/choices.h"

namespace pathglass {

/// A search setting with its words.
struct LabelledSetting : SettingField {
    QString label;
    QString help;
    QList<Choice> choices; ///< empty for a number or a switch
    bool hidden = false;   ///< files and options can set it, but the window has no control for it

    /// The current value as the window words it.
    QString labelOf(const Settings& settings) const;
};

/// One for each of settingFields().
const QList<LabelledSetting>& labelledSettings();
const LabelledSetting& labelledSetting(const QString& name);

/// Whether the window should offer it in this world.
bool appliesOn(const LabelledSetting& field, const Grid& grid);
/// Those of its choices that mean something in this world, named for it.
QList<Choice> choicesOn(const LabelledSetting& field, const Grid& grid);

} // namespace pathglass
