#pragma once

#include "widgets/model/workspace.h"

#include <QLockFile>

namespace pathglass {

/// Keeps a copy of unsaved work, at most a second or two old, that outlives a crash.
class Autosave : public QObject {
    Q_OBJECT

public:
    /// A copy that a process which no longer runs left behind.
    struct Orphan {
        QString copy;
        QString original; ///< the document's own path, if it had one
    };
    static QList<Orphan> orphans();

    /// Given an orphan's copy, it takes that over, so that the work is never without one.
    explicit Autosave(Workspace& workspace, const QString& adopted = {});
    /// Removes the copy: closing a document is a decision about its work.
    ~Autosave() override;

    void setOriginal(const QString& path) { original_ = path; }

private:
    void save();

    Workspace& workspace_;
    QString copy_;
    QString original_;
    QLockFile lock_;
    QTimer due_;
    std::unique_ptr<LatestJob> job_ = std::make_unique<LatestJob>();
};

} // namespace pathglass
