#pragma once

#include <QDateTime>
#include <QStringList>
#include <QTimer>

namespace pathglass {

/// Says when any of some files has changed and come to rest. It polls, because editors that save by
/// renaming, and network folders, defeat change notifications.
class DiskWatch : public QObject {
    Q_OBJECT

public:
    DiskWatch();

    /// Takes the files as they are now for unchanged.
    void watch(QStringList paths);
    bool differs() const { return stamps() != known_; }

signals:
    void changed();

private:
    using Stamps = QList<std::pair<QDateTime, qint64>>;

    Stamps stamps() const;
    void poll();

    QStringList paths_;
    Stamps known_;
    Stamps lastSeen_;
    QTimer timer_;
};

} // namespace pathglass
