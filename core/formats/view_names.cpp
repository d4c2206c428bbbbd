#include "core/formats/view_names.h"

namespace pathglass {

QStringList layerNames() {
    return {"search", "numbers", "arrows", "route", "guess", "grid", "rulers", "notes", "art", "objects"};
}

QStringList colouringNames() { return {"state", "g", "h", "f", "order"}; }

QStringList insightNames() { return {"none", "detour", "cheapest-paths", "doctor", "explorers"}; }

QStringList slideKindNames() { return {"search", "close-up", "title", "text"}; }

QStringList partNames() {
    return {"title",      "map",   "legend",  "caption", "inspector", "open-list",
            "pseudocode", "chart", "figures", "tree",    "table"};
}

} // namespace pathglass
