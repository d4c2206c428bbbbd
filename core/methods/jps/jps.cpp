#include "core/methods/jps/classic_graph.h"
#include "core/methods/jps/jump_graph.h"
#include "core/methods/jps/jump_path.h"
#include "core/search/open/open_spans.h"

namespace pathglass {
namespace {

enum class Jumps : std::uint8_t { Classic, Scanned, Tabled };

template <Jumps Kind> struct JumpTables {
    JumpBits bits;
    JumpTable table; ///< empty, unless the jumps are tabled

    void update(const Setup& setup) {
        bits.update(setup.map);
        if constexpr (Kind == Jumps::Tabled) {
            table.update(setup.map, bits, setup.stop);
            table.copyRowsOf(setup.landmarks, bits.points());
        }
    }
    [[gnu::always_inline]] void prefetchEnds(Cell start, Cell goal) const { bits.prefetchEnds(start, goal); }
    std::size_t bytes() const { return bits.bytes() + table.bytes(); }
};

template <Jumps Kind> class JumpSearcher {
public:
    void reserve(const JumpTables<Kind>& tables, const Setup& setup) {
        const Grid& grid = setup.grid();
        offers_.resize(4 * grid.height() + 2 * kDirectionCount);
        memory_.nodes.restart(tables.bits.points().count());
        path_.reserve(grid.width() + grid.height());
    }

    [[gnu::flatten]] Result solve(const JumpTables<Kind>& tables, const Problem& problem) {
        const Cell start = problem.ends.start;
        if (!problem.ends.slice.resumes()) {
            memory_.nodes.restart(tables.bits.points().count());
        }
        const AStarKey key = problem.keyAhead();
        if constexpr (Kind == Jumps::Classic) {
            return run(ClassicJumpGraph(tables.bits, problem, memory_.nodes), key, problem);
        } else {
            const JumpSpace space(tables.bits, problem, memory_.nodes);
            return run(JumpGraph<Kind == Jumps::Tabled>(space, key.scoring, &tables.table, start, offers_.data()), key,
                       problem);
        }
    }

    std::size_t bytes() const { return memory_.bytes() + path_.bytes() + bytesOf(offers_); }

private:
    using Memory = GraphMemory<OpenSpans, JumpNodes>;

    template <typename Space> Result run(const Space& graph, const AStarKey& key, const Problem& problem) {
        GraphSearch<Space, const AStarKey&, Memory> search(graph, memory_, key, problem.settings, problem.log);
        const JumpId start = graph.idOf(problem.ends.start, kEitherEnd);
        const JumpId goal = graph.idOf(problem.goal(), kEitherEnd);
        Result result = search.run(start, goal, problem.ends.slice);
        if (result.outcome == Outcome::Found) {
            result.path = pathBetween(start, goal, graph.points(), result.cost, problem);
        }
        return result;
    }

    /// Inlined, it would take registers from the search.
    [[gnu::noinline]] std::vector<Cell> pathBetween(JumpId start, JumpId goal, const JumpPoints& points, Cost cost,
                                                    const Problem& problem) {
        const Moves moves = problem.settings.rules.moves;
        Cell cell = problem.goal();
        path_.begin(cell, static_cast<std::size_t>(cost / problem.map.costInto(cell, 0)));
        for (JumpId id = goal; id != start;) {
            id = memory_.nodes.reached(id).parent;
            const Cell to = std::exchange(cell, memory_.nodes.cellOf(points, numberIn(id)));
            path_.prepend(cell, to, moves);
        }
        return path_.cells();
    }

    Memory memory_;
    std::vector<JumpOffer> offers_;
    JumpPath path_;
};

template <Jumps Kind> constexpr Method jumpingBy(const char* name, const char* label) noexcept {
    return {.name = name,
            .label = label,
            .traits = {.key = SortKey::GPlusH,
                       .direction = SearchDirection::Forward,
                       .successors = Successors::JumpPoints,
                       .incremental = false,
                       .deepens = false,
                       .takesWeight = false,
                       .takesTies = true,
                       .takesClusterSize = false},
            .needs = {.plainWorld = true,
                      .oneGoal = true,
                      .plainGround = true,
                      .strictCorners = true,
                      .consistentGuess = true},
            .prepare = PreparedAs<JumpTables<Kind>, JumpSearcher<Kind>>::make};
}

} // namespace

constinit const Method kJpsClassicMethod = jumpingBy<Jumps::Classic>("jps-classic", "Classic JPS");
constinit const Method kJpsMethod = jumpingBy<Jumps::Scanned>("jps", "JPS");
constinit const Method kJpsPlusMethod = jumpingBy<Jumps::Tabled>("jps-plus", "JPS+");

} // namespace pathglass
