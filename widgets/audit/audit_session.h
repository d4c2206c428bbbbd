#pragma once

#include "widgets/model/shown_log.h"
#include "widgets/model/workspace.h"

namespace pathglass {

/// Where the logs under audit come from.
struct LogSources {
    QStringList paths{}; ///< files and folders
    std::optional<SourceFile> pasted{};
    QString homework{};     ///< the folder of numbered maps, if each log has its own
    QStringList notLogs{};  ///< passed over in a folder
    AuditOptions options{}; ///< how to read them, where that is known
};

/// Other programs' logs, judged against a workspace's map and settings and again whenever those change, and the view of
/// the one that is selected. Its playhead counts that log's expansions or, of a path, its moves.
class AuditSession : public ViewState {
    Q_OBJECT

public:
    AuditSession(Workspace& workspace, LogSources sources);

    Workspace& workspace() const { return workspace_; }
    const LogSources& sources() const { return sources_; }
    /// Reads the logs afresh. Until that is done there are none, so that no verdict is shown with other settings.
    void judge();
    bool judging() const { return judge_.busy(); }
    int percentJudged() const { return percent_; }
    /// Why nothing can be judged or shown, as plain text.
    const QString& failure() const { return failure_; }
    /// Blocks until there is nothing left to do.
    void finish();

    const QList<MarkedLog>& logs() const { return logs_; }
    int selectedRow() const { return row_; }
    void select(int row);
    /// Null while there is none.
    const MarkedLog* log() const { return row_ < logs_.size() ? &logs_[row_] : nullptr; }
    const ShownLog& shown() const { return shown_; }
    int step() const { return playhead.moment().step; }

    /// Whether other settings would take the very steps of the selected log.
    bool offersPreset() const;
    void usePreset();
    /// If nothing accounts for the selected log, but with the other number of moves it is right or has a cause.
    std::optional<Moves> fittingMoves() const;
    void useFittingMoves();

    Document map; ///< that of the selected log

signals:
    void judged();
    void selected();

private:
    Project task() const;
    void fail(const QString& message);
    void show(ShownLog next);
    void replay();

    Workspace& workspace_;
    LogSources sources_;
    Project judgedTask_;
    QList<MarkedLog> logs_;
    int row_ = 0;
    QString failure_;
    ShownLog shown_;
    std::atomic<int> percent_ = 0;
    LatestJob judge_{[this](const QString& message) { fail(message); }};
    LatestJob replay_{[this](const QString& message) { fail(message); }};
};

} // namespace pathglass
