#pragma once

#include "app/window/autosave.h"
#include "app/window/disk_watch.h"

#include <QWidget>

namespace pathglass {

struct Level;

/// Where a document came from.
struct Origin {
    QString name;
    QString path{};          ///< the file that it was read from; empty for a new or built-in one
    bool rewritable = false; ///< saving to `path` would keep all that the file held
    QString recovered{};     ///< the autosaved copy that it was read from instead
};

/// Keeps a document in step with the disk: saving, reloading, and following a linked level.
class DocumentFile : public QObject {
    Q_OBJECT

public:
    /// Questions are asked over `window`.
    DocumentFile(Workspace& workspace, Origin origin, QWidget& window);

    const Origin& origin() const { return origin_; }
    /// Where a file made from this document would go, without a suffix.
    QString suggestion() const;

    /// Each returns false if the user gave up or it failed.
    bool save();
    bool saveAs();
    /// Offers to save what would be lost.
    bool mayClose();
    /// Writes the map in another format, after saying what that drops; the document keeps its own file.
    void exportMap();

signals:
    void renamed();

private:
    bool saveTo(const QString& path);
    void watchOwnFile();
    void reload();
    void followLevel();
    void takeLevel(const Level& level);
    void readArt();

    Workspace& workspace_;
    Origin origin_;
    QWidget& window_;
    Autosave autosave_;
    DiskWatch ownFile_;
    DiskWatch levelFiles_;
    std::optional<std::pair<QString, ImportMapping>> artOf_;
    LatestJob artJob_;
    LatestJob levelJob_;
};

} // namespace pathglass
