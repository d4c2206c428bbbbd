#pragma once

#include "core/world/cost.h"

#include <QByteArray>

#include <array>
#include <charconv>
#include <cmath>

/// A written search has millions of numbers, and QString would take most of the time.
namespace pathglass {

template <typename Number> void addNumber(QByteArray& text, Number number) {
    std::array<char, 32> digits{};
    text.append(digits.data(), std::to_chars(digits.data(), digits.data() + digits.size(), number).ptr - digits.data());
}

/// To six decimals. Whole costs go as integers, which are never shortened to a form such as 1e+05.
inline void addCost(QByteArray& text, Cost cost) {
    if (cost % kUnitCost == 0) {
        addNumber(text, cost / kUnitCost);
    } else {
        addNumber(text, std::round(toNumber(cost) * 1e6) / 1e6);
    }
}

} // namespace pathglass
