#include "core/document/merge.h"
#include "core/formats/levels/import.h"

#include <QSet>

namespace pathglass {
namespace {

QStringList lostSources(const Level& level, const ImportMapping& mapping) {
    QSet<QString> present;
    for (const LevelSource& source : level.sources) {
        present.insert(source.key);
    }
    QStringList remarks;
    for (const ImportRule& rule : mapping.rules) {
        if (rule.effect != Effect::Ignore && rule.source.startsWith(u"layer:") && !present.contains(rule.source)) {
            remarks.append(Text::tr("The level no longer has the layer “%1”, which the import used.")
                               .arg(rule.source.section(u':', 1)));
        }
    }
    return remarks;
}

const LevelLink& linkOf(const Project& project) {
    if (!project.level) {
        throw InputError(Text::tr("this map was not imported from a level"));
    }
    return *project.level;
}

} // namespace

Loaded reimport(const Project& project, const Level& level) {
    const LevelLink& link = linkOf(project);
    const Guess guess = guessMapping(level, chosenIn(link.mapping, level));
    Loaded loaded = importLevel(level, guess.mapping);
    loaded.remarks += lostSources(level, link.mapping);
    const ImportedMap fresh = loaded.project.level->base;
    if (fresh == link.base) {
        loaded.project = project;
    } else {
        loaded.project = withinLimits(level.path, 0, [&] { return merged(project, fresh); });
        loaded.project.level->mapping = guess.mapping;
        if (guess.mapping != link.mapping && fresh.grid != link.base.grid) {
            loaded.remarks = guess.sentences + loaded.remarks;
        }
    }
    loaded.project.level->path = level.path;
    return loaded;
}

} // namespace pathglass
