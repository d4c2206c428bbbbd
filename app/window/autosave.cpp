#include "app/window/autosave.h"

#include "core/formats/native/native.h"
#include "core/formats/output_file.h"

#include <QDir>
#include <QStandardPaths>
#include <QUuid>

namespace pathglass {
namespace {

QDir folder() {
    const QDir recovery(QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation) + "/recovery");
    if (!recovery.exists() && recovery.mkpath(".")) {
        QFile::setPermissions(recovery.path(), QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
    }
    return recovery;
}

QString lockOf(const QString& copy) { return copy + ".lock"; }
QString originalFileOf(const QString& copy) { return copy + ".original"; }
QString crashesFileOf(const QString& copy) { return copy + ".crashes"; }

QString contentsOf(const QString& path) {
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? QString::fromUtf8(file.readAll()) : QString();
}

void removeCopy(const QString& copy) {
    QFile::remove(copy);
    QFile::remove(originalFileOf(copy));
    QFile::remove(crashesFileOf(copy));
}

} // namespace

QList<Autosave::Orphan> Autosave::orphans() {
    QList<Orphan> found;
    for (const QFileInfo& file : folder().entryInfoList({"*.lock"}, QDir::Files)) {
        // Taking a dead process's lock, and letting go of it, clears it away.
        QLockFile lock(file.filePath());
        lock.setStaleLockTime(0);
        lock.tryLock();
    }
    for (const QFileInfo& file : folder().entryInfoList({"*.pathglass"}, QDir::Files, QDir::Time | QDir::Reversed)) {
        if (!QFile::exists(lockOf(file.filePath()))) {
            const QString copy = file.filePath();
            found.append({copy, contentsOf(originalFileOf(copy)), contentsOf(crashesFileOf(copy)).toInt()});
        }
    }
    return found;
}

void Autosave::setCrashes(const QString& copy, int crashes) {
    if (QFile file(crashesFileOf(copy)); crashes == 0) {
        file.remove();
    } else if (file.open(QIODevice::WriteOnly)) {
        file.write(QByteArray::number(crashes));
    }
}

Autosave::Autosave(Workspace& workspace, const QString& adopted)
    : workspace_(workspace),
      copy_(adopted.isEmpty() ? folder().filePath(QUuid::createUuid().toString(QUuid::Id128) + ".pathglass") : adopted),
      lock_(lockOf(copy_)), job_(std::make_unique<LatestJob>([this](const QString& failure) {
          emit workspace_.remark(tr("Autosave failed. %1").arg(failure));
      })) {
    lock_.setStaleLockTime(0);
    lock_.tryLock();
    due_.setSingleShot(true);
    due_.setInterval(1000);
    // Not restarted by further edits, which could put it off for ever.
    const auto schedule = [this] {
        if (!due_.isActive()) {
            due_.start();
        }
    };
    connect(&workspace.document, &Document::changed, this, schedule);
    connect(&workspace.document.history(), &QUndoStack::cleanChanged, this,
            [this, schedule](bool clean) { clean ? save() : schedule(); });
    connect(&due_, &QTimer::timeout, this, &Autosave::save);
    probation_.setSingleShot(true);
    if (!adopted.isEmpty()) {
        probation_.start(std::chrono::seconds(2));
    }
    connect(&probation_, &QTimer::timeout, this, &Autosave::noteRisk);
    connect(&workspace.searches, &Searches::changed, this, &Autosave::noteRisk);
}

Autosave::~Autosave() {
    job_.reset();
    removeCopy(copy_);
}

void Autosave::noteRisk() {
    if (!probation_.isActive()) {
        setCrashes(copy_, static_cast<int>(workspace_.document.modified() && workspace_.searches.busy()));
    }
}

void Autosave::save() {
    noteRisk();
    job_->start(
        [project = workspace_.project(), modified = workspace_.document.modified(), copy = copy_,
         original = original_](const std::stop_token&) {
            if (modified) {
                writeFile(originalFileOf(copy), original.toUtf8());
                writeFile(copy, writeNative(project, copy).bytes);
            } else {
                removeCopy(copy);
            }
            return modified;
        },
        [](bool /*written*/) {});
}

} // namespace pathglass
