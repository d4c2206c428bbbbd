#include "widgets/play/play_studies.h"

#include "widgets/export/animation.h"
#include "widgets/paint/glyphs.h"
#include "widgets/paint/map_painter.h"
#include "widgets/play/play_painter.h"
#include "widgets/text/play_text.h"

namespace pathglass {

ReactionWork compareReactions(const Project& project, const Progress& progress) {
    ReactionWork work;
    PlayScene scene = project.play;
    scene.options.jumpPoints = scene.options.cache = scene.options.flowFields = false;
    for (int way = 0; way < std::ssize(work); ++way) {
        scene.options.reaction = static_cast<Reaction>(way);
        Simulation simulation(project.grid, project.settings.rules.moves, scene);
        for (int tick = 0; tick <= scene.ticks; ++tick) {
            work[way].push_back(static_cast<double>(simulation.state().work.expandedReacting));
            simulation.step();
            progress(way * scene.ticks + tick, static_cast<int>(work.size()) * scene.ticks);
        }
    }
    return work;
}

void writePlayFilm(const QString& path, const Project& project, int lastTick, QSize size, const Progress& progress) {
    constexpr double kPicturesPerSecond = 15;
    constexpr double kCaptionHeight = 36;
    const double seconds = std::clamp(lastTick * kTickSeconds, kShortestAnimation, kLongestAnimation);
    const int count = qRound(seconds * kPicturesPerSecond);
    const Theme& theme = Theme::light();
    const Scene map({.grid = project.grid}, nullptr, {});
    const Viewport view =
        Viewport::fitting(project.grid.bounds(), QRectF({}, size).adjusted(8, 8, -8, -kCaptionHeight));
    Replay replay(project.grid, project.settings.rules.moves, project.play);
    const auto pictureAt = [&](int index) {
        replay.seek(lastTick * index / (count - 1));
        QImage image(size, QImage::Format_ARGB32_Premultiplied);
        image.fill(theme.page);
        QPainter painter(&image);
        paintMap({painter, view, theme}, map);
        paintPlay({painter, view, theme}, {project.grid, replay.scene(), replay.state()});
        drawLabel(painter, {view.area.left(), size.height() - kCaptionHeight, view.area.right(), kCaptionHeight},
                  Qt::AlignLeft, runText(replay.state()), textFont(16), theme.ink);
        painter.end();
        return image;
    };
    (suffixOf(path) == u"gif" ? writeGif : writeMp4)(path, {size, count, seconds, pictureAt}, progress);
}

Project searchOf(const Route& route, const Rules& rules) {
    Query query{.start = route.cells.front(), .goal = route.cells.back()};
    if (route.source == Source::LocalRepair) {
        query = {.start = route.cells[route.repairedFrom], .goal = route.cells[route.repairedEnd - 1]};
    } else if (route.source == Source::FlowField) {
        std::swap(query.start, query.goal);
    }
    return {.grid = *route.grid, .queries = {query}, .settings = settingsFor(route.source, rules)};
}

} // namespace pathglass
