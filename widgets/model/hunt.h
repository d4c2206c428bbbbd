#pragma once

#include "widgets/text/hunt_text.h"

namespace pathglass {

constexpr int kMostHuntMaps = 1'000'000;
constexpr double kLongestHuntSeconds = 600;

struct HuntRequest {
    QStringList command; ///< as the user typed it; a map's file is added at the end
    Settings settings{};
    std::uint64_t seed = 1;
    int maps = 300;
    bool terrain = true; ///< if the settings allow it
    std::chrono::milliseconds limit{5000};
};

/// Runs the program on trial maps until it fails, and then on smaller ones for as long as it fails in the same way.
/// `stopped` is asked many times a second; once it is true, the result is of no use. `progress` hears how many maps
/// have passed. Throws InputError if the program cannot be started, or its paths cannot be judged.
HuntResult hunt(const HuntRequest& request, const std::function<bool()>& stopped,
                const std::function<void(int passed)>& progress = {});

} // namespace pathglass
