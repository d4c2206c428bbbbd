#pragma once

#include "app/window/actions.h"
#include "widgets/play/play_canvas.h"

#include <QComboBox>
#include <QDialog>
#include <QLabel>

class QToolBar;

namespace pathglass {

/// Play mode. It covers the main window, and has menus and keys of its own.
class PlayWindow : public QDialog {
    Q_OBJECT

public:
    /// Throws InputError if the units do not fit.
    PlayWindow(QWidget* parent, Document& document, const QString& name);
    ~PlayWindow() override;

    PlaySession& session() { return session_; }
    const Actions& commands() const { return actions_; }
    /// The route whose search the user left to see, if that is why they left.
    RoutePtr routeToOpen() const { return routeToOpen_; }

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    void addPlayMenu(QMenu* menu);
    void addSceneMenu(QMenu* menu);
    void addToolMenu(QMenu* menu, QToolBar* bar);
    QWidget* makeTimeline();
    void showState();
    void scatter();
    void compare();
    void film();

    PlaySession session_;
    QString name_;
    Watched<ToolChoice> pointer_;
    Toolbox toolbox_;
    Actions actions_;
    PlayCanvas* canvas_;
    QLabel* narration_;
    QComboBox* gauge_ = new QComboBox;
    QString remark_;
    QTimer remarkShown_;
    RoutePtr routeToOpen_;
};

} // namespace pathglass
