#pragma once

#include "core/formats/presets.h"
#include "widgets/controls/panel.h"

#include <QComboBox>

namespace pathglass {

/// Those that the user has saved or opened lately, and then the built-in ones.
QList<Preset> knownPresets();
/// For every search of the document, as one edit.
void usePreset(Workspace& workspace, const Preset& preset);

/// Names the preset that the active search follows, if any, and chooses, saves or opens one.
class PresetBox : public Panel {
    Q_OBJECT

public:
    explicit PresetBox(Workspace& workspace);

protected:
    void refresh() override;

private:
    void choose(int index);
    void openFile();

    QComboBox* list_ = new QComboBox;
    QList<Preset> presets_;
    QString chosen_; ///< its name, which decides between presets that are alike
    std::optional<Settings> shown_;
};

} // namespace pathglass
