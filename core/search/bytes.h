#pragma once

#include <vector>

namespace pathglass {

/// The memory that some vectors hold.
template <typename... Values> std::size_t bytesOf(const std::vector<Values>&... vectors) {
    return ((vectors.capacity() * sizeof(Values)) + ...);
}

} // namespace pathglass
