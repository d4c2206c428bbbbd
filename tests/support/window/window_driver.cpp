#include "tests/support/window/window_driver.h"

#include "app/window/style.h"

#include <QAbstractButton>
#include <QApplication>
#include <QFileDialog>
#include <QLineEdit>
#include <QMessageBox>
#include <QProgressBar>
#include <QSettings>

namespace pathglass {

void WindowDriver::useScratchProfile() {
    static const QTemporaryDir profile;
    QCoreApplication::setOrganizationName("Pathglass");
    QCoreApplication::setApplicationName("Pathglass");
    qputenv("XDG_DATA_HOME", profile.path().toLocal8Bit());
    QSettings::setPath(QSettings::NativeFormat, QSettings::UserScope, profile.path());
}

WindowDriver::WindowDriver(QSize size) {
    useScratchProfile();
    QObject::connect(&dialogWatch_, &QTimer::timeout, &dialogWatch_, [this] {
        // Queued, because a timer does not fire again while its own handler waits for a second dialog.
        if (QApplication::activeModalWidget() != nullptr) {
            QMetaObject::invokeMethod(&dialogWatch_, [this] { handleDialog(); }, Qt::QueuedConnection);
        }
    });
    dialogWatch_.start(20);
    setAppearance(Appearance::Light);
    window_ = std::make_unique<MainWindow>();
    window_->resize(size);
    window_->show();
    settle();
}

WindowDriver::~WindowDriver() {
    window_.reset();
    QSettings().clear();
}

void WindowDriver::handleDialog() {
    auto* dialog = qobject_cast<QDialog*>(QApplication::activeModalWidget());
    if (dialog == nullptr || dialog->property("handled").toBool() || dialog->findChild<QProgressBar*>() != nullptr) {
        return;
    }
    dialog->setProperty("handled", true);
    QObject::connect(dialog, &QDialog::finished, dialog,
                     [dialog] { dialog->setProperty("handled", false); }); // it may ask again
    if (handlers_.isEmpty()) {
        const auto* box = qobject_cast<QMessageBox*>(dialog);
        QTest::qFail(qPrintable("an unexpected dialog: " + (box != nullptr ? box->text() : dialog->windowTitle())),
                     __FILE__, __LINE__);
        dialog->reject();
    } else {
        handlers_.takeFirst()(*dialog);
    }
}

void WindowDriver::answer(const QString& button, QString* question) {
    whenDialog([button, question](QDialog& dialog) {
        if (const auto* box = qobject_cast<QMessageBox*>(&dialog); box != nullptr && question != nullptr) {
            *question = box->text();
        }
        clickButton(dialog, button);
    });
}

void WindowDriver::chooseFile(const QString& path) {
    whenDialog([path](QDialog& dialog) {
        dialog.findChild<QLineEdit*>("fileNameEdit")->setText(path);
        dialog.accept();
    });
}

Workspace& WindowDriver::show(const Project& project) {
    window_->tabs().add(project, {"Test"});
    settle();
    return workspace();
}

void WindowDriver::settle() {
    workspace().finish();
    QCoreApplication::processEvents();
    QCoreApplication::processEvents();
}

void WindowDriver::trigger(const QString& action) {
    window_->commands()[action]->trigger();
    settle();
}

void WindowDriver::keys(const QString& sequence) {
    for (const QString& name : sequence.split(u' ')) {
        window_->activateWindow();
        QVERIFY(QTest::qWaitForWindowActive(window_.get()));
        const QKeyCombination key = QKeySequence(name)[0];
        QTest::keyClick(window_->focusWidget() != nullptr ? window_->focusWidget() : window_.get(), key.key(),
                        key.keyboardModifiers());
        settle();
    }
}

void WindowDriver::send(QEvent::Type type, QPointF point, Qt::KeyboardModifiers modifiers) {
    Canvas& canvas = window_->tabs().current().canvas();
    pressed_ = type == QEvent::MouseMove ? pressed_ : type == QEvent::MouseButtonPress;
    QMouseEvent event(type, point, canvas.viewport()->mapToGlobal(point),
                      type == QEvent::MouseMove ? Qt::NoButton : Qt::LeftButton,
                      pressed_ ? Qt::LeftButton : Qt::NoButton, modifiers);
    QCoreApplication::sendEvent(canvas.viewport(), &event);
}

void WindowDriver::press(Cell cell, Qt::KeyboardModifiers modifiers) {
    send(QEvent::MouseButtonPress, cells().centreOf(cell), modifiers);
}

void WindowDriver::moveTo(Cell cell) { send(QEvent::MouseMove, cells().centreOf(cell)); }

void WindowDriver::release(Cell cell) {
    send(QEvent::MouseButtonRelease, cells().centreOf(cell));
    settle();
}

void WindowDriver::drag(const std::vector<Cell>& cells) {
    press(cells.front());
    for (const Cell cell : cells) {
        moveTo(cell);
    }
    release(cells.back());
}

void WindowDriver::dragThrough(const QList<QPointF>& points, Qt::KeyboardModifiers modifiers) {
    send(QEvent::MouseButtonPress, points.first(), modifiers);
    for (const QPointF point : points) {
        send(QEvent::MouseMove, point, modifiers);
    }
    send(QEvent::MouseButtonRelease, points.last(), modifiers);
    settle();
}

QString WindowDriver::text(const QString& label) {
    const QLabel& found = find<QLabel>(label);
    return found.textFormat() == Qt::PlainText ? found.text() : plainText(found.text());
}

QColor WindowDriver::colourAt(Cell cell) {
    Canvas& canvas = window_->tabs().current().canvas();
    const QPointF point = canvas.cells().centreOf(cell) + QPointF(-0.36, 0.17) * canvas.cells().cell;
    return canvas.viewport()->grab().toImage().pixelColor(point.toPoint());
}

void clickButton(const QWidget& within, const QString& text) {
    for (QAbstractButton* button : within.findChildren<QAbstractButton*>()) {
        if (button->isVisible() && button->text().remove(u'&') == text) {
            button->click();
            return;
        }
    }
    throw std::runtime_error("no such button: " + text.toStdString());
}

} // namespace pathglass
