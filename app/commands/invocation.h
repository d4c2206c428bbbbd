#pragma once

#include "app/commands/console.h"
#include "core/formats/opening.h"
#include "core/formats/output_file.h"
#include "core/formats/presets.h"
#include "core/formats/setting_fields.h"

#include <QCommandLineParser>
#include <QJsonObject>
#include <QSize>

#include <list>

namespace pathglass {

constexpr int kMostThreads = 256;

/// Ends a command that has printed its --help.
struct HelpShown : std::exception {};

/// One run of a subcommand: its arguments in, its report out. Whatever is wrong throws InputError.
class Invocation {
public:
    Invocation(QString name, const QString& summary, QStringList arguments);

    /// Without a `valueName`, the option is a switch.
    void addOption(const QStringList& names, const QString& help, const QString& valueName = {});
    /// --layer, --level and the other ways to steer an import.
    void addImportOptions();
    /// Those, --preset and every search setting.
    void addSettingOptions();
    /// The settings, --from and --to.
    void addSearchOptions();
    /// Returns the positional arguments, which must be as many as `names`, or more if the last ends in "…".
    QStringList parse(const QStringList& names);

    bool has(const QString& option) const { return parser_.isSet(option); }
    /// Of an option that may be given several times.
    QStringList values(const QString& option) const { return parser_.values(option); }
    /// These fail if the option was not given.
    QString value(const QString& option) const;
    int integer(const QString& option, int least, int most) const;
    double number(const QString& option, double least, double most) const;
    /// x,y or, if the world is a graph, a node's name.
    Cell cell(const QString& option, const Grid& grid) const;
    QSize size(const QString& option) const;

    Opening opening() const;
    /// From now on, no output can replace these files.
    void protect(const QStringList& inputs) const { inputs_.emplace_back(inputs); }
    /// Reads a map, brings a linked one up to date with its level, prints the reader's remarks on stderr
    /// and applies the options that were added. It protects every file that the map is made from, and
    /// fails early if `output` cannot be written.
    Loaded load(const QString& path, const QString& output = {}) const;
    /// The same, failing unless the project has a start and a goal on the map.
    Project loadQuery(const QString& path, const QString& output = {}) const;
    /// The same, but a movement range will do.
    Project loadQueryOrRange(const QString& path, const QString& output = {}) const;
    /// --preset and the settings, for a command that makes its own maps.
    void applySettings(Settings& settings) const;
    /// Prints the remarks too.
    void applyOptions(Loaded& loaded) const;
    void applyOptions(Project& project) const;

    /// Says what the format drops, writes the file, and reports that along with `json`.
    void save(const Encoded& encoded, const QString& path, QJsonObject json = {}) const;
    /// Prints the object under --json, and otherwise the text.
    void report(const QJsonObject& json, const QString& text) const;

private:
    void applyField(const SettingField& field, Settings& settings) const;
    /// --preset, and the options that replace its values.
    void applyPreset(Settings& settings) const;

    QString name_;
    QStringList arguments_;
    QCommandLineParser parser_;
    mutable std::list<ProtectedFiles> inputs_;
    mutable std::optional<Preset> preset_;
    bool takesImport_ = false;
    bool takesSettings_ = false;
    bool takesQuery_ = false;
};

/// Fails if the algorithm cannot serve the settings on this map.
void checkSettings(const Project& project, const QString& path);
/// The same, and fails unless the project has a start and a goal on the map.
void checkQuery(const Project& project, const QString& path);
/// How to have a link that is out of reach followed.
QString followLinksHint();

} // namespace pathglass
