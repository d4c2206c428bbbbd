#include "app/window/main_window.h"

#include <QAbstractButton>
#include <QCloseEvent>
#include <QComboBox>
#include <QMenuBar>
#include <QMimeData>
#include <QScreen>
#include <QSettings>
#include <QToolBar>

namespace pathglass {

MainWindow::MainWindow()
    : tabs_(new Tabs(tool_)), docks_(std::make_unique<Docks>(*this, *tabs_, actions_)),
      shell_{*this, *tabs_, *docks_, actions_, tool_} {
    setWindowIcon(QIcon(":/icons/pathglass.svg"));
    setAcceptDrops(true);
    setContextMenuPolicy(Qt::NoContextMenu);
    setAnimated(false);
    setCentralWidget(tabs_);
    addFileMenu(shell_, menuBar()->addMenu(tr("&File")));
    addEditMenu(shell_, menuBar()->addMenu(tr("&Edit")));
    addViewMenu(shell_, menuBar()->addMenu(tr("&View")));
    addMapMenu(shell_, menuBar()->addMenu(tr("&Map")));
    addSearchMenu(shell_, menuBar()->addMenu(tr("&Search")));
    addLearnMenu(shell_, menuBar()->addMenu(tr("&Learn")));
    addPlayMenu(shell_, menuBar()->addMenu(tr("&Play")));
    addExportMenu(shell_, menuBar()->addMenu(tr("E&xport")));
    addHelpMenu(shell_, menuBar()->addMenu(tr("&Help")));
    addMainBar(shell_);
    addToolColumn(shell_);
    addStatusBar(shell_);
    connect(tabs_, &Tabs::stateChanged, this, &MainWindow::showState);
    connect(&tool_, &Notifier::changed, this, &MainWindow::showState);

    const QSettings remembered;
    if (!restoreGeometry(remembered.value("geometry").toByteArray())) {
        resize(QSize(1600, 1000).boundedTo(screen()->availableSize() - QSize(0, 24)));
    }
    if (!tabs_->recover()) {
        tabs_->addExample();
    }
    if (!restoreState(remembered.value("layout").toByteArray())) {
        docks_->resetLayout();
    }
}

// Everything that views a document goes before the documents, and they before the tool that they share.
MainWindow::~MainWindow() {
    tabs_->disconnect();
    docks_.reset();
    qDeleteAll(findChildren<QToolBar*>(Qt::FindDirectChildrenOnly));
    delete tabs_;
}

void MainWindow::showState() {
    if (tabs_->count() > 0) {
        setWindowTitle(tr("%1[*] – Pathglass").arg(tabs_->current().file.origin().name));
        setWindowModified(tabs_->workspace().document.modified());
        actions_.setMode(tabs_->current().mode());
        actions_.update();
    }
}

void MainWindow::closeEvent(QCloseEvent* event) {
    event->setAccepted(tabs_->mayCloseAll());
    if (event->isAccepted()) {
        docks_->showFor(Mode::Search); // the mode of the next start
        QSettings remembered;
        remembered.setValue("geometry", saveGeometry());
        remembered.setValue("layout", saveState());
    }
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
    if (std::ranges::any_of(event->mimeData()->urls(), &QUrl::isLocalFile)) {
        event->acceptProposedAction();
    }
}

void MainWindow::dropEvent(QDropEvent* event) {
    for (const QUrl& url : event->mimeData()->urls()) {
        // Queued, so that a dialog about the file does not hold up the program it was dragged from.
        if (url.isLocalFile()) {
            QMetaObject::invokeMethod(this, [this, url] { tabs_->open(url.toLocalFile()); }, Qt::QueuedConnection);
        }
    }
    event->acceptProposedAction();
}

bool MainWindow::event(QEvent* event) {
    // Space plays the search, except on a control that the keyboard has reached and that needs it.
    if (event->type() == QEvent::ShortcutOverride && static_cast<QKeyEvent*>(event)->key() == Qt::Key_Space &&
        (qobject_cast<QAbstractButton*>(focusWidget()) != nullptr ||
         qobject_cast<QComboBox*>(focusWidget()) != nullptr)) {
        event->accept();
        return true;
    }
    return QMainWindow::event(event);
}

} // namespace pathglass
