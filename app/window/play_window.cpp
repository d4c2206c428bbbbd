#include "app/window/play_window.h"

#include "core/units/scatter.h"
#include "widgets/controls/parts.h"
#include "widgets/dialogs/dialog.h"
#include "widgets/dialogs/progress_dialog.h"
#include "widgets/play/play_chart.h"
#include "widgets/play/play_options_panel.h"
#include "widgets/play/play_studies.h"
#include "widgets/play/unit_panel.h"
#include "widgets/text/numbers.h"
#include "widgets/text/play_text.h"
#include "widgets/timeline/transport.h"

#include <QKeyEvent>
#include <QMenuBar>
#include <QTabWidget>
#include <QToolBar>

#include <numeric>

namespace pathglass {
namespace {

constexpr int kNoticeTicks = 6 * kTicksPerSecond;
constexpr int kRemarkMilliseconds = 6000;
constexpr QSize kFilmSize{1280, 720};

} // namespace

PlayWindow::PlayWindow(QWidget* parent, Document& document, const QString& name)
    : QDialog(parent), session_(document), name_(name), toolbox_(session_.stage, pointer_),
      canvas_(new PlayCanvas(session_, toolbox_)), narration_(plainLabel()) {
    setWindowTitle(tr("%1 – Play mode").arg(name));
    setWindowFlag(Qt::Window);
    setGeometry(parent->geometry());
    auto* menus = new QMenuBar;
    auto* bar = new QToolBar;
    addPlayMenu(menus->addMenu(tr("&Play")));
    addSceneMenu(menus->addMenu(tr("&Scene")));
    addToolMenu(menus->addMenu(tr("&Tools")), bar);
    bar->addSeparator();
    bar->addActions({actions_["open-search"], actions_["compare-reactions"], actions_["leave"]});

    QLabel* lesson = plainLabel(QString::fromStdString(session_.scene().lesson));
    lesson->setFont(textFont(14));
    lesson->setContentsMargins(14, 8, 14, 8);
    lesson->setHidden(lesson->text().isEmpty());
    auto* side = new QTabWidget;
    side->addTab(new UnitPanel(session_), tr("Unit"));
    side->addTab(new PlayOptionsPanel(session_), tr("Options"));
    side->setFixedWidth(330);
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins({});
    grid->setSpacing(0);
    grid->setMenuBar(menus);
    grid->addWidget(bar, 0, 0, 1, 2);
    grid->addWidget(lesson, 1, 0);
    grid->addWidget(canvas_, 2, 0);
    grid->addWidget(side, 1, 1, 2, 1);
    grid->addWidget(makeTimeline(), 3, 0, 1, 2);
    grid->setRowStretch(2, 1);

    remarkShown_.setSingleShot(true);
    connect(&remarkShown_, &QTimer::timeout, this, &PlayWindow::showState);
    connect(&session_, &PlaySession::changed, this, &PlayWindow::showState);
    connect(&document.history(), &QUndoStack::indexChanged, this, &PlayWindow::showState);
    connect(&session_, &PlaySession::remark, this, [this](const QString& text) {
        remark_ = text;
        remarkShown_.start(kRemarkMilliseconds);
        showState();
    });
    session_.tool.set(session_.scene().units.empty() ? PlayTool::Unit : PlayTool::Select);
    canvas_->setFocus();
    showState();
}

// The views refer to the session, so they must go before it does.
PlayWindow::~PlayWindow() {
    session_.disconnect(this);
    while (auto* child = findChild<QWidget*>({}, Qt::FindDirectChildrenOnly)) {
        delete child;
    }
}

QWidget* PlayWindow::makeTimeline() {
    auto* timeline = new QWidget;
    timeline->setAutoFillBackground(true);
    timeline->setBackgroundRole(QPalette::Base);
    auto* chart = new PlayChart(session_);
    narration_->setObjectName("play-narration");
    narration_->setFont(textFont(14));
    narration_->setFixedHeight(narration_->fontMetrics().lineSpacing() * 2 + 4);
    narration_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    gauge_->addItems(PlayChart::gaugeNames());
    gauge_->setAccessibleName(tr("What the chart shows"));
    gauge_->setFocusPolicy(Qt::TabFocus);
    connect(gauge_, &QComboBox::currentIndexChanged, chart,
            [chart](int gauge) { chart->showGauge(static_cast<Gauge>(gauge)); });
    auto* column = new QVBoxLayout(timeline);
    column->setContentsMargins(14, 4, 14, 8);
    column->setSpacing(2);
    column->addWidget(narration_);
    column->addWidget(chart);
    column->addLayout(row({new Transport(session_.stage, Transport::Stepping::WholeSteps), nullptr, gauge_}));
    return timeline;
}

void PlayWindow::addPlayMenu(QMenu* menu) {
    Playhead& playhead = session_.stage.playhead;
    actions_.add(menu, {"play", tr("&Play or pause"), tr("Let the units move"), "Space",
                        [&] { playhead.setPlaying(!playhead.playing()); }});
    actions_.add(menu, {"forward", tr("Step &forward"), tr("Go on by one tick"), "Right", [&] { playhead.stepBy(1); }});
    actions_.add(menu, {"back", tr("Step &back"), tr("Go back by one tick"), "Left", [&] { playhead.stepBy(-1); }});
    actions_.add(menu, {"first", tr("F&irst step"), tr("Go back to tick 0"), "Home", [&] { playhead.seek({0}); }});
    actions_.add(menu, {"last", tr("&Last step"), tr("Go to the end of the run"), "End",
                        [&] { playhead.seek(Playhead::kEnd); }});
    const auto transport = [this] { return findChild<Transport*>(); };
    actions_.add(menu, {"go-to", tr("&Go to step"), tr("Type a tick's number"), "G",
                        [transport] { transport()->askForStep(); }});
    actions_.add(menu, {"faster", tr("F&aster"), tr("Play more ticks a second"),
                        "+ =", [transport] { transport()->changeSpeed(1); }});
    actions_.add(menu, {"slower", tr("Sl&ower"), tr("Play fewer ticks a second"), "-",
                        [transport] { transport()->changeSpeed(-1); }});
    actions_.add(menu, {"fit", tr("Show the &whole map"), tr("Undo any zooming and panning"), "Ctrl+0",
                        [this] { session_.stage.camera.set({}); }});
    menu->addSeparator();
    const auto route = [this] {
        return session_.chosen() ? session_.state().units[*session_.chosen()].route : nullptr;
    };
    actions_.add(menu, {"open-search", tr("Open the unit's &search"),
                        tr("Step through the search that made its path, in a new tab"), "S",
                        [this, route] {
                            routeToOpen_ = route();
                            accept();
                        },
                        [route] { return route() != nullptr; }});
    actions_.add(menu,
                 {"compare-reactions", tr("&Compare reactions"),
                  tr("Chart the work that each way of reacting to a blocked path costs"), "C", [this] { compare(); }});
    actions_.add(menu, {"film", tr("&Export film…"), tr("Write the run up to this tick as a GIF or an MP4"), "Ctrl+E",
                        [this] { film(); }, [this] { return session_.state().tick > 0; }});
    menu->addSeparator();
    actions_.add(menu, {"leave", tr("Lea&ve play mode"), tr("Go back to the map; the scene stays in the document"),
                        "F6", [this] { accept(); }});
}

void PlayWindow::addSceneMenu(QMenu* menu) {
    QUndoStack& history = session_.document.history();
    actions_.add(menu, {"undo", tr("&Undo"), tr("Take back the last change or order"), "Ctrl+Z",
                        [&] { history.undo(); }, [&] { return history.canUndo(); }});
    actions_.add(menu, {"redo", tr("&Redo"), tr("Make that change again"), "Ctrl+Shift+Z Ctrl+Y",
                        [&] { history.redo(); }, [&] { return history.canRedo(); }});
    menu->addSeparator();
    actions_.add(menu, {"scatter", tr("&Scatter units…"), tr("Add units at random, each with a goal of its own"),
                        "Ctrl+G", [this] { scatter(); }});
    actions_.add(menu, {"select-all", tr("Select &all units"), tr("Select every unit on the map"), "Ctrl+A", [this] {
                            std::vector<int> all(session_.scene().units.size());
                            std::iota(all.begin(), all.end(), 0);
                            session_.selected.set(all);
                        }});
    actions_.add(menu, {"remove", tr("Re&move selected units"), tr("Take them out of the whole run"), "Del",
                        [this] { session_.removeSelected(); }, [this] { return session_.chosen().has_value(); }});
    actions_.add(menu, {"remove-doors", tr("Remove &doors and obstacles"), tr("Take them all out of the scene"),
                        "Shift+Del", [this] {
                            session_.edit(tr("Remove doors and obstacles"), [](PlayScene& scene) {
                                scene.doors.clear();
                                scene.obstacles.clear();
                            });
                        }});
    actions_.add(menu, {"forget", tr("&Forget later orders"), tr("Drop the orders and painting from this tick on"),
                        "Ctrl+K", [this] {
                            session_.edit(tr("Forget later orders"), [tick = session_.state().tick](PlayScene& scene) {
                                std::erase_if(scene.orders, [tick](const Order& order) { return order.tick >= tick; });
                            });
                        }});
}

void PlayWindow::addToolMenu(QMenu* menu, QToolBar* bar) {
    const auto add = [&](PlayTool tool, const QString& id, const QString& name, const QString& tip,
                         const QString& key) {
        bar->addAction(actions_.add(menu, {id,
                                           name,
                                           tip,
                                           key,
                                           [this, tool] { session_.tool.set(tool); },
                                           {},
                                           [this, tool] { return *session_.tool == tool; }}));
    };
    add(PlayTool::Select, "select", tr("Select"), tr("Click a unit or drag a box; right-click sends them"), "V");
    add(PlayTool::Unit, "place", tr("Place units"), tr("Click for one unit, or drag a box to fill it"), "U");
    add(PlayTool::Wall, "wall", tr("Wall"), tr("Paint walls from this tick on"), "B");
    add(PlayTool::Erase, "erase", tr("Erase"), tr("Clear walls from this tick on"), "E");
    add(PlayTool::Door, "door", tr("Door"), tr("Drag out a door that opens and shuts every four seconds"), "D");
    add(PlayTool::Obstacle, "obstacle", tr("Obstacle"), tr("Drag out the line that an obstacle patrols"), "O");
}

void PlayWindow::showState() {
    const PlayState& state = session_.state();
    const int wanted = session_.stage.playhead.moment().step;
    QString news;
    if (remarkShown_.isActive()) {
        news = remark_;
    } else if (state.units.empty()) {
        news = tr("Click the map to place a unit, then right-click where it should go.");
    } else if (wanted - state.tick > kTicksPerSecond) {
        news = tr("Playing on to step %1…").arg(countText(wanted));
    } else if (state.tick - state.notice.tick < kNoticeTicks) {
        news = noticeText(state.notice);
    }
    narration_->setText(runText(state) + u'\n' + news);
    actions_.update();
}

void PlayWindow::scatter() {
    FormDialog dialog(this, tr("Scatter units"), tr("Scatter"));
    QSpinBox* count = spinBox(1, kMostUnits, 100);
    QSpinBox* seed = spinBox(0, std::numeric_limits<int>::max(), 1);
    dialog.form().addRow(tr("Units"), count);
    dialog.form().addRow(tr("Seed"), seed);
    if (dialog.exec() == QDialog::Accepted) {
        attempt(this, [&] {
            const std::vector<UnitSpec> units = scatterUnits(session_.document.grid(), count->value(), seed->value());
            checkUnitsFit(count->value(), std::ssize(units));
            session_.addUnits(units);
            session_.selected.set({});
        });
    }
}

void PlayWindow::compare() {
    ReactionWork work;
    Project project = session_.document.project();
    project.play = session_.scene();
    if (runWithProgress(this, tr("Playing the scene with each reaction…"),
                        [&](const Progress& progress) { work = compareReactions(project, progress); })) {
        session_.comparison.set(std::move(work));
        gauge_->setCurrentIndex(static_cast<int>(Gauge::Reacting));
    }
}

void PlayWindow::film() {
    session_.stage.playhead.setPlaying(false);
    Project project = session_.document.project();
    project.play = session_.scene();
    const int tick = session_.stage.playhead.moment().step;
    const QString path =
        askForOutput(this, tr("Export film"), name_, {{tr("MP4 video"), "mp4"}, {tr("GIF animation"), "gif"}});
    if (!path.isEmpty() && runWithProgress(this, tr("Filming…"), [&](const Progress& progress) {
            writePlayFilm(path, project, tick, kFilmSize, progress);
        })) {
        emit session_.remark(tr("Wrote %1.").arg(path));
    }
}

// Esc lets go of the selection before it leaves, and Enter belongs to the field that has the focus.
void PlayWindow::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Escape && session_.chosen()) {
        session_.selected.set({});
    } else if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) {
        canvas_->setFocus();
    } else {
        QDialog::keyPressEvent(event);
    }
}

} // namespace pathglass
