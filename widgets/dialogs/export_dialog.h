#pragma once

#include "widgets/dialogs/dialog.h"
#include "widgets/export/slide_painter.h"

#include <QCheckBox>
#include <QComboBox>
#include <QLineEdit>
#include <QSpinBox>

namespace pathglass {

enum class ExportKind : std::uint8_t { Picture, Animation, Deck };

/// A run of play mode, to export in place of the workspace's search.
struct ExportedRun {
    SlideSource& slides;
    ViewState& view;
    int lastTick; ///< where its animation ends, unless the user says otherwise
};

/// A picture, an animation or a deck, with a live preview that can be dragged into another program.
class ExportDialog : public FormDialog {
    Q_OBJECT

public:
    /// `suggestion` is a path without its suffix.
    ExportDialog(QWidget* parent, Workspace& workspace, ExportKind kind, QString suggestion,
                 std::optional<ExportedRun> run = {});

    void accept() override;

private:
    class Preview;

    void addSizeRows();
    void addRunRows(int lastTick);
    QList<QCheckBox*> addBoxes(const QString& label, const QList<Choice>& choices, int ticked, int offered);
    void addPartRows(bool ofRun);
    void refresh();
    Slide slide() const;
    SlideContent previewed();
    PictureStyle styleFor(const SlideContent& content) const;
    QImage picture();
    bool write(const QString& path);

    ViewState& view_;
    ExportKind kind_;
    QString suggestion_;
    SlideMaker maker_;
    SlideSource& source_; ///< that, or a run
    QList<Slide> slides_; ///< the deck's, or else the one on show
    QComboBox* shape_ = new QComboBox;
    QComboBox* resolution_ = new QComboBox;
    QSpinBox* width_;
    QSpinBox* height_;
    QComboBox* region_ = new QComboBox;
    QComboBox* slideKind_ = new QComboBox;
    QCheckBox* ownParts_ = new QCheckBox;
    QComboBox* backdrop_ = new QComboBox;
    QSpinBox* page_ = nullptr;
    QSpinBox* lastTick_ = nullptr;
    QDoubleSpinBox* seconds_;
    QLineEdit* title_ = new QLineEdit;
    QLineEdit* caption_ = new QLineEdit;
    QList<QCheckBox*> parts_;
    QList<QCheckBox*> layers_;
    Preview* preview_;
};

} // namespace pathglass
