#include "app/commands/invocation.h"

#include "app/commands/arguments.h"
#include "core/formats/native/mapping_file.h"
#include "widgets/text/outcome_text.h"
#include "widgets/text/refusal_text.h"
#include "widgets/text/setting_text.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QRegularExpression>

using namespace Qt::StringLiterals;

namespace pathglass {
namespace {

std::pair<int, int> numberPair(const QString& option, const QString& text, const QString& separators,
                               const QString& example) {
    const QRegularExpression pattern(uR"(^\s*(-?[0-9]{1,9})\s*[%1]\s*(-?[0-9]{1,9})\s*$)"_s.arg(separators));
    const QRegularExpressionMatch match = pattern.match(text);
    if (!match.hasMatch()) {
        throw InputError(Text::tr("--%1 must look like %2, not “%3”").arg(option, example, text));
    }
    return {match.captured(1).toInt(), match.captured(2).toInt()};
}

Cell nodeNamed(const QString& option, const QString& name, const Graph& graph) {
    constexpr int kMostNamed = 12;
    if (const std::optional<Cell> node = graph.find(name.toStdString())) {
        return *node;
    }
    QStringList names;
    for (int node = 0; node < std::min(graph.size(), kMostNamed); ++node) {
        names.append(QString::fromStdString(graph.nodes()[node].name));
    }
    throw InputError(Text::tr("--%1: the graph has no node called “%2”. Its nodes are: %3")
                         .arg(option, name, names.join(u", ") + (graph.size() > kMostNamed ? u", …"_s : QString())));
}

Cell cellOf(const QString& option, const QString& text, const Grid& grid) {
    if (const Graph* graph = grid.graph()) {
        return nodeNamed(option, text, *graph);
    }
    const auto [x, y] = numberPair(option, text, ",", "3,4");
    return {x, y};
}

} // namespace

Invocation::Invocation(QString name, const QString& summary, QStringList arguments)
    : name_(std::move(name)), arguments_(std::move(arguments)) {
    parser_.setApplicationDescription(summary);
    addOption({"h", "help"}, Text::tr("Show this help"));
    addOption({"json"}, Text::tr("Print the result as one JSON object"));
}

void Invocation::addOption(const QStringList& names, const QString& help, const QString& valueName) {
    parser_.addOption({names, help, valueName});
}

void Invocation::addImportOptions() {
    if (std::exchange(takesImport_, true)) {
        return;
    }
    const ImportMapping usual;
    addOption({"layer"}, Text::tr("The layer whose every tile is a wall (in an LDtk IntGrid, value 1)"), "NAME");
    addOption({"level"}, Text::tr("The level, in a file that has several"), "NAME");
    addOption({"walls"}, Text::tr("A symbol or value of a text maze or table that is a wall; may be repeated"),
              "TOKEN");
    addOption({"floor"}, Text::tr("One that is free; may be repeated"), "TOKEN");
    addOption({"mapping"}, Text::tr("A saved mapping, or a linked document whose mapping to use"), "FILE");
    addOption({"follow-links"}, Text::tr("Read a document's level even from outside its folder and repository"));
    addOption({"collider-box"},
              Text::tr("A collider blocks a cell if it overlaps this central share of it (default: %1)")
                  .arg(usual.colliderBox),
              "0..1");
    addOption({"threshold"}, Text::tr("An image's pixels darker than this are walls (default: chosen from the image)"),
              "1..255");
    addOption({"cell-size"}, Text::tr("An image's pixels per cell side (default: chosen from the image)"), "N");
}

void Invocation::addSettingOptions() {
    addImportOptions();
    takesSettings_ = true;
    QStringList presets;
    std::ranges::transform(builtInPresets(), std::back_inserter(presets), &Preset::name);
    addOption(
        {"preset"},
        Text::tr("Conventions, whose values other options replace: %1, or a saved preset").arg(presets.join(u", ")),
        "NAME|FILE");
    for (const LabelledSetting& field : labelledSettings()) {
        if (field.isSwitch) {
            addOption({field.name}, field.help);
            addOption({"no-" + field.name}, Text::tr("Turn that off, whatever the file says"));
            continue;
        }
        const QStringList values = valuesOf(field.choices);
        QString help = field.help;
        if (!values.isEmpty()) {
            help = Text::tr("%1: %2").arg(help, values.join(u", "));
        } else if (const QString usual = field.get({}); !usual.isEmpty()) {
            help = Text::tr("%1 (default: %2)").arg(help, usual);
        }
        addOption({field.name}, help, "value");
    }
}

void Invocation::addSearchOptions() {
    takesQuery_ = true;
    addOption({"from"}, Text::tr("The start, in place of the file's; on a graph, a node's name"), "X,Y");
    addOption({"to"}, Text::tr("The goal, in place of the file's; repeat it for several goals"), "X,Y");
    addOption({"query"}, Text::tr("Which of the file's queries to use, by name or by number from 1"), "query");
    addSettingOptions();
}

QStringList Invocation::parse(const QStringList& names) {
    const QString usage = Text::tr("Usage: pathglass %1 %2 [options]").arg(name_, names.join(u' '));
    if (!parser_.parse(arguments_)) {
        throw InputError(parser_.errorText() + u'\n' + usage);
    }
    if (has("help")) {
        print(usage + u'\n' + parser_.helpText().section(u'\n', 1).trimmed());
        throw HelpShown{};
    }
    QStringList words = parser_.positionalArguments();
#ifdef Q_OS_WIN
    // Only these, and not an option's value, in which * may be a wall or a product.
    words = withWildcardsExpanded(words);
#endif
    const qsizetype given = words.size();
    if (given < names.size() || (given > names.size() && !names.value(names.size() - 1).endsWith(u'…'))) {
        throw InputError(Text::tr("%1 takes %2").arg(name_, names.join(u' ')) + u'\n' + usage);
    }
    return words;
}

QString Invocation::value(const QString& option) const {
    if (!has(option)) {
        throw InputError(Text::tr("%1 needs --%2").arg(name_, option));
    }
    return parser_.value(option);
}

int Invocation::integer(const QString& option, int least, int most) const {
    return wholeNumber("--" + option, value(option), least, most);
}

double Invocation::number(const QString& option, double least, double most) const {
    bool isNumber = false;
    const double number = value(option).toDouble(&isNumber);
    if (!isNumber || std::isnan(number) || number < least || number > most) {
        throw InputError(Text::tr("--%1 must be a number from %2 to %3, not “%4”")
                             .arg(option, QString::number(least), QString::number(most), value(option)));
    }
    return number;
}

Cell Invocation::cell(const QString& option, const Grid& grid) const { return cellOf(option, value(option), grid); }

QSize Invocation::size(const QString& option) const {
    const auto [width, height] = numberPair(option, value(option), "xX×", "640x480");
    return {width, height};
}

void Invocation::applyField(const SettingField& field, Settings& settings) const {
    if (has(field.name)) {
        field.set(settings, field.isSwitch ? "on" : value(field.name));
    } else if (field.isSwitch && has("no-" + field.name)) {
        field.set(settings, "off");
    }
}

void Invocation::applyPreset(Settings& settings) const {
    if (!takesSettings_ || !has("preset")) {
        return;
    }
    if (!preset_) {
        preset_ = presetNamed(value("preset"));
        protect({preset_->name});
    }
    preset_->applyTo(settings);
    for (const SettingField& field : settingFields()) {
        if (belongsToPreset(field.name)) {
            applyField(field, settings);
        }
    }
}

void Invocation::applySettings(Settings& settings) const {
    if (!takesSettings_) {
        return;
    }
    // A preset may hold different values for different algorithms.
    Settings asked = settings;
    applyField(settingField("algorithm"), asked);
    changeAlgorithm(settings, asked.algorithm);
    applyPreset(settings);
    for (const SettingField& field : settingFields()) {
        applyField(field, settings);
    }
    if (settings.heuristic == Heuristic::Formula && has("heuristic") && !settings.formula.distance) {
        throw InputError(Text::tr("--heuristic formula needs --formula"));
    }
}

void Invocation::applyOptions(Loaded& loaded) const {
    std::ranges::for_each(loaded.remarks, printError);
    if (loaded.doubt && loaded.doubt->kind == Doubt::Kind::LinkNotFollowed) {
        printError(followLinksHint());
    }
    applyOptions(loaded.project);
}

void Invocation::applyOptions(Project& project) const {
    const auto applyToAll = [this](Settings& first, QList<Settings>& compared) {
        applySettings(first);
        for (Settings& other : compared) {
            applyPreset(other);
            other.notation = first.notation;
        }
    };
    applyToAll(project.settings, project.comparisons);
    for (Slide& slide : project.slides) {
        applyToAll(slide.settings, slide.comparisons);
    }
    if (!takesQuery_) {
        return;
    }
    if (has("query")) {
        const auto count = static_cast<int>(project.queries.size());
        const auto named = std::ranges::find(project.queries, value("query"), &Query::name) - project.queries.begin();
        project.activeQuery = named < count ? static_cast<int>(named) : integer("query", 1, count) - 1;
    }
    Query& query = project.query();
    if (has("from")) {
        query.start = cell("from", project.grid);
        query.listedCost.reset();
    }
    if (has("to")) {
        query.budget = query.isRange() ? std::nullopt : query.budget;
        query.moreGoals.clear();
        for (const QString& text : values("to")) {
            query.moreGoals.append(cellOf("to", text, project.grid));
        }
        query.goal = query.moreGoals.takeFirst();
        query.listedCost.reset();
    }
}

Opening Invocation::opening() const {
    if (!takesImport_) {
        return {};
    }
    Opening opening{.followLinks = has("follow-links")};
    opening.import = {parser_.value("layer"), parser_.value("level"),
                      has("collider-box") ? std::optional(number("collider-box", 0, 1)) : std::nullopt,
                      has("threshold") ? std::optional(integer("threshold", 1, 255)) : std::nullopt,
                      has("cell-size") ? std::optional(integer("cell-size", 1, kMaxImageCell)) : std::nullopt};
    for (const auto& [option, effect] : {std::pair("walls", Effect::Wall), std::pair("floor", Effect::Free)}) {
        for (const QString& token : values(option)) {
            opening.import.rules.append({"value:" + token.trimmed(), effect});
        }
    }
    if (has("mapping")) {
        opening.mapping = readMappingFile(value("mapping"));
        protect({value("mapping")});
    }
    return opening;
}

Loaded Invocation::load(const QString& path, const QString& output) const {
    Loaded loaded = openFile(path, opening());
    protect(loaded.sources + QStringList{path});
    if (!output.isEmpty()) {
        checkWritable(output);
    }
    applyOptions(loaded);
    return loaded;
}

Project Invocation::loadQuery(const QString& path, const QString& output) const {
    Project project = loadQueryOrRange(path, output);
    if (project.query().isRange()) {
        throw InputError(
            path, 0, Text::tr("the query is a movement range. Use `pathglass range`, or set a goal with --to X,Y."));
    }
    return project;
}

Project Invocation::loadQueryOrRange(const QString& path, const QString& output) const {
    Project project = load(path, output).project;
    checkQuery(project, path);
    return project;
}

void Invocation::save(const Encoded& encoded, const QString& path, QJsonObject json) const {
    if (!encoded.dropped.isEmpty()) {
        printError(Text::tr("%1 cannot hold: %2.").arg(path, encoded.dropped.join(u"; ")));
    }
    pathglass::save(encoded, path);
    QStringList written{path};
    for (const Companion& companion : encoded.companions) {
        written.append(companion.name);
    }
    json["output"] = path;
    json["companions"] = QJsonArray::fromStringList(written.mid(1));
    json["dropped"] = QJsonArray::fromStringList(encoded.dropped);
    report(json, Text::tr("Wrote %1").arg(written.join(u", ")));
}

void Invocation::report(const QJsonObject& json, const QString& text) const {
    print(has("json") ? QString::fromUtf8(QJsonDocument(json).toJson(QJsonDocument::Compact)) : text);
}

void checkSettings(const Project& project, const QString& path) {
    if (const std::optional<QString> refusal = refusalText(project)) {
        throw InputError(path, 0, *refusal);
    }
}

void checkQuery(const Project& project, const QString& path) {
    checkSettings(project, path);
    if (const std::optional<QString> problem = queryProblem(project)) {
        throw InputError(path, 0,
                         (project.grid.graph() != nullptr ? Text::tr("%1 Set them with --from NAME and --to NAME.")
                                                          : Text::tr("%1 Set them with --from X,Y and --to X,Y."))
                             .arg(*problem));
    }
}

QString followLinksHint() { return Text::tr("If you trust the document, add --follow-links."); }

} // namespace pathglass
