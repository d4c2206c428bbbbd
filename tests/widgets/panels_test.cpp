#include "core/edit/transform.h"
#include "tests/support/window/pictured.h"
#include "widgets/model/open_list_model.h"
#include "widgets/model/query_answers.h"
#include "widgets/model/query_model.h"
#include "widgets/paint/cards.h"
#include "widgets/paint/legend.h"
#include "widgets/panels/check_panel.h"
#include "widgets/panels/quiz_panel.h"
#include "widgets/panels/terrain_panel.h"

#include <QSignalSpy>

using namespace pathglass;
using namespace Qt::StringLiterals;

namespace {

/// From a to c, with costs that two decimals would show as 0.
Project graphOfTinyCosts() {
    Project project{
        .grid = Grid(Graph({{"a", {0, 0}}, {"b", {3, 3}}, {"c", {6, 0}}},
                           {{0, 1, decimalCost(0.001)}, {1, 2, decimalCost(0.002)}, {0, 2, decimalCost(0.0249)}}))};
    project.query() = {.start = Graph::cellOf(0), .goal = Graph::cellOf(2)};
    return project;
}

} // namespace

class PanelsTest : public QObject {
    Q_OBJECT

private slots:
    void theLevelCheckNamesCellsAsTheUserChose() {
        Workspace workspace(parseMap("S.G#."));
        CheckPanel panel(workspace);
        panel.show();
        const auto listed = [&] {
            QString all;
            for (QTreeWidgetItemIterator item(panel.findChild<QTreeWidget*>()); *item != nullptr; ++item) {
                all += (*item)->text(0);
            }
            return all;
        };
        QTRY_VERIFY(listed().contains("(4, 0)"));
        workspace.editSettings({}, [](Settings& settings) { settings.notation.cellNames = CellNames::A1; });
        QTRY_VERIFY(listed().contains("E1"));
    }

    void aQueryThatCannotRunIsNotSaidToHaveNoPath() {
        Project project = parseMap("S3G");
        project.settings.algorithm = Algorithm::Jps;
        QCOMPARE(answerQueries(project).costs, QStringList{"cannot run"});
    }

    void aScenariosLengthOfZeroIsShownAsNoPath() {
        Project project = parseMap("S#G");
        project.query().listedCost = 0;
        project.queries.append({.start = Cell{0, 0}, .goal = Cell{0, 0}, .listedCost = 0});
        Document document(project);
        const QueryModel model(document);
        QCOMPARE(model.index(0, QueryModel::ListedColumn).data().toString(), "no path");
        QCOMPARE(model.index(1, QueryModel::ListedColumn).data().toString(), "0");
    }

    void aGraphsCostsKeepTheirDecimals() {
        Project project = graphOfTinyCosts();
        QCOMPARE(answerQueries(project).costs, QStringList{"0.003"});
        const Viewport view = Viewport::fitting(project, project.grid.bounds(), {0, 0, 900, 700});
        Viewport roomy = view.zoomed(view.cell * 0.7, view.area.center());
        roomy.area = {0, 0, 900, 700};
        VERIFY_CONTAINS(textOf(sceneAt(project, 2), roomy).strings().join(u'|'), "G 0.0249 → 0.003");

        project.query() = {.start = Graph::cellOf(0), .budget = 0.004};
        const Legend legend(sceneAt(project), Theme::light(), 12);
        QStringList labels;
        for (qsizetype entry = 0; entry < legend.count(); ++entry) {
            labels.append(legend.label(entry));
        }
        VERIFY_CONTAINS(labels.join(u'|'), "Within 0.004");
    }

    void theQueriesFollowTheNamesOfCellsAndKeepABudgetWhole() {
        Project project = parseMap("S.G");
        project.query().budget = 2.345;
        Workspace workspace(project);
        QueryModel queries(workspace.document);
        const QModelIndex budget = queries.index(0, QueryModel::BudgetColumn);
        QVERIFY(queries.setData(budget, budget.data(Qt::EditRole), Qt::EditRole));
        QCOMPARE(workspace.project().query().budget, 2.345);

        const QSignalSpy told(&queries, &QueryModel::dataChanged);
        workspace.editSettings({}, [](Settings& settings) { settings.notation.cellNames = CellNames::A1; });
        QCOMPARE(told.size(), 1);
    }

    void aTerrainCanBeAddedAfterOneIsRemoved() {
        Workspace workspace(parseMap("S.G"));
        TerrainPanel panel(workspace, {});
        QAction* add = panel.actions().first();
        add->trigger();
        add->trigger();
        workspace.document.edit({}, [](Project& project) { removeTerrain(project.grid, kWall + 1); });
        add->trigger();
        const std::vector<Terrain>& palette = workspace.document.grid().palette();
        QCOMPARE(std::ssize(palette), 4);
        QVERIFY(palette[2].name != palette[3].name && palette[2].colour != palette[3].colour);
    }

    void aQuizThatIsPutAwayDoesNotGoOnAsking() {
        Workspace workspace(parseMap("S..\n..G"));
        workspace.finish();
        QuizPanel quiz(workspace);
        const QLabel& question = *quiz.findChild<QLabel*>("question");
        const QString invitation = question.text();
        quiz.show();
        quiz.ask();
        QVERIFY(*workspace.questioned && question.text() != invitation);
        quiz.hide();
        QVERIFY(!*workspace.questioned);
        QCOMPARE(question.text(), invitation);
    }

    void aKeyKeepsItsColourInTheOpenList() {
        const Theme& theme = Theme::light();
        Project project = parseMap("S.G");
        for (const auto& [algorithm, colour] :
             {std::pair(Algorithm::Dijkstra, theme.g), std::pair(Algorithm::AStar, theme.ink)}) {
            project.settings.algorithm = algorithm;
            OpenListModel list;
            list.setSnapshot(sceneAt(project, 1).snapshot);
            QCOMPARE(openListColour(theme, list, OpenListModel::KeyColumn), colour);
        }
    }
};

PATHGLASS_TEST(PanelsTest, QApplication)
#include "panels_test.moc"
