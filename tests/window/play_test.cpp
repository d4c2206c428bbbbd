#include "app/window/play_window.h"
#include "core/formats/catalogue.h"
#include "tests/support/window/window_driver.h"
#include "widgets/model/reshape.h"
#include "widgets/play/play_studies.h"

#include <QImageReader>
#include <QTreeWidget>

using namespace pathglass;

namespace {

void drag(PlayWindow& window, Cell from, Cell to, Qt::MouseButton button = Qt::LeftButton) {
    auto* canvas = window.findChild<PlayCanvas*>();
    QTest::mousePress(canvas->viewport(), button, {}, canvas->cells().centreOf(from).toPoint());
    QTest::mouseMove(canvas->viewport(), canvas->cells().centreOf(to).toPoint());
    QTest::mouseRelease(canvas->viewport(), button, {}, canvas->cells().centreOf(to).toPoint());
}

void seek(PlayWindow& window, int tick) {
    window.session().stage.playhead.setPlaying(false);
    window.session().stage.playhead.seek({tick});
    window.session().finish();
}

Project sceneNamed(const QString& name) { return load(u":/scenes/%1.pathglass"_qs.arg(name)).project; }

} // namespace

class PlayTest : public QObject {
    Q_OBJECT

private slots:
    void unitsArePlacedSentBlockedAndExplained() {
        WindowDriver driver;
        driver.show({.grid = Grid(20, 9)});
        int steps = 0;
        driver.whenDialog([&](QDialog& dialog) {
            auto& window = dynamic_cast<PlayWindow&>(dialog);
            const auto leave = qScopeGuard([&] { window.accept(); });
            drag(window, {1, 4}, {1, 5});
            window.commands()["select"]->trigger();
            drag(window, {0, 3}, {2, 4});
            QCOMPARE(*window.session().selected, std::vector{0});
            drag(window, {18, 4}, {18, 4}, Qt::RightButton);
            seek(window, 20);
            window.commands()["wall"]->trigger();
            drag(window, {10, 0}, {10, 8});
            seek(window, 150);
            VERIFY_CONTAINS(window.findChild<QLabel*>("play-narration")->text(), "cut unit 0 off from (18, 4)");
            window.commands()["undo"]->trigger();
            window.session().finish();
            QCOMPARE(window.session().state().arrived(), 1);
            steps = window.session().state().units[0].route->expanded;
            window.commands()["open-search"]->trigger();
        });
        driver.trigger("play-mode");
        driver.settle();
        QCOMPARE(driver.project().query().goal, (Cell{18, 4}));
        QCOMPARE(driver.workspace().recording()->trace->subject().result.expanded, steps);
    }

    void theTreeLightsTheRunningNode() {
        WindowDriver driver;
        driver.whenDialog([&](QDialog& dialog) {
            auto& window = dynamic_cast<PlayWindow&>(dialog);
            const auto leave = qScopeGuard([&] { window.accept(); });
            seek(window, 30);
            const QTreeWidgetItem* root = window.findChild<QTreeWidget*>()->topLevelItem(0);
            QVERIFY(root->child(1)->font(0).bold() && !root->child(0)->font(0).bold());
        });
        driver.trigger("scene-guard");
        QVERIFY(driver.dialogsAreDone());
    }

    void randomUseMatchesAFreshRun() {
        Document document(sceneNamed("door"));
        QWidget parent;
        parent.resize(1280, 720);
        PlayWindow window(&parent, document, {});
        window.show();
        QList<QAction*> actions = window.commands().all();
        actions.removeIf([](const QAction* action) {
            return QStringList{"leave", "open-search", "film", "scatter", "compare-reactions"}.contains(
                action->objectName());
        });
        std::mt19937 random(1);
        for (int i = 0; i < 150; ++i) {
            actions[randomInt(random, 0, static_cast<int>(actions.size()) - 1)]->trigger();
            const Cell cell{randomInt(random, -1, 40), randomInt(random, -1, 21)};
            drag(window, cell, cell + Cell{randomInt(random, -1, 1), 1}, i % 3 == 0 ? Qt::RightButton : Qt::LeftButton);
            seek(window, randomInt(random, 0, 80));
            QCoreApplication::processEvents();
        }
        Replay fresh(document.grid(), Moves::Eight, document.project().play);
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

    void aRunIsFilmedAndItsReactionsCompared() {
        const ScratchDir folder;
        const Progress silent = [](int, int) {};
        writePlayFilm(folder.filePath("a.gif"), sceneNamed("door"), 30, {320, 240}, silent);
        QCOMPARE(QImageReader(folder.filePath("a.gif")).imageCount(), 15);
        const ReactionWork work = compareReactions(sceneNamed("door"), silent);
        QVERIFY(work[1].back() > 0 && work[1].back() < work[0].back());
    }
};

QTEST_MAIN(PlayTest)
#include "play_test.moc"
