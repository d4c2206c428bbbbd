#include "../core/formats/level_samples.h"
#include "core/formats/output_file.h"
#include "tests/support/test_program.h"
#include "widgets/dialogs/import_dialog.h"
#include "widgets/dialogs/level_preview.h"
#include "widgets/dialogs/rule_choice.h"
#include "widgets/dialogs/source_list.h"
#include "widgets/dialogs/wall_card.h"

#include <QMenu>
#include <QPainter>
#include <QPushButton>

using namespace pathglass;

namespace {

/// Tiles 1 and 4 are nearly the same blue, 2 is grey and collides, and 3 is brown.
Level levelOf(const ScratchDir& dir, const QByteArray& layers) {
    QImage tiles(20, 20, QImage::Format_RGB32);
    tiles.fill(QColor(20, 90, 200));
    QPainter painter(&tiles);
    painter.fillRect(10, 0, 10, 10, Qt::gray);
    painter.fillRect(0, 10, 10, 10, QColor(120, 80, 20));
    painter.fillRect(14, 14, 1, 1, Qt::white);
    painter.end();
    dir.write("set.png", pngOf(tiles));
    return readLevel(dir.write(
        "a.tmx", tmx("width='5' height='1'", layers)
                     .replace(R"(<objectgroup><object x="0" y="0" width="2" height="10"/></objectgroup>)", "")));
}

QByteArray cellsIn(const ImportDialog& dialog) {
    return cellsOf({applyMapping(dialog.level(), dialog.mapping()).grid});
}

void point(ImportDialog& dialog, Cell cell, const QString& answer) {
    auto* preview = dialog.findChild<LevelPreview*>();
    QTRY_VERIFY(!dialog.findChild<QLabel*>("importResult")->text().isEmpty());
    QTest::mouseClick(preview, Qt::LeftButton, {}, preview->view().centreOf(cell).toPoint());
    auto* menu = qobject_cast<QMenu*>(QApplication::activePopupWidget());
    QVERIFY(menu != nullptr);
    for (QAction* action : menu->actions()) {
        if (action->text().contains(answer)) {
            action->trigger();
        }
    }
    menu->close();
}

QString textOf(const QWidget& widget) {
    QStringList texts;
    for (const QLabel* label : widget.findChildren<QLabel*>()) {
        texts.append(label->text());
    }
    return texts.join(u'|');
}

} // namespace

class ImportDialogTest : public QObject {
    Q_OBJECT

private slots:
    void aClickRulesEverythingLikeThatCell() {
        const ScratchDir dir;
        ImportDialog dialog(nullptr, levelOf(dir, csvLayer("ground", "1,3,4,0,2")));
        dialog.show();
        QCOMPARE(cellsIn(dialog), ".3..#");
        point(dialog, {0, 0}, "a wall");
        QCOMPARE(cellsIn(dialog), "#3#.#");
        QTRY_VERIFY(dialog.findChild<LevelPreview*>()->lit() == (std::vector<CellRect>{{0, 0, 1, 1}, {2, 0, 1, 1}}));
        QVERIFY(!dialog.findChild<SourceList*>()->currentItem()->icon(0).isNull());
        point(dialog, {4, 0}, "mud");
        point(dialog, {3, 0}, "a wall");
        QCOMPARE(cellsIn(dialog), "#3##3");
        QCOMPARE(dialog.mapping().ruleFor(kEmptyKey).effect, Effect::Wall);
    }

    void whatThePictureShowsIsWhatTheNextImportGives() {
        const ScratchDir dir;
        ImportDialog dialog(nullptr, levelOf(dir, csvLayer("ground", "1,1,3,3,3") + csvLayer("trees", "0,0,0,0,3")));
        dialog.show();
        point(dialog, {0, 0}, "a wall");
        QCOMPARE(cellsIn(dialog), "##33#");
        QVERIFY(guessMapping(dialog.level(), chosenIn(dialog.mapping(), dialog.level())).mapping == dialog.mapping());
    }

    void aFilteredRowCanBecomeALedge() {
        const ScratchDir dir;
        ImportDialog dialog(nullptr, levelOf(dir, csvLayer("ground", "1,1,2,1,1")));
        dialog.show();
        auto* list = dialog.findChild<SourceList*>();
        QTest::keyClicks(dialog.findChild<QLineEdit*>(QString(), Qt::FindDirectChildrenOnly), "COLLID");
        list->selectAll();
        QCOMPARE(list->chosen().size(), 1U);
        const QList<QComboBox*> boxes = dialog.findChild<RuleChoice*>()->findChildren<QComboBox*>();
        QTest::keyClick(boxes[0], Qt::Key_Down);
        QTest::keyClick(boxes[0], Qt::Key_Down);
        QTest::keyClick(boxes[1], Qt::Key_Up);
        QCOMPARE(list->selectedItems().first()->text(2), "Ledge, right");
        const Grid grid = applyMapping(dialog.level(), dialog.mapping()).grid;
        QCOMPARE(grid.count(kWall), 0);
        QVERIFY(grid.barredMoves() == (std::vector<BarredMove>{{{2, 0}, {1, 0}}, {{3, 0}, {2, 0}}}));
    }

    void theCardSaysWhyACellIsAWall() {
        const ScratchDir dir;
        const Level level = levelOf(dir, csvLayer("Scenery", "2,1,2,1,1"));
        Project project = importLevel(level, guessMapping(level).mapping).project;
        project.grid.set({1, 0}, kWall);
        VERIFY_CONTAINS(textOf(WallCard(nullptr, level, project, {1, 0})), "It was drawn in this document");
        Project rowsFirst = project;
        rowsFirst.settings.notation.cellNames = CellNames::RowColumn;
        VERIFY_CONTAINS(textOf(WallCard(nullptr, level, rowsFirst, {2, 0})), "Why is (0, 2) a wall?");
        auto* card = new WallCard(nullptr, level, project, {2, 0});
        for (const char* part :
             {"Why is (2, 0) a wall?", "Scenery", "Tile 1 of “set”", "Property collides", "2 cells", "guessed"}) {
            VERIFY_CONTAINS(textOf(*card), part);
        }
        std::vector<Cell> shown;
        QString changed;
        connect(card, &WallCard::showAll, this, [&](const std::vector<Cell>& cells) { shown = cells; });
        connect(card, &WallCard::changeRule, this, [&](const QString& key) { changed = key; });
        for (QPushButton* button : card->findChildren<QPushButton*>()) {
            button->click();
        }
        QVERIFY(shown == (std::vector<Cell>{{0, 0}, {2, 0}}));
        QCOMPARE(changed, "property:collides");
    }
};

PATHGLASS_TEST(ImportDialogTest, QApplication)
#include "import_dialog_test.moc"
