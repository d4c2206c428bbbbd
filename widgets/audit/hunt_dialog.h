#pragma once

#include "widgets/controls/form_dialog.h"
#include "widgets/model/hunt.h"

#include <QCheckBox>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QSpinBox>

namespace pathglass {

/// Hunts for a map on which a program fails. The command is only ever what the user types here.
class HuntDialog : public FormDialog {
    Q_OBJECT

public:
    HuntDialog(QWidget* parent, Settings settings);

    /// Once accepted, there is one.
    const std::optional<HuntFinding>& finding() const { return finding_; }
    /// Hunts, and stays open to show the result.
    void accept() override;

private:
    Settings settings_;
    QLineEdit* command_ = new QLineEdit;
    QSpinBox* maps_;
    QDoubleSpinBox* limit_;
    QSpinBox* seed_;
    QCheckBox* terrain_;
    QPlainTextEdit* report_ = new QPlainTextEdit;
    QPushButton* open_;
    std::optional<HuntFinding> finding_;
};

} // namespace pathglass
