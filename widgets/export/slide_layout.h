#pragma once

#include "widgets/export/slide_painter.h"
#include "widgets/export/slide_panes.h"
#include "widgets/export/slide_side.h"
#include "widgets/export/slide_table.h"

namespace pathglass {

/// Where everything on a slide goes, in the units of a page of about 1280 by 720. It refers to the slide.
class SlideLayout {
public:
    /// A slide program sets the title, the caption and the callouts itself.
    enum class Words : std::uint8_t { Painted, LeftOut };

    SlideLayout(const SlideContent& slide, const PictureStyle& style);

    /// Pixels of the picture to a unit.
    double scale() const { return scale_; }
    const TextBox& title() const { return title_; }
    const TextBox& caption() const { return caption_; }
    const SlidePanes& panes() const { return panes_; }
    QRectF mapRoom() const { return mapRoom_; }
    const TablePage& table() const { return table_; }
    /// The parts that were asked for, and for which there is no room, or not enough.
    Parts leftOut() const;

    /// These are in pixels: round the maps, and round all but the words.
    QRect cropping() const;
    QRect pictureBox() const;

    void paint(QPainter& painter, Words words = Words::Painted) const;

private:
    /// One way to share the room under the title.
    struct Plan {
        TextBox caption{};
        SlideSide side{};
        QRectF sideBox{};
        QRectF stage{};
    };

    void layOutWords(QRectF room);
    void layOutSearch(QRectF room);
    Plan planOf(const QRectF& room, double sideWidth, int columnCount, bool captionBeside) const;
    Plan bestPlan(const QRectF& room) const;
    void layOutStage(QRectF room);
    TextBox::Colouring inkOf(const QColor& ink, bool bold = false) const;
    bool showsRulers() const;
    QRect toPixels(const QRectF& box) const;

    const SlideContent& slide_;
    PictureStyle style_;
    const Theme& theme_;
    double scale_;
    Parts parts_;
    QString captionText_;
    std::vector<SlideSection> sections_;

    TextBox title_;
    TextBox caption_;
    SlidePanes panes_;
    SlideSide side_;
    TablePage table_;
    QRectF mapRoom_;
    QRectF sideBox_;
    QRectF keyBox_; ///< where the key lies under the map
    QRectF treeBox_;
    QRectF tableBox_;
    QRectF chartBox_;
    QRectF accentBox_;
};

} // namespace pathglass
