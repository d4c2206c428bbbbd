#include "app/window/document_file.h"

#include "core/formats/catalogue.h"
#include "core/formats/levels/import.h"
#include "widgets/dialogs/dialog.h"
#include "widgets/model/level_art.h"

#include <QDir>
#include <QFileInfo>

namespace pathglass {
namespace {

/// Saving offers the formats that reopen without a mapping; exporting, all but the native one.
QList<std::pair<QString, QString>> filters(bool forSaving) {
    QList<std::pair<QString, QString>> found;
    for (const Format& format : formats()) {
        const bool native = &format == &formats().first();
        if (format.write != nullptr && (forSaving ? format.readLevel == nullptr : !native)) {
            found.append({format.name, format.suffixes.first()});
        }
    }
    return found;
}

QString dropText(const QString& path, const Encoded& encoded) {
    return DocumentFile::tr("%1 cannot hold:\n• %2").arg(QFileInfo(path).fileName(), encoded.dropped.join(u"\n• "));
}

} // namespace

DocumentFile::DocumentFile(Workspace& workspace, Origin origin, QWidget& window)
    : workspace_(workspace), origin_(std::move(origin)), window_(window), autosave_(workspace, origin_.recovered) {
    connect(&ownFile_, &DiskWatch::changed, this, &DocumentFile::reload);
    connect(&levelFiles_, &DiskWatch::changed, this, &DocumentFile::followLevel);
    connect(&workspace.document, &Document::changed, this, &DocumentFile::readArt);
    watchOwnFile();
    readArt();
}

QString DocumentFile::suggestion() const {
    const QFileInfo file(origin_.path);
    return origin_.path.isEmpty() ? QDir::current().filePath(QString(origin_.name).remove(u'/'))
                                  : file.dir().filePath(file.completeBaseName());
}

void DocumentFile::watchOwnFile() {
    // A level is followed through the link, which keeps the user's own edits.
    ownFile_.watch(origin_.path.isEmpty() || isLevel(origin_.path) ? QStringList() : QStringList{origin_.path});
    autosave_.setOriginal(origin_.path);
}

bool DocumentFile::save() {
    if (!origin_.rewritable) {
        return saveAs();
    }
    if (ownFile_.differs() && QFileInfo::exists(origin_.path) &&
        ask(&window_, tr("%1 has changed on disk. Replace it?").arg(origin_.name), {tr("Replace"), tr("Cancel")}) !=
            0) {
        return false;
    }
    return saveTo(origin_.path);
}

bool DocumentFile::saveAs() {
    const QString path = askForOutput(&window_, tr("Save as"), suggestion(), filters(true));
    return !path.isEmpty() && saveTo(path);
}

bool DocumentFile::saveTo(const QString& path) {
    Encoded encoded;
    if (!attempt(&window_, [&] { encoded = encode(workspace_.project(), path); })) {
        return false;
    }
    if (!origin_.rewritable && !origin_.path.isEmpty() && origin_.recovered.isEmpty() &&
        QFileInfo(path) == QFileInfo(origin_.path)) {
        showError(&window_,
                  tr("%1 holds more than Pathglass would write back. Save under another name.").arg(origin_.name));
        return false;
    }
    if (!encoded.dropped.isEmpty()) {
        const int answer = ask(&window_, dropText(path, encoded),
                               {tr("Save as a Pathglass document…"), tr("Save without them"), tr("Cancel")});
        if (answer != 1) {
            return answer == 0 && saveAs();
        }
    }
    if (!attempt(&window_, [&] { pathglass::save(encoded, path); })) {
        return false;
    }
    origin_ = {QFileInfo(path).fileName(), QFileInfo(path).absoluteFilePath(), !isLevel(path)};
    watchOwnFile();
    workspace_.document.history().setClean();
    emit renamed();
    emit workspace_.remark(tr("Saved %1").arg(path));
    return true;
}

bool DocumentFile::mayClose() {
    if (!workspace_.document.modified()) {
        return true;
    }
    const int answer = ask(&window_, tr("%1 has changes that are not saved.").arg(origin_.name),
                           {tr("Save"), tr("Discard them"), tr("Cancel")});
    return answer == 1 || (answer == 0 && save());
}

void DocumentFile::exportMap() {
    const QString path = askForOutput(&window_, tr("Export the map"), suggestion() + tr("-export"), filters(false));

    attempt(&window_, [&] {
        const Encoded encoded = path.isEmpty() ? Encoded{} : encode(workspace_.project(), path);
        if (!path.isEmpty() &&
            (encoded.dropped.isEmpty() || ask(&window_, dropText(path, encoded), {tr("Export"), tr("Cancel")}) == 0)) {
            pathglass::save(encoded, path);

            emit workspace_.remark(tr("Wrote %1").arg(path));
        }
    });
}

void DocumentFile::reload() {
    QUndoStack& history = workspace_.document.history();
    if (workspace_.document.modified() && QFileInfo::exists(origin_.path) &&
        ask(&window_, tr("%1 has changed on disk, and has unsaved changes here.").arg(origin_.name),
            {tr("Reload it"), tr("Keep mine")}) != 0) {
        history.resetClean();
        return;
    }
    try {
        const Loaded loaded = loadUpToDate(origin_.path);
        workspace_.document.edit(tr("Reload"), [&](Project& project) { project = loaded.project; });
        history.setClean();
        origin_.rewritable = loaded.rewritable;
        emit workspace_.remark(tr("%1 changed on disk, and was reloaded. Undo takes that back.").arg(origin_.name));
    } catch (const InputError& error) {
        history.resetClean(); // what is here may now be the only whole copy
        emit workspace_.remark(error.message());
    }
}

void DocumentFile::followLevel() {
    if (!workspace_.project().level) {
        return;
    }
    levelJob_.start(
        [link = *workspace_.project().level](const std::stop_token&) {
            // A future carries the error, if there is one, to this thread.
            std::shared_future<Level> level =
                std::async(std::launch::deferred, readLevel, link.path, link.mapping.level);
            level.wait();
            return level;
        },
        [this](const std::shared_future<Level>& level) {
            try {
                takeLevel(level.get());
            } catch (const InputError& error) {
                emit workspace_.remark(error.message());
            }
        });
}

void DocumentFile::takeLevel(const Level& level) {
    const Loaded loaded = reimport(workspace_.project(), level);
    workspace_.document.browse(tr("Follow the level"), [&](Project& project) { project = loaded.project; });
    emit workspace_.remark(
        (QStringList{tr("The level changed, and the search followed.")} + loaded.remarks).join(u' '));
    artOf_.reset();
    readArt();
}

void DocumentFile::readArt() {
    const std::optional<LevelLink>& link = workspace_.project().level;
    const decltype(artOf_) wanted = link ? std::optional(std::pair(link->path, link->mapping)) : std::nullopt;
    if (std::exchange(artOf_, wanted) == wanted) {
        return;
    }
    artJob_.cancel();
    levelJob_.cancel();
    workspace_.art.set({});
    levelFiles_.watch(link ? QStringList{link->path} : QStringList());
    if (link) {
        artJob_.start([level = *link](const std::stop_token&) { return readLevelFiles(level); },
                      [this](const LevelFiles& files) {
                          workspace_.art.set(files.art);
                          if (!levelFiles_.differs()) {
                              levelFiles_.watch(files.paths);
                          }
                      });
    }
}

} // namespace pathglass
