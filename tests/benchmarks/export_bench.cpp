#include "core/formats/catalogue.h"
#include "tests/benchmarks/bench.h"
#include "tests/support/fixtures.h"
#include "widgets/export/animation.h"
#include "widgets/export/deck.h"

using namespace Qt::StringLiterals;

namespace pathglass::bench {
namespace {

void measure(const QString& name, Project project) {
    heading("Exports: " + name);
    const ScratchDir folder;
    const Progress silent = [](int, int) {};
    const auto megabytes = [&](const QString& file) {
        return static_cast<double>(QFileInfo(folder.filePath(file)).size()) / 1e6;
    };
    // Each includes its search, as on the command line.
    const auto picture = [&](const QString& file, QSize size) {
        SlideMaker maker(project);
        writeFile(folder.filePath(file), encodePicture(file, drawingOf(maker.make(maker.plainSlide()), {size})));
    };
    atMost("4K PNG", wallMilliseconds([&] { picture("a.png", {3840, 2160}); }), 1000, "ms");
    picture("a.svg", {1920, 1080});
    atMost("SVG", megabytes("a.svg"), 5, "MB");

    const int steps = solve(project).expanded;
    for (int i = 1; i <= 20; ++i) {
        project.slides.append({.moment = {.kind = Anchor::Kind::Step, .step = steps / 20 * i}});
    }
    SlideMaker maker(project);
    atMost("deck of 20 slides", wallMilliseconds([&] { writeDeck(folder.filePath("a.pptx"), maker, {}, silent); }),
           5000, "ms");
    std::vector<double> memory;
    atMost("720p GIF", wallMilliseconds([&] {
               writeAnimation(folder.filePath("a.gif"), maker, maker.plainSlide(), {{1280, 720}}, 10,
                              [&](int, int) { memory.push_back(heapMegabytes()); });
           }),
           10'000, "ms");
    atMost(u"its size, for %1 frames"_s.arg(memory.size()), megabytes("a.gif"), 3, "MB");
    atMost("memory gained from frame 20 to the last", memory.back() - memory.at(20), 10, "MB");
}

} // namespace

void runExports(const Options& /*options*/) {
    measure("caves 32×32", generated("caves", 32));
    measure("noise terrain 1024×1024", generated("noise", 1024));
    measure("maze 1024×1024", generated("maze", 1024));
}

} // namespace pathglass::bench
