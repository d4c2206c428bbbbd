#include "core/formats/native/native_version.h"

#include <QJsonArray>
#include <QRegularExpression>

namespace pathglass {
namespace {

/// A key that released readers know. What it says of a list holds for each element.
struct KnownKey {
    QString name;
    int since = 1;
    std::optional<QRegularExpression> words{};        ///< the only text that they take
    std::vector<KnownKey> members{};                  ///< if there are none, the value is not looked into
    std::optional<QRegularExpression> wordsOfThree{}; ///< what version 3 takes besides
};

KnownKey oneOf(const QString& name, const QString& words, const QString& wordsOfThree = {}) {
    const auto whole = [](const QString& pattern) {
        return QRegularExpression(QRegularExpression::anchoredPattern(pattern));
    };
    return {name, 1, whole(words), {}, wordsOfThree.isEmpty() ? std::nullopt : std::optional(whole(wordsOfThree))};
}

KnownKey object(const QString& name, const QString& plainKeys, std::vector<KnownKey> members = {}, int since = 1) {
    for (const QString& key : plainKeys.split(u' ', Qt::SkipEmptyParts)) {
        members.push_back({key});
    }
    return {name, since, {}, std::move(members)};
}

/// With more keys, which came in version 3.
KnownKey sinceThree(KnownKey key, const QString& plainKeys) {
    for (const QString& name : plainKeys.split(u' ')) {
        key.members.push_back({name, 3});
    }
    return key;
}

KnownKey settings(const QString& name) {
    return object(
        name, "formula weight reopen nearest fewest-turns cluster-size max-steps agent-size",
        {oneOf("algorithm", "astar|dijkstra|bfs|greedy|bidirectional|jps|jps-plus|hpa|theta|lpa|dstar-lite|navmesh"),
         oneOf("heuristic", "auto|manhattan|chebyshev|euclidean|octile|zero|formula|landmarks"),
         oneOf("moves", "8|4"),
         oneOf("corners", "strict|one|always"),
         oneOf("costs", "exact|classic"),
         oneOf("ties", "low-h|oldest|newest"),
         oneOf("smooth", "none|collinear|sight|funnel"),
         {"unit", 3}});
}

KnownKey tree(const QString& name, int depth) {
    std::vector members{oneOf("do", "sequence|selector|sees-enemy|in-cover|move-to-cover|attack|move-to-next-cover|"
                                    "patrol|chase|wait")};
    if (depth > 1) {
        members.push_back(tree("children", depth - 1));
    }
    return object(name, {}, std::move(members));
}

/// These formats are released, so this list never changes, and whatever is added makes a document version 4.
KnownKey releasedKeys() {
    const KnownKey map = sinceThree(
        object("map", "width height rows", {object("palette", "symbol name colour cost", {{"unitCosts", 3}})}),
        "lattice barred barredRows links unitTypes");
    const KnownKey world = sinceThree(object("world", "cellWidth cellHeight originX originY yUp"), "isometric tile");
    const KnownKey moment = object("moment", "step cell neighbours",
                                   {oneOf("at", "step|first-improvement|peak-open|goal-seen|end|cell-taken")});
    const auto annotations = [](int since) {
        return object("annotations", "from to text", {oneOf("kind", "arrow|highlight|callout")}, since);
    };
    const KnownKey storyboard =
        object("storyboard", "title caption chosen asked view",
               {moment,
                settings("settings"),
                settings("comparisons"),
                oneOf("hidden", "search|numbers|arrows|route|guess|grid|rulers|notes|art", "objects"),
                oneOf("colouring", "state|g|h|f|order"),
                oneOf("insight", "none|detour|cheapest-paths|doctor|explorers"),
                {"search", 2},
                annotations(2)});
    const KnownKey play =
        object("play", "lesson ticks budget cache-size radius avoidance parallel jump-points cache flow-fields",
               {oneOf("reaction", "search-again|repair|dstar-lite"), object("behaviours", "name", {tree("tree", 32)}),
                object("units", "cell goal speed team behaviour beat", {{"moreGoals", 3}}),
                object("doors", "from to open-ticks shut-ticks"), object("obstacles", "from to ticks-per-cell"),
                object("orders", "tick cell units", {oneOf("do", "move|wall|clear")})});
    // They pass over "guessed", "layer" and "objects", without which the map is still the same.
    const KnownKey level = object("level", "file colliderBox threshold cellSize corner layer",
                                  {oneOf("name", "(?s)(?!:fitted$).*", ":fitted"),
                                   {"setAside", 3},
                                   sinceThree(object("rules", "guessed",
                                                     {oneOf("source",
                                                            "(layer|object|class|tile|property|value|cost|percent):.*|"
                                                            "shapes|dark|light|occupied|unknown|free",
                                                            "(?s).*"),
                                                      oneOf("as", "ignore|free|wall", "sides|link")}),
                                              "cost noEntry noExit"),
                                   object("imported", "start goal objects", {map, world, {"moreGoals", 3}})});
    return object({}, "format version activeQuery",
                  {map, world, object("queries", "name start goal budget listedCost", {{"moreGoals", 3}}),
                   settings("settings"), settings("comparisons"), object("notes", "cell text"),
                   object("bookmarks", "name", {moment}), annotations(1), storyboard, play, level});
}

int versionOf(const QJsonValue& value, const KnownKey& key) {
    int version = key.since;
    if (key.members.empty() && !key.words) {
        return version;
    }
    if (value.isString() && key.words && !value.toString().contains(*key.words)) {
        return key.wordsOfThree && value.toString().contains(*key.wordsOfThree) ? 3 : kNativeVersion;
    }
    for (const auto element : value.toArray()) {
        version = std::max(version, versionOf(element, key));
    }
    const QJsonObject members = value.toObject();
    for (auto member = members.begin(); member != members.end(); ++member) {
        const auto known = std::ranges::find(key.members, member.key(), &KnownKey::name);
        version = std::max(version, known == key.members.end() ? kNativeVersion : versionOf(*member, *known));
    }
    return version;
}

} // namespace

int lowestVersionOf(const QJsonObject& document) {
    static const KnownKey released = releasedKeys();
    return versionOf(document, released);
}

} // namespace pathglass
