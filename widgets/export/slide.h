#pragma once

#include "widgets/paint/curves.h"
#include "widgets/paint/scene.h"
#include "widgets/paint/theme.h"

namespace pathglass {

constexpr Parts kUsualParts = Parts(Part::Title) | Part::Map | Part::Legend | Part::Caption | Part::Figures;

/// What one picture says.
struct SlideContent {
    QString title{};
    QString caption{};   ///< the user's own, or else the narration
    QString narration{}; ///< with the explanation, if one is shown
    std::vector<Scene> panes;
    CellRect view;
    bool momentIsGone = false;
    std::vector<Gauged> gauges{}; ///< the chart of a run
    SlideKind kind = SlideKind::Search;
    Parts parts = kUsualParts;
    bool captionIsSpare = false; ///< it is the narration, and the figures say as much
    bool hidesAnswers = false;   ///< the room has been asked which cell is next
    int searchIndex = 0;
    QStringList names{};                 ///< of the searches
    std::optional<int> firstTableStep{}; ///< if empty, the table ends at the moment and goes back as far as fits

    /// The pane that the words are about.
    const Scene& explained() const { return panes[searchIndex]; }
    /// For speaker notes: everything known about the moment.
    QString notes() const;
    /// For a reader who cannot see it.
    QString description() const;
};

/// The parts that a slide has chosen, or else those that suit it.
Parts partsOf(const Slide& slide, const Grid& grid);
/// The cells that a slide shows.
CellRect viewOf(const Slide& slide, const Grid& grid);

/// A search or a run, as pictures and animations see it.
class SlideSource {
public:
    virtual ~SlideSource() = default;

    virtual SlideContent make(const Slide& slide) = 0;
    /// The step or tick of the slide's moment.
    virtual int stepOf(const Slide& slide) = 0;
    /// The most that an animation of it needs.
    virtual double picturesPerSecond() const = 0;
};

/// Works out what slides say, searching again only when a slide's settings differ from the last one's.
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
    Slide plainSlide() const { return {.settings = project_.settings, .comparisons = project_.comparisons}; }
    /// The project's storyboard, or else the slides suggested for it.
    QList<Slide> deckSlides();

    const Recordings& recordingsOf(const Slide& slide);
    SlideContent make(const Slide& slide) override;
    int stepOf(const Slide& slide) override;
    double picturesPerSecond() const override { return 20; }

private:
    const Explanation& explanationOf(const Slide& slide);
    QString titleOf(const Slide& slide, const std::vector<SnapshotPtr>& snapshots, const SlideContent& content);

    Project project_;
    std::shared_ptr<const QImage> art_;
    Project recorded_;
    Recordings recordings_;
    std::stop_token stop_;
    using Question =
        std::tuple<int, Insight, std::vector<Cell>>; ///< the search, what is asked of it, and of which cells
    std::optional<std::pair<Question, Explanation>> explained_;
    QString resultTitle_; ///< of the recordings, once asked for
};

} // namespace pathglass
