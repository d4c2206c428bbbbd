#pragma once

#include "widgets/paint/theme.h"

#include <QPainter>

#include <functional>

/// How a slide sets its words. Text wraps, and is never shrunk or cut to fit.
namespace pathglass {

/// A slide is laid out 1280 wide and shown 960 points wide, so this is just over 14 points.
constexpr double kSmallestSlideType = 19;
constexpr double kSlideType = 20;
constexpr double kSlideHeadingType = 22;

/// Plain text in one colour and weight.
struct TextRun {
    QString text;
    QColor colour;
    bool bold = false;
};
using Phrase = QList<TextRun>;

double widthOf(const Phrase& phrase, double type);
inline double lineHeightOf(double type) { return type * 1.3; }

/// A phrase, broken into lines no wider than a given width.
class Paragraph {
public:
    Paragraph() = default;
    Paragraph(Phrase phrase, double type, double width, Qt::Alignment alignment = Qt::AlignLeft);

    const Phrase& phrase() const { return phrase_; }
    int lineCount() const { return lineCount_; }
    double height() const { return lineCount_ * lineHeightOf(type_); }
    void paint(QPainter& painter, QPointF corner) const;

private:
    Phrase phrase_;
    double type_ = kSlideType;
    int lineCount_ = 0;
    std::vector<std::pair<QPointF, TextRun>> pieces_; ///< each by the start of its baseline
};

/// Paragraphs that a slide program can edit. A line that begins with "- " is a bullet point.
struct TextBox {
    using Colouring = std::function<Phrase(const QString& line)>;

    struct Item {
        Paragraph paragraph;
        bool bullet = false;
    };

    /// In the largest type, from `largest` down to `smallest`, that keeps it within `room`. If none does, its end is
    /// cut.
    static TextBox fitted(const QString& text, const Colouring& colouring, double largest, double smallest,
                          QSizeF room);

    double bulletIndent() const { return type * 1.1; }
    double paragraphGap() const { return type * 0.4; }
    void paint(QPainter& painter) const;

    QRectF box{};
    double type = kSlideType;
    QList<Item> items{};
    bool isCut = false;
};

/// Words and small pictures, one under another.
class SlideColumn {
public:
    using Paint = std::function<void(QPainter&, const QRectF&)>;

    explicit SlideColumn(double width) : width_(width) {}

    double width() const { return width_; }
    double height() const { return height_; }

    void add(const Phrase& phrase, double type = kSlideType, double indent = 0);
    /// `right` keeps to the right edge, on a line of its own if it would leave `left` too little.
    void addPair(const Phrase& left, const Phrase& right, double type = kSlideType, double indent = 0);
    /// A picture, as tall as the type, before the phrase's first line.
    void addBeside(double pictureWidth, const Paint& picture, const Phrase& phrase, double type = kSlideType);
    void addPicture(double height, const Paint& picture);
    /// Paints behind whatever has been added from `top` down.
    void addBackground(double top, const QColor& colour);
    void addGap(double height) { height_ += height; }
    void addRule(const QColor& colour, double margin);
    void append(const SlideColumn& other);

    void paint(QPainter& painter, QPointF corner) const;

private:
    friend class SlideTable;

    void place(const Paragraph& paragraph, double left);

    double width_;
    double height_ = 0;
    std::vector<std::pair<QRectF, Paint>> items_;
};

/// Rows of phrases in columns that share a width. The widest columns wrap if they must.
class SlideTable {
public:
    using Row = QList<Phrase>;

    /// The columns are measured for all of `rows`, so that they hold still whichever are shown.
    SlideTable(const QList<Row>& rows, QList<Qt::Alignment> alignments, double width, double type);

    SlideColumn set(const Row& row) const;

private:
    QList<Qt::Alignment> alignments_;
    QList<double> widths_;
    double width_;
    double type_;
};

} // namespace pathglass
