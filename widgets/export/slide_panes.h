#pragma once

#include "widgets/export/slide.h"
#include "widgets/export/slide_text.h"
#include "widgets/paint/annotations.h"

namespace pathglass {

/// A slide's maps, as large as their room allows. Where searches are compared, each has its name and result under it.
class SlidePanes {
public:
    SlidePanes() = default;
    /// It refers to the slide.
    SlidePanes(const SlideContent& slide, const QRectF& room, bool rulers, const Theme& theme);

    const std::vector<Viewport>& views() const { return views_; }
    /// Round all that is drawn.
    QRectF bounds() const { return bounds_; }
    /// Whether the cells or nodes have room for any of their search's numbers.
    bool showNumbers(const Theme& theme) const;
    /// The callouts and notes.
    std::vector<Bubble> bubbles(const Theme& theme) const;
    void paint(QPainter& painter, const Theme& theme, bool withBubbles) const;

private:
    void arrange(const QRectF& room, int columns, const Theme& theme);

    const SlideContent* slide_ = nullptr;
    QSizeF rulers_{0, 0};
    std::vector<Viewport> views_;
    std::vector<std::pair<QPointF, SlideColumn>> labels_;
    QRectF bounds_;
};

} // namespace pathglass
