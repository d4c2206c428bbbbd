#include "app/window/action_finder.h"

#include "core/formats/input_error.h"
#include "widgets/controls/form_dialog.h"

#include <QKeyEvent>
#include <QLineEdit>
#include <QMenu>
#include <QRegularExpression>
#include <QTreeWidget>

using namespace Qt::StringLiterals;

namespace pathglass {
namespace {

QString labelAsShown(const QString& text) { return QString(text).remove(QRegularExpression(R"(\(&\w\)|&)")); }

class ActionFinder : public FormDialog {
public:
    ActionFinder(QWidget* parent, QList<QAction*> actions)
        : FormDialog(parent, Text::tr("Find a command"), Text::tr("Run")), actions_(std::move(actions)) {
        auto* query = new QLineEdit;
        query->setPlaceholderText(Text::tr("Type what you want to do"));
        query->setAccessibleName(query->placeholderText());
        list_->setAccessibleName(Text::tr("Commands"));
        list_->setHeaderLabels({Text::tr("Command"), Text::tr("Keys"), Text::tr("What it does")});
        list_->setRootIsDecorated(false);
        list_->setFocusPolicy(Qt::NoFocus);
        list_->setColumnWidth(0, 300);
        list_->setColumnWidth(1, 110);
        for (const QAction* action : std::as_const(actions_)) {
            const QString menu = labelAsShown(qobject_cast<QMenu*>(action->parent())->title());
            list_->addTopLevelItem(
                new QTreeWidgetItem({u"%1 › %2"_s.arg(menu, labelAsShown(action->text())),
                                     action->shortcut().toString(QKeySequence::NativeText), action->toolTip()}));
        }
        form().addRow(query);
        form().addRow(list_);
        resize(940, 520);
        query->setFocus();
        connect(query, &QLineEdit::textChanged, this, &ActionFinder::narrow);
        connect(list_, &QTreeWidget::itemDoubleClicked, this, &QDialog::accept);
        narrow({});
    }

    QAction* chosen() const { return actions_.value(list_->indexOfTopLevelItem(list_->currentItem())); }

protected:
    void keyPressEvent(QKeyEvent* event) override {
        if (event->key() == Qt::Key_Up || event->key() == Qt::Key_Down) {
            QTreeWidgetItem* now = list_->currentItem();
            if (QTreeWidgetItem* next = event->key() == Qt::Key_Up ? list_->itemAbove(now) : list_->itemBelow(now)) {
                list_->setCurrentItem(next);
            }
        } else {
            FormDialog::keyPressEvent(event);
        }
    }

private:
    void narrow(const QString& query) {
        QTreeWidgetItem* best = nullptr;
        const auto matches = [&](const QString& text) {
            return std::ranges::all_of(query.split(u' '),
                                       [&](const QString& word) { return text.contains(word, Qt::CaseInsensitive); });
        };
        for (int i = 0; i < list_->topLevelItemCount(); ++i) {
            QTreeWidgetItem* item = list_->topLevelItem(i);
            item->setHidden(!actions_[i]->isEnabled() || !matches(item->text(0) + u' ' + item->text(2)));
            if (!item->isHidden() && (best == nullptr || (!matches(best->text(0)) && matches(item->text(0))))) {
                best = item;
            }
        }
        list_->setCurrentItem(best);
    }

    QList<QAction*> actions_;
    QTreeWidget* list_ = new QTreeWidget;
};

} // namespace

QAction* askForAction(QWidget* parent, const QList<QAction*>& actions) {
    ActionFinder finder(parent, actions);
    return finder.exec() == QDialog::Accepted ? finder.chosen() : nullptr;
}

} // namespace pathglass
