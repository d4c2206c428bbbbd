#pragma once

#include "widgets/paint/scene.h"
#include "widgets/paint/theme.h"

namespace pathglass {

/// What one picture says.
struct Slide {
    QString title;
    QString caption;   ///< the user's own, or else the narration
    QString narration; ///< with the explanation, if one is shown
    std::vector<Scene> lanes;
    CellRect view;
    bool momentIsGone = false;

    /// For speaker notes: everything known about the moment.
    QString notes() const;
    /// For a reader who cannot see it.
    QString description() const;
};

/// Turns frames into slides, searching again only when a frame's settings differ from the last one's.
class SlideMaker {
public:
    /// `recordings`, if given, must be those of the project's own settings.
    explicit SlideMaker(Project project, std::shared_ptr<const QImage> art = {}, Recordings recordings = {});

    const Project& project() const { return project_; }
    /// The end of the project's own search, with every layer.
    Frame plainFrame() const { return {.settings = project_.settings, .comparisons = project_.comparisons}; }
    /// The project's storyboard, or else the frames suggested for it.
    QList<Frame> deckFrames();

    const Recordings& recordingsOf(const Frame& frame);
    Slide make(const Frame& frame);

private:
    const Explanation& explanationOf(const Frame& frame);

    Project project_;
    std::shared_ptr<const QImage> art_;
    Project recorded_;
    Recordings recordings_;
    std::optional<std::pair<Look, Explanation>> explained_;
};

} // namespace pathglass
