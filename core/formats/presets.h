#pragma once

#include "core/query/settings.h"

#include <QMap>
#include <QString>

namespace pathglass {

/// Settings by their names in settingFields(), each with its value as text.
using SettingValues = QMap<QString, QString>;

/// The conventions of a course, a book or a program.
struct Preset {
    QString name;  ///< as --preset takes it: a word, or a file's path
    QString label; ///< as the window shows it
    /// A convention that is left out goes back to its default. Any other setting that is left out stays as it is.
    SettingValues values{};
    QMap<QString, SettingValues> byAlgorithm{}; ///< what differs for an algorithm, by its name

    void applyTo(Settings& settings) const;
    /// Whether applying it would change nothing.
    bool holdsIn(const Settings& settings) const;
};

/// The first is Pathglass's own.
const QList<Preset>& builtInPresets();
/// A built-in one, or else the file of that name. Throws InputError.
Preset presetNamed(const QString& nameOrPath);

/// The conventions and rules of movement that these settings have.
Preset presetOf(const Settings& settings, const QString& label);
/// Throws InputError.
void savePreset(const Preset& preset, const QString& path);

/// If one of the presets holds in the settings, or they keep a built-in one's conventions, they go on to keep those
/// that it has for the new algorithm.
void changeAlgorithm(Settings& settings, Algorithm algorithm, const QList<Preset>& presets = builtInPresets());
/// Whether a preset always sets this, or may: the conventions, and the rules of movement.
bool belongsToPreset(const QString& setting);

} // namespace pathglass
