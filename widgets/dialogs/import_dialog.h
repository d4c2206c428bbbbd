#pragma once

#include "core/formats/levels/import.h"
#include "widgets/dialogs/dialog.h"

#include <QComboBox>
#include <QLabel>
#include <QSpinBox>
#include <QTreeWidget>

namespace pathglass {

/// Maps a level's layers, tiles and values to walls and costs, with a live preview.
class ImportDialog : public FormDialog {
    Q_OBJECT

public:
    /// Without a mapping, it starts from a guess.
    ImportDialog(QWidget* parent, Level level, const std::optional<ImportMapping>& mapping = {});

    const Level& level() const { return *level_; }
    const ImportMapping& mapping() const { return mapping_; }

private:
    void addOptions();
    void guess();
    void listRows();
    void editRules();
    void showRule();
    void preview();

    std::shared_ptr<const Level> level_;
    ImportMapping mapping_;
    QLabel* guessed_;
    QTreeWidget* sources_ = new QTreeWidget;
    QComboBox* effect_ = new QComboBox;
    QDoubleSpinBox* cost_;
    QLabel* result_;
    MapPreview* preview_ = new MapPreview;
    bool showsArt_ = true;
    LatestJob job_;
};

} // namespace pathglass
