#include "widgets/controls/section.h"

#include "widgets/controls/parts.h"
#include "widgets/paint/theme.h"

#include <QAction>
#include <QCheckBox>
#include <QEvent>

namespace pathglass {
namespace {

constexpr QMargins kHeadingMargins(9, 7, 12, 1);

QWidget* controlFor(QAction* action) {
    QAbstractButton* control = nullptr;
    if (action->isCheckable()) {
        control = new QCheckBox;
        control->setFocusPolicy(Qt::TabFocus);
        QObject::connect(control, &QCheckBox::clicked, action, &QAction::trigger);
    } else {
        control = linkButton({}, {}, [action] { action->trigger(); });
    }
    const auto follow = [control, action] {
        control->setText(action->text());
        control->setToolTip(action->toolTip());
        control->setEnabled(action->isEnabled());
        control->setChecked(action->isChecked());
    };
    QObject::connect(action, &QAction::changed, control, follow);
    follow();
    return control;
}

} // namespace

Section::Section(const QString& title) : note_(faintLabel()), corner_(row({})) {
    setObjectName("panel");
    setAttribute(Qt::WA_StyledBackground);
    title_->setObjectName("section-title");
    title_->setFont(textFont(13, QFont::Bold));
    title_->setFocusPolicy(Qt::NoFocus);
    setTitle(title);
    note_->setObjectName("section-note");
    note_->setMinimumWidth(1);
    QHBoxLayout* heading = row({title_, note_, nullptr});
    heading->addLayout(corner_);
    corner_->setSpacing(8);
    heading->setSpacing(2);
    heading->setContentsMargins(kHeadingMargins);
    column_->setContentsMargins({});
    column_->setSpacing(0);
    column_->addLayout(heading);
}

void Section::setTitle(const QString& title) { title_->setText(withoutMnemonic(title)); }

void Section::setMenu(QMenu* menu) {
    title_->setMenu(menu);
    title_->setFocusPolicy(Qt::TabFocus);
    title_->setToolTip(tr("Choose what this section shows"));
}

void Section::setNote(const QString& note) {
    note_->setText(note);
    fitNote();
}

// A note that would be cut short is left out.
void Section::fitNote() {
    const int taken =
        title_->sizeHint().width() + corner_->sizeHint().width() + kHeadingMargins.left() + kHeadingMargins.right() + 6;
    note_->setVisible(taken + note_->sizeHint().width() <= width());
}

void Section::setBody(QWidget* body) {
    if (body_ == body) {
        return;
    }
    if (QWidget* earlier = std::exchange(body_, body)) {
        earlier->removeEventFilter(this);
        earlier->hide();
        column_->removeWidget(earlier);
    }
    if (body != nullptr) {
        column_->addWidget(body, 1);
        body->installEventFilter(this);
        body->show();
    }
    showActions();
    setNote(body != nullptr ? body->windowTitle() : QString());
}

void Section::showActions() {
    while (const std::unique_ptr<QLayoutItem> item{corner_->takeAt(0)}) {
        item->widget()->hide();
        item->widget()->deleteLater(); // it may be the one that was clicked
    }
    for (QAction* action : body_ ? body_->actions() : QList<QAction*>()) {
        QWidget* control = controlFor(action);
        corner_->addWidget(control);
        control->setVisible(action->isVisible());
        connect(action, &QAction::visibleChanged, control,
                [action, control] { control->setVisible(action->isVisible()); });
    }
}

bool Section::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() == QEvent::ActionAdded || event->type() == QEvent::ActionRemoved) {
        showActions();
    } else if (event->type() == QEvent::WindowTitleChange) {
        setNote(body_->windowTitle());
    }
    return false;
}

void Section::resizeEvent(QResizeEvent* /*event*/) { fitNote(); }

} // namespace pathglass
