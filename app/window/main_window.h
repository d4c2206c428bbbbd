#pragma once

#include "app/window/menus.h"

namespace pathglass {

/// Lays the parts out, and remembers where they were.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    /// Opens what a crash left unsaved, or else the example.
    MainWindow();
    ~MainWindow() override;

    Tabs& tabs() { return *tabs_; }
    Layouts& layouts() { return *layouts_; }
    const Actions& commands() const { return actions_; }

protected:
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;
    bool event(QEvent* event) override;

private:
    void showState();

    Watched<ToolChoice> tool_;
    Actions actions_;
    Tabs* tabs_;
    Layouts* layouts_;
    Shell shell_;
};

} // namespace pathglass
