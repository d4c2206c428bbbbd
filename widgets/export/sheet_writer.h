#pragma once

#include "widgets/export/picture.h"
#include "widgets/text/worksheet_text.h"

namespace pathglass {

/// Fills A4 pages from the top, for worksheets and homework. Sizes are in units of about 0.22 mm.
class SheetWriter {
public:
    static constexpr double kType = 17;
    static constexpr double kHeadingRow = 76;

    /// Returns the PDF of whatever `fill` writes.
    static QByteArray pdf(const QString& title, const std::function<void(SheetWriter&)>& fill);
    static double heightOf(const QString& text, const QFont& font);
    /// Whether so many rules leave room for a map on their page.
    static bool hasRoomFor(const QStringList& rules);

    /// `corner` stands opposite the title. Pages that follow because this one is full repeat both.
    void beginPage(const QString& title, const QString& corner = {});
    /// Goes on to the next page unless so much of this one is left.
    void makeRoom(double height);
    double roomLeft() const { return room_.height(); }
    int pageCount() const { return pages_; }

    void write(const QString& text, const QFont& font, double gapAfter);
    void writePseudocode(const RecordingPtr& recording);
    /// A label, and then a line to write on.
    void writeBlank(const QString& label);
    /// The bare question or, with a moment, the search then. It takes at most `height`, with its key.
    void paintMap(const Project& project, const RecordingPtr& recording, std::optional<Moment> moment, CellRect view,
                  double height);
    /// Its headings are repeated on each page.
    void paintTable(const SheetTable& table, double rowHeight);
    /// Numbered from 1, in rows. An entry may be empty.
    void paintBoxes(const QStringList& entries, double height);

private:
    SheetWriter(QPainter& painter, QPdfWriter& writer) : painter_(painter), writer_(writer) {}

    void paintBox(const QRectF& box, const QString& text, QFont::Weight weight);
    void paintRow(const QStringList& texts, const QList<double>& shares, double height, QFont::Weight weight);

    QPainter& painter_;
    QPdfWriter& writer_;
    const Theme& theme_ = Theme::print();
    QRectF room_;
    QString title_;
    QString corner_;
    int pages_ = 0;
};

} // namespace pathglass
