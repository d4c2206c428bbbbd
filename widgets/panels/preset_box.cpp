#include "widgets/panels/preset_box.h"

#include "core/formats/input_error.h"
#include "widgets/controls/parts.h"

#include <QFileDialog>
#include <QMessageBox>
#include <QSettings>

namespace pathglass {
namespace {

QStringList rememberedFiles() { return QSettings().value("presets").toStringList(); }

void remember(const QString& path) {
    constexpr int kMostRemembered = 10;
    QStringList paths = rememberedFiles();
    paths.removeAll(path);
    paths.prepend(path);
    QSettings().setValue("presets", paths.mid(0, kMostRemembered));
}

void complain(QWidget* parent, const InputError& error) {
    QMessageBox box(QMessageBox::Warning, PresetBox::tr("Preset"), error.message(), QMessageBox::Ok, parent);
    box.setTextFormat(Qt::PlainText);
    box.exec();
}

QString fileFilter() { return PresetBox::tr("Presets (*.json)"); }

/// Asks for a file, whose name becomes the preset's, and adds it to those known.
void savePresetAs(QWidget* parent, Preset preset) {
    QFileDialog dialog(parent, PresetBox::tr("Save a preset"), {}, fileFilter());
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix("json");
    if (dialog.exec() != QDialog::Accepted) {
        return;
    }
    const QString path = dialog.selectedFiles().value(0);
    preset.label = QFileInfo(path).completeBaseName();
    try {
        savePreset(preset, path);
        remember(path);
    } catch (const InputError& error) {
        complain(parent, error);
    }
}

} // namespace

QList<Preset> knownPresets() {
    QList<Preset> presets;
    for (const QString& path : rememberedFiles()) {
        try {
            presets.append(presetNamed(path));
        } catch (const InputError&) {
            continue; // it may be on a drive that is not there today
        }
    }
    return presets + builtInPresets();
}

void usePreset(Workspace& workspace, const Preset& preset) {
    workspace.document.edit(PresetBox::tr("Use a preset"), [&](Project& project) {
        preset.applyTo(project.settings);
        for (Settings& compared : project.comparisons) {
            preset.applyTo(compared);
        }
    });
}

PresetBox::PresetBox(Workspace& workspace) : Panel(workspace) {
    list_->setObjectName("preset");
    list_->setAccessibleName(tr("Preset"));
    list_->setToolTip(tr("The conventions of a course, a book or a program, all at once"));
    list_->setPlaceholderText(tr("Your own"));
    list_->setFocusPolicy(Qt::TabFocus);
    list_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    list_->setMinimumContentsLength(12);
    setLayout(row({list_}));
    connect(list_, &QComboBox::activated, this, &PresetBox::choose);
}

void PresetBox::choose(int index) {
    if (index < presets_.size()) {
        const Preset preset = presets_[index];
        chosen_ = preset.name;
        usePreset(workspace(), preset);
    } else if (index == list_->count() - 2) {
        chosen_.clear();
        savePresetAs(this, presetOf(workspace().settings(), {}));
    } else {
        openFile();
    }
    shown_.reset();
    refresh();
}

void PresetBox::openFile() {
    const QString path = QFileDialog::getOpenFileName(this, tr("Open a preset"), {}, fileFilter());
    try {
        if (!path.isEmpty()) {
            usePreset(workspace(), presetNamed(path));
            remember(path);
            chosen_ = path;
        }
    } catch (const InputError& error) {
        complain(this, error);
    }
}

void PresetBox::refresh() {
    const Settings& settings = workspace().settings();
    if (std::exchange(shown_, settings) == settings) {
        return;
    }
    presets_ = knownPresets();
    list_->clear();
    int current = -1;
    for (const Preset& preset : std::as_const(presets_)) {
        if (preset.holdsIn(settings) && (current < 0 || preset.name == chosen_)) {
            current = list_->count();
        }
        list_->addItem(preset.label, preset.name);
    }
    list_->insertSeparator(list_->count());
    list_->addItems({tr("Save as a preset…"), tr("Open a preset…")});
    list_->setCurrentIndex(current);
}

} // namespace pathglass
