#pragma once

#include "app/window/autosave.h"
#include "app/window/disk_watch.h"
#include "core/formats/levels/level.h"
#include "core/formats/opening.h"
#include "core/formats/output_file.h"

#include <QWidget>

namespace pathglass {

/// Where a document came from.
struct Origin {
    QString name;
    QString path{};          ///< the file that it was read from; empty for a new or built-in one
    bool rewritable = false; ///< saving to `path` would keep all that the file held
    QString recovered{};     ///< the autosaved copy that it was read from instead
    Reach reach{};           ///< where its level may be read without a question
    QStringList sources{};   ///< other files that it was made from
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
    /// Writes a copy of the linked Tiled level, with what was drawn here as one more layer.
    void handBack();
    /// Reads the linked level, asking first if that is out of reach. Empty if the user says no. Throws InputError.
    std::optional<Level> readLevelAsking();
    /// Catches up with the level in the same way.
    void offerToFollowLevel();

signals:
    void renamed();

private:
    bool saveTo(const QString& path);
    void exportTo(const QString& path, const Encoded& encoded);
    void watchOwnFile();
    void reload();
    void followLevel();
    void takeLevel(const Level& level);
    void readArt();
    void protectInputs();
    void remark(const QString& text) { emit workspace_.remark(text); }

    Workspace& workspace_;
    Origin origin_;
    QWidget& window_;
    Autosave autosave_;
    DiskWatch ownFile_;
    DiskWatch levelFiles_;
    std::optional<std::pair<QString, ImportMapping>> artOf_;
    QStringList levelPaths_; ///< the level, and all that it depends on
    QStringList withheld_;   ///< those of them that are out of reach
    ProtectedFiles inputs_;
    ProtectedFiles ownPath_;
    LatestJob artJob_{[this](const QString& message) { remark(message); }};
    LatestJob levelJob_{[this](const QString& message) { remark(message); }};
};

/// Asks whether a document may bring in files from outside its folder and repository.
bool askToRead(QWidget* parent, const QString& document, const QStringList& files);

} // namespace pathglass
