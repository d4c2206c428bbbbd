#include "core/audit/logged_numbers.h"

namespace pathglass {
namespace {

/// Half of the last place that was printed, whether the program prints so many decimals or so many digits.
double roundingOf(const LoggedColumn& column, double value, bool printsWhole) {
    if (column.decimals == 0 && !printsWhole) {
        return 0;
    }
    const double byDigits = value > 0 ? std::floor(std::log10(value)) + 1 - column.digits : -column.decimals;
    return std::pow(10.0, std::max<double>(-column.decimals, byDigits)) / 2;
}

class NumberCheck {
public:
    NumberCheck(const SearchLog& log, LoggedValue value, std::size_t entry, bool printsWhole)
        : column_(log.column(value)), logged_(column_.at(entry)), printsWhole_(printsWhole) {}

    std::optional<double> logged() const { return logged_; }
    bool is(Cost cost) const { return is(toNumber(cost)); }
    bool is(double number) const {
        if (!logged_) {
            return true;
        }
        // What adding up in 32 bits can lose.
        const double drift = std::min(number * 1e-5, 0.004) + 1e-6;
        const double error = std::abs(*logged_ - number);
        return error <= drift || error <= drift + roundingOf(column_, *logged_, printsWhole_);
    }

private:
    const LoggedColumn& column_;
    std::optional<double> logged_;
    bool printsWhole_;
};

} // namespace

std::optional<LoggedValue> wrongNumberOf(const SearchLog& log, std::size_t entry, const Node& node,
                                         const Scoring& scoring, const Variation& variation) {
    const NumberCheck g(log, LoggedValue::G, entry, variation.printsWhole);
    const NumberCheck h(log, LoggedValue::H, entry, variation.printsWhole);
    const NumberCheck f(log, LoggedValue::F, entry, variation.printsWhole);
    const bool countsMoves = scoring.sortKey() >= SortKey::Moves;
    const bool usesG = variation.fault != Fault::NoG && scoring.sortKey() != SortKey::H;
    const bool usesH = variation.fault != Fault::NoH && scoring.sortKey() != SortKey::G;
    const bool meantOtherwise = (countsMoves && g.is(node.f)) || (!usesG && g.logged() == 0.0);
    if (!g.is(node.g) && !meantOtherwise) {
        return LoggedValue::G;
    }
    if (countsMoves) {
        return std::nullopt;
    }
    const Cost weighted = scoring.weighted(node.h);
    const bool leftAtZero = entry == 0 && variation.startsAtZero && h.logged() == 0.0;
    if (usesH && !h.is(node.h) && !h.is(weighted) && !leftAtZero) {
        return LoggedValue::H;
    }
    const bool addsUp =
        g.logged() && h.logged() && (weighted == node.h || !h.is(node.h)) && f.is(*g.logged() + *h.logged());
    return f.is(node.f) || f.is(node.g + weighted) || addsUp ? std::nullopt : std::optional(LoggedValue::F);
}

} // namespace pathglass
