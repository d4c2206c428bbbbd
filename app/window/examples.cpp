#include "app/window/examples.h"

#include "core/formats/input_error.h"

namespace pathglass {

QList<ExampleEntry> exampleEntries() {
    return {
        {"seven-towns", Text::tr("Seven towns"),
         Text::tr("A graph the size of an exam question. A* sees the goal at a cost of 16, and goes on to find 13.")},
        {"romania", Text::tr("The road map of Romania"),
         Text::tr("Arad to Bucharest costs 418. The distances are those of Russell and Norvig's “Artificial "
                  "Intelligence: A Modern Approach”.")},
        {"inconsistent-graph", Text::tr("An H that is admissible but inconsistent"),
         Text::tr("H never overestimates, yet A* finds a path of 6. Turn on reopening, and it finds the path of 5.")},
        {"trap", Text::tr("A trap for greedy search"),
         Text::tr("Greedy search runs into the pocket, and its path is longer than that of A*.")},
        {"river", Text::tr("A river crossing"),
         Text::tr("The cheapest path goes round by the road and the bridge, not straight through the water.")},
        {"hexes", Text::tr("Hills on hexes"),
         Text::tr("Six neighbours, each one move away. The path keeps to the valley.")},
        {"ledges", Text::tr("Ledges and a teleporter"),
         Text::tr("The way down is short. Swap the start and the goal, and the only way back up is the teleporter.")},
    };
}

} // namespace pathglass
