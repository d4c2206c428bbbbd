#pragma once

#include "core/trace/snapshot.h"
#include "widgets/text/methods/script.h"
#include "widgets/text/wording.h"

namespace pathglass {

/// F also stands for a key that is neither G nor H, such as a count of moves.
enum class Quantity : std::uint8_t { G, H, F };

struct Term {
    QString sign; ///< what stands before it: nothing, "+", "=", "≈" or "·"
    QString value;
    QString caption;
    Quantity quantity = Quantity::F;
};

/// What orders the open list.
struct KeyText {
    QString name;          ///< "F", "G", "H", "Moves" or "Depth"
    QList<Quantity> parts; ///< the numbers that it is made of, and last itself
    QString rule{};        ///< "F = G + H.", where its name does not say it all

    /// G is always known, whether or not the method goes by it.
    bool shows(Quantity quantity) const { return quantity == Quantity::G || parts.contains(quantity); }
    QString nameOf(Quantity quantity) const;
};

Cost valueOf(const Node& node, Quantity quantity);

/// What a student needs, beside the world's rules and the pseudocode, to work a method by hand.
struct Handout {
    QStringList rules;
    QString whyCheapest{}; ///< the proof, for settings that guarantee a cheapest path
};

/// Everything that is said of one method and could be false of another. Views ask this, and never which
/// algorithm ran. It speaks of cells, G and the open list: what comes from here has still to pass through inTerms.
class MethodText {
public:
    MethodText() = default;
    MethodText(const MethodText&) = delete;
    MethodText& operator=(const MethodText&) = delete;
    virtual ~MethodText() = default;

    /// One sentence, for a menu's tip.
    virtual QString description() const = 0;
    virtual KeyText key(const Settings& settings) const = 0;
    /// With no goals, the search is a range.
    virtual Script script(const Settings& settings, std::size_t goals) const = 0;
    /// The line of the script on which the search ended.
    virtual Trigger ending(const Snapshot& last) const = 0;
    /// How the open list is ordered: "lowest F first".
    virtual QString order(const Settings& settings) const = 0;
    /// A sentence on what goes first when that does not decide.
    virtual QString tieRule(const Wording& wording) const = 0;
    /// Empty if the method searches something that a student cannot read off the map.
    virtual std::optional<Handout> handout(const Search& search) const = 0;

    /// Step 0.
    virtual Markup opening(const Snapshot& snapshot) const = 0;
    /// Why `first` goes before `second`, as a clause about `first`.
    virtual Markup whyAhead(const Node& first, const Node& second, const Wording& wording) const = 0;
    /// What the step did besides, or in place of, taking a node and looking around it; perhaps nothing.
    virtual Markup ownWork(const Snapshot& snapshot) const = 0;
    virtual Markup visit(const Snapshot& snapshot, const Visit& visit) const = 0;
    /// A whole step's visits.
    virtual Markup visits(const Snapshot& snapshot) const = 0;
    /// "41 cells expanded"
    virtual QString work(int expanded) const = 0;

    virtual QList<Term> equation(const Node& node, const Wording& wording) const = 0;
    /// Where a reached node's G comes from.
    virtual Markup costSoFar(const Snapshot& snapshot, const Node& node) const = 0;
    virtual Markup neverReached(const Snapshot& snapshot, Cell cell) const = 0;
    /// Of a cell that waits at the search's end, which `last` is.
    virtual Markup neverTaken(const Snapshot& last, Cell cell) const = 0;
};

const MethodText& methodText(const Settings& settings);
inline KeyText keyText(const Settings& settings) { return methodText(settings).key(settings); }

/// The numbers worth showing of a node, the key last. G is left out where it would only repeat a count of moves.
QList<Quantity> quantitiesShown(const Search& search);

/// Whether the search may have broken its method's rules, so that nothing may be said of it but what it did.
inline bool isSuspect(const Search& search) { return search.guarantee == Guarantee::Faulty; }

} // namespace pathglass
