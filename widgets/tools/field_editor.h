#pragma once

#include "widgets/tools/typed_field.h"

#include <QLineEdit>

namespace pathglass {

/// The box in which a name, a cost or an H is typed, over the place where it is drawn. Enter, Tab or a click elsewhere
/// keeps what was typed, and Esc drops it.
class FieldEditor : public QLineEdit {
    Q_OBJECT

public:
    /// `view` says where the cells lie on `canvas`.
    FieldEditor(Workspace& workspace, QWidget* canvas, std::function<Viewport()> view);

    void open(const TypedField& field);
    /// Keeps it over its field as the view moves.
    void follow();

protected:
    bool event(QEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    /// Returns false, and says why, if the text will not do.
    bool keep();
    void keepAndShut();
    void shut();
    bool takeKey(const QKeyEvent& key);

    Workspace& workspace_;
    std::function<Viewport()> view_;
    std::optional<TypedField> field_;
};

} // namespace pathglass
