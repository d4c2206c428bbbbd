#pragma once

#include "core/audit/auditor.h"
#include "core/document/project.h"
#include "core/formats/source_file.h"

namespace pathglass {

constexpr QByteArrayView kMarksHeading = "file,verdict,step,causes,cost,best_cost,text\n";

/// One log of a class.
struct MarkedLog {
    QString file;                         ///< its path
    QString name;                         ///< the same, within the folder that was given
    std::shared_ptr<const Audit> audit{}; ///< null if it is unreadable
    QString problem{};                    ///< why, as plain text
    QString map{};                        ///< in homework, the path of its own map
    bool refused = false;                 ///< the problem is that its algorithm's expansions are not judged

    bool right() const { return audit && audit->right(); }
};

/// Of the project's active query. Throws InputError, saying why, if no log of it can be judged.
AuditTask auditTaskOf(const Project& project);

/// Such as pasted text. Only a task that cannot be judged throws InputError; a log that cannot be read is a result.
MarkedLog markLog(const Project& project, const SourceFile& log, const AuditOptions& options = {});
/// The same for files, and for every file in folders, in order of name. In a folder, `notLogs`, documents and files of
/// marks are passed over.
QList<MarkedLog> markLogs(const Project& project, const QStringList& paths, const AuditOptions& options = {},
                          const QStringList& notLogs = {});

/// Whether it holds numbered maps, such as 001.pathglass.
bool isHomeworkFolder(const QString& folder);
/// Judges each log against the map whose number is in its name. `open` reads a map, and may throw InputError.
QList<MarkedLog> markHomework(const QString& folder, const QStringList& paths,
                              const std::function<Project(const QString&)>& open, const AuditOptions& options = {},
                              const QStringList& notLogs = {});

} // namespace pathglass
