#include "core/formats/catalogue.h"
#include "core/units/behaviour.h"
#include "tests/support/window/window_driver.h"
#include "widgets/model/reshape.h"
#include "widgets/timeline/track.h"

#include <QApplication>
#include <QClipboard>
#include <QImageReader>
#include <QLineEdit>
#include <QListWidget>
#include <QRegularExpression>
#include <QTreeWidget>

using namespace pathglass;
using namespace Qt::StringLiterals;

namespace {

class PlayDriver : public WindowDriver {
public:
    Tab& tab() { return window().tabs().current(); }
    PlaySession& session() { return tab().session(); }
    const std::vector<BehaviourNode>& nodes() { return project().play.behaviours.back().nodes; }

    void seek(int tick) {
        session().stage.playhead.setPlaying(false);
        session().stage.playhead.seek({tick});
        session().finish();
        settle();
    }

    void openScene(const QString& name, int tick) {
        trigger("scene-" + name);
        seek(tick);
    }

    void rightClick(Cell cell) {
        QTest::mouseClick(tab().canvas().viewport(), Qt::RightButton, {},
                          tab().canvas().cells().centreOf(cell).toPoint());
    }

    QStringList panelsOnShow() { return window().layouts().panelsOnShow(); }

    void exportAs(const QString& action, const QString& path, int lastTick = 0) {
        whenDialog([lastTick](QDialog& dialog) {
            dialog.findChild<QComboBox*>("resolution")->setCurrentIndex(0);
            if (lastTick > 0) {
                dialog.findChild<QSpinBox*>("last-tick")->setValue(lastTick);
            }
            dialog.accept();
        });
        chooseFile(path);
        trigger(action);
    }
};

Project sceneNamed(const QString& name) { return load(u":/scenes/%1.pathglass"_s.arg(name)).project; }

} // namespace

class PlayTest : public QObject {
    Q_OBJECT

private slots:
    void thePathCanBeWalkedWithOneKey() {
        WindowDriver window;
        window.show(parseMap("S.#..\n....G"));
        window.keys("Shift+F6");
        PlaySession& session = window.window().tabs().current().session();
        session.stage.playhead.seek({90});
        session.finish();
        QCOMPARE(session.state().units.at(0).cell, (Cell{4, 1}));
    }

    void theWalkerObeysTheSearchOnShowAndAStallIsNamed() {
        PlayDriver window;
        Project project = parseMap("...#...\nS....G.\n...#...\n.......\n.......");
        project.settings.rules.agentSize = 2;
        window.show(project);
        window.keys("Shift+F6");
        window.seek(1);
        QVERIFY(std::ranges::count(window.session().state().units.at(0).route->cells, Cell{3, 3}) == 1);

        Project corridor{.grid = Grid(8, 2), .play = {.units = {{{0, 0}, Cell{6, 0}}, {{6, 0}, Cell{0, 0}}}}};
        corridor.settings.rules.agentSize = 2;
        window.show(corridor);
        window.keys("F6");
        window.seek(3000);
        VERIFY_CONTAINS(window.text("narration"), "Stuck: 2. The run has stalled");
    }

    void unitsArePlacedSentBlockedAndExplained() {
        PlayDriver window;
        window.show({.grid = Grid(20, 9)});
        window.keys("F6");
        window.drag({{1, 4}, {1, 5}});
        window.keys("V");
        window.drag({{0, 3}, {2, 4}});
        QCOMPARE(*window.session().selected, std::vector{0});
        window.rightClick({18, 4});
        window.seek(20);
        window.keys("B");
        window.drag({{10, 0}, {10, 8}});
        window.seek(150);
        VERIFY_CONTAINS(window.text("narration"), "cut unit 0 off from (18, 4)");
        QCOMPARE(window.project().grid.count(kWall), 0);
        window.keys("Ctrl+Z");
        window.seek(150);
        QCOMPARE(window.session().state().arrived(), 1);
        const int steps = window.session().state().units[0].route->expanded;
        window.keys("S");
        QCOMPARE(window.tab().mode(), Mode::Search);
        QCOMPARE(window.project().query().goal, (Cell{18, 4}));
        QCOMPARE(window.workspace().recording()->trace->search().result.expanded, steps);
    }

    void theTimelineAndItsKeysScrubTheRunAndLeaveTheSearchAlone() {
        PlayDriver window;
        window.openScene("door", 10);
        const Moment searched = window.workspace().playhead.moment();
        window.keys("Right Right Left");
        QCOMPARE(window.session().state().tick, 11);
        auto& track = window.find<Track>();
        QTest::mouseClick(&track, Qt::LeftButton, {}, track.rect().center());
        window.session().finish();
        QVERIFY(std::abs(window.session().state().tick - window.project().play.ticks / 2) < 20);
        window.keys("Home Alt+1");
        QCOMPARE(window.session().state().tick, 0);
        QCOMPARE(window.find<StepChart>().peak(), 3); // all arrive, which is charted before it is played
        QVERIFY(window.workspace().playhead.moment() == searched);
    }

    void eachModeHasItsOwnPanelsAndKeys() {
        PlayDriver window;
        const QStringList before = window.panelsOnShow();
        window.keys("F6");
        QCOMPARE(window.panelsOnShow(), (QStringList{"unit", "behaviour"}));
        QList<QKeySequence> taken;
        for (const QAction* action : window.window().commands().all()) {
            for (const QKeySequence& keys : action->shortcuts()) {
                QVERIFY2(!taken.contains(keys), qPrintable(action->objectName()));
                taken.append(keys);
            }
        }
        window.whenDialog([](QDialog& dialog) { QTest::keyClicks(dialog.findChild<QLineEdit*>(), "queue length\r"); });
        window.keys("F1");
        QCOMPARE(window.find<QComboBox>("gauge").currentText(), "Queue length");
        window.seek(40);
        window.keys("F6");
        QCOMPARE(window.panelsOnShow(), before);
        window.keys("F6");
        QCOMPARE(window.session().state().tick, 40);
    }

    void aPlayingTabIsSavedLeftAndClosed() {
        const ScratchDir folder;
        PlayDriver window;
        window.trigger("scene-crossing");
        window.rightClick({1, 1});
        window.chooseFile(folder.filePath("a.pathglass"));
        window.keys("Ctrl+S");
        QVERIFY(load(folder.filePath("a.pathglass")).project.play == window.project().play);
        const Playhead& first = window.session().stage.playhead;
        QVERIFY(first.playing());
        window.trigger("scene-guard");
        QVERIFY(!first.playing());
        window.keys("Ctrl+W");
        QCOMPARE(window.project().play.orders.size(), 1U);
        window.keys("Space Ctrl+Z Ctrl+Y Ctrl+W");
        QCOMPARE(window.tab().mode(), Mode::Search);
        QVERIFY(window.panelsOnShow().contains("inspector"));
    }

    void aHalfTypedNumberSurvivesLosingWhatItIsAbout() {
        PlayDriver window;
        for (const QString& action : QStringList{"remove-doors", "play-mode", "scene-guard"}) {
            window.openScene("door", 5);
            window.window().layouts().show("doors");
            window.settle();
            auto& box = window.find<QSpinBox>("open-ticks");
            window.keys("Right");
            box.setFocus();
            box.selectAll();
            QTest::keyClicks(&box, "77");
            window.trigger(action);
        }
        QVERIFY(window.project().play == sceneNamed("guard").play);
    }

    void closingInPlayModeRemembersThePanelsOfTheSearch() {
        PlayDriver window;
        const QStringList before = window.panelsOnShow();
        window.keys("F6");
        QVERIFY(window.window().close());
        MainWindow next;
        next.show();
        QCOMPARE(next.layouts().panelsOnShow(), before);
    }

    void unitsThatDoNotFitAreNamedAndLeftOut() {
        PlayDriver window;
        window.show({.grid = Grid(3, 1),
                     .play = {.units = std::vector<UnitSpec>(5), .orders = {{0, Order::Kind::Move, {2, 0}, {4}}}}});
        window.keys("F6");
        window.seek(30);
        VERIFY_CONTAINS(window.text("narration"), "5 units do not fit");
        window.keys("Ctrl+A Del");
        VERIFY_CONTAINS(window.text("narration"), "of 2.");
    }

    void theTreeLightsTheRunningNodeAndIsEdited() {
        PlayDriver window;
        window.openScene("guard", 30);
        auto& tree = window.find<QTreeWidget>();
        const QTreeWidgetItem* root = tree.topLevelItem(0);
        QVERIFY(root->child(1)->font(0).bold() && !root->child(0)->font(0).bold());
        window.whenDialog([](QDialog& dialog) { QTest::keyClicks(dialog.findChild<QLineEdit*>(), "sentry\r"); });
        window.trigger("new-behaviour");
        tree.setCurrentItem(tree.topLevelItem(0)->child(1));
        clickButton(window.window(), "Add");
        clickButton(window.window(), "Up");
        window.seek(60);
        QCOMPARE(window.nodes()[4].task, Task::Wait);
        QCOMPARE(window.session().state().units[0].cell, window.project().play.units[0].cell); // it only waits
        QTest::keyClick(&window.find<QComboBox>("task"), Qt::Key_Up);
        QCOMPARE(window.nodes()[4].task, Task::Chase);
        clickButton(window.window(), "Remove");
        QVERIFY(window.nodes() == window.project().play.behaviours.front().nodes);
        window.keys("Ctrl+Z Ctrl+Z Ctrl+Z Ctrl+Z Ctrl+Z");
        QVERIFY(window.project().play == sceneNamed("guard").play);
    }

    void doorsAndObstaclesAreTimedAndRemoved() {
        PlayDriver window;
        window.openScene("door", 30);
        const Cell door = window.project().play.doors[0].from;
        QVERIFY(window.session().state().grid->isFree(door));
        window.trigger("panel-doors");
        window.find<QSpinBox>("open-ticks").setValue(10);
        window.seek(30);
        QVERIFY(!window.session().state().grid->isFree(door));
        window.find<QListWidget>().setCurrentRow(1);
        window.find<QSpinBox>("ticks-per-cell").setValue(5);
        QCOMPARE(window.project().play.obstacles[0].ticksPerCell, 5);
        clickButton(window.window(), "Remove");
        QVERIFY(window.project().play.obstacles.empty());
        window.keys("Ctrl+Z Ctrl+Z Ctrl+Z");
        QVERIFY(window.project().play == sceneNamed("door").play);
    }

    void randomUseMatchesAFreshRun() {
        PlayDriver window;
        window.openScene("door", 0);
        QList<QAction*> actions = window.window().commands().all();
        static const QRegularExpression wanted(
            "^play-(?!mode)|^(panel-)?(doors|behaviour)|-units$|node|gauge|undo|redo|forget|step$");
        actions.removeIf([](const QAction* action) { return !action->objectName().contains(wanted); });
        std::mt19937 random(1);
        for (int i = 0; i < 200; ++i) {
            actions[randomInt(random, 0, static_cast<int>(actions.size()) - 1)]->trigger();
            const Cell cell{randomInt(random, -1, 40), randomInt(random, -1, 21)};
            i % 3 == 0 ? window.rightClick(cell) : window.drag({cell, cell + Cell{randomInt(random, -1, 1), 1}});
            if (i % 10 == 0) {
                window.session().assign(standardBehaviours()[i % 3]);
            }
            window.seek(randomInt(random, 0, 80));
        }
        Replay fresh(window.project().grid, Rules{}, window.project().play);
        fresh.seek(window.session().state().tick);
        QVERIFY(std::ranges::equal(fresh.state().units, window.session().state().units, {}, &Unit::position,
                                   &Unit::position));
    }

    void aSceneIsSavedCroppedAndNamedWhenDropped() {
        Project project = load(sourcePath("tests/widgets/version-1.pathglass")).project;
        const ScratchDir folder;
        QVERIFY(load(folder.write("a.pathglass", encode(project, "a.pathglass").bytes)).project.play == project.play);
        QVERIFY(encode(project, "a.csv").dropped.contains("the play scene"));
        cropProject(project, {1, 0, 3, 2});
        QCOMPARE(project.play.units[0].goal, (Cell{2, 1}));
        QCOMPARE(project.play.doors[0].from, (Cell{1, 0}));
    }

    void theExportDialogPicturesAndFilmsTheRun() {
        const ScratchDir folder;
        PlayDriver window;
        window.openScene("door", 15);
        window.exportAs("export-animation", folder.filePath("a.gif"), 15);
        QImageReader film(folder.filePath("a.gif"));
        QCOMPARE(film.imageCount(), 15);
        QCOMPARE(film.size(), QSize(1280, 720));
        window.exportAs("export-picture", folder.filePath("a.svg"));
        VERIFY_CONTAINS(QString::fromUtf8(SourceFile::read(folder.filePath("a.svg")).bytes), "0.5 s. Walking: 3.");
        const auto unitPixels = [&] {
            window.trigger("copy-picture");
            const QImage picture = QApplication::clipboard()->image();
            return std::ranges::count(
                std::span(reinterpret_cast<const QRgb*>(picture.constBits()), picture.sizeInBytes() / 4),
                tints::kSearches[0].rgb());
        };
        const auto withUnits = unitPixels();
        window.keys("Ctrl+A Del");
        QVERIFY(withUnits > unitPixels() + 500);
    }

    void reactionsAreComparedInTheChart() {
        PlayDriver window;
        window.openScene("door", 0);
        window.keys("C");
        const ReactionWork& work = **window.session().comparison;
        QVERIFY(work[1].back() > 0 && work[1].back() < work[0].back());
        QCOMPARE(window.find<StepChart>().peak(), work[0].back());
    }
};

PATHGLASS_TEST(PlayTest, QApplication)
#include "play_test.moc"
