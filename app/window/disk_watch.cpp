#include "app/window/disk_watch.h"

#include <QApplication>
#include <QFileInfo>

namespace pathglass {

DiskWatch::DiskWatch() {
    connect(&timer_, &QTimer::timeout, this, &DiskWatch::poll);
    timer_.start(250);
}

void DiskWatch::watch(QStringList paths) {
    paths_ = std::move(paths);
    known_ = lastSeen_ = stamps();
}

DiskWatch::Stamps DiskWatch::stamps() const {
    Stamps all;
    for (const QString& path : paths_) {
        const QFileInfo file(path);
        all.append({file.lastModified(), file.size()});
    }
    return all;
}

void DiskWatch::poll() {
    // A dialog or a drag holds on to the document as it is, so changes wait until it ends.
    if (QApplication::activeModalWidget() != nullptr || QApplication::mouseButtons() != Qt::NoButton) {
        return;
    }
    const Stamps now = stamps();
    if (std::exchange(lastSeen_, now) == now && now != known_) {
        known_ = now;
        emit changed();
    }
}

} // namespace pathglass
