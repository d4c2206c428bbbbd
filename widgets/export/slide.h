#pragma once

#include "widgets/paint/curves.h"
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
    std::vector<Gauged> gauges{}; ///< the chart of a run

    /// For speaker notes: everything known about the moment.
    QString notes() const;
    /// For a reader who cannot see it.
    QString description() const;
};

/// The cells that a slide of the frame shows.
CellRect viewOf(const Frame& frame, const Grid& grid);

/// A search or a run, as pictures and animations see it.
class SlideSource {
public:
    virtual ~SlideSource() = default;

    virtual Slide make(const Frame& frame) = 0;
    /// The step or tick of the frame's moment.
    virtual int stepOf(const Frame& frame) = 0;
    /// The most that an animation of it needs.
    virtual double picturesPerSecond() const = 0;
};

/// Turns frames into slides, searching again only when a frame's settings differ from the last one's.
class SlideMaker : public SlideSource {
public:
    /// `recordings`, if given, must be those of the project's own settings.
    explicit SlideMaker(Project project, std::shared_ptr<const QImage> art = {}, Recordings recordings = {});
    /// Reuses the searches that the workspace has run, and its explanation.
    explicit SlideMaker(const Workspace& workspace);

    /// Once stopped, slides lack any search that was not yet recorded.
    void stopOn(std::stop_token stop) { stop_ = std::move(stop); }

    const Project& project() const { return project_; }
    /// The end of the project's own search, with every layer.
    Frame plainFrame() const { return {.settings = project_.settings, .comparisons = project_.comparisons}; }
    /// The project's storyboard, or else the frames suggested for it.
    QList<Frame> deckFrames();

    const Recordings& recordingsOf(const Frame& frame);
    Slide make(const Frame& frame) override;
    int stepOf(const Frame& frame) override;
    double picturesPerSecond() const override { return 20; }

private:
    const Explanation& explanationOf(const Frame& frame);

    Project project_;
    std::shared_ptr<const QImage> art_;
    Project recorded_;
    Recordings recordings_;
    std::stop_token stop_;
    using Question = std::tuple<int, Insight, std::vector<Cell>>; ///< the lane, what is asked of it, and of which cells
    std::optional<std::pair<Question, Explanation>> explained_;
};

} // namespace pathglass
