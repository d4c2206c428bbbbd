#include "core/document/pins.h"
#include "core/formats/catalogue.h"
#include "core/formats/levels/import.h"
#include "tests/support/random_worlds.h"
#include "tests/support/reimport.h"
#include "tests/support/window/monkey.h"
#include "widgets/audit/audit_view.h"
#include "widgets/fog/fog_view.h"
#include "widgets/model/page_reader.h"
#include "widgets/text/course.h"
#include "widgets/text/refusal_text.h"

#include <QApplication>
#include <QClipboard>

using namespace pathglass;
using namespace Qt::StringLiterals;

namespace {

/// The levels that documents are linked to, which change as a designer's do.
class ChangingLevels {
public:
    explicit ChangingLevels(std::mt19937& random) : random_(random) {}

    /// A picture, whose cell size can change, or a Tiled map, which may gain walls, spawns and exits.
    QString rewrite(bool picture) {
        const int width = randomInt(random_, 2, 24);
        const int height = randomInt(random_, 2, 16);
        QByteArrayList cells;
        for (int cell = 0; cell < width * height; ++cell) {
            cells.append(QByteArray::number(static_cast<int>(picture == (randomInt(random_, 0, 9) > 0))));
        }
        if (picture) {
            return folder_.write("plan.pgm",
                                 u"P2 %1 %2 1\n"_s.arg(width).arg(height).toLatin1() + cells.join(' ') + '\n');
        }
        QString objects;
        for (const char* name : {"spawn", "exit", "exit_east", "wall_1", "chest"}) {
            objects += u"<object name='%1' x='%2' y='%3' width='8' height='8'/>"_s.arg(name)
                           .arg(8 * randomInt(random_, 0, width))
                           .arg(8 * randomInt(random_, 0, height));
        }
        return folder_.write("level.tmx",
                             u"<map width='%1' height='%2' tilewidth='8' tileheight='8'><tileset firstgid='1' "
                             u"name='t'/><layer name='collision'>"
                             "<data encoding='csv'>%3</data></layer><objectgroup>%4</objectgroup></map>"_s.arg(width)
                                 .arg(height)
                                 .arg(QString(cells.join(',')), objects)
                                 .toLatin1());
    }

    /// Opens a level, or changes the current document's level or mapping.
    void act(WindowDriver& window) {
        if (!window.project().level) {
            window.show(load(rewrite(randomInt(random_, 0, 1) == 0)).project);
            return;
        }
        Project project = window.project();
        ImportMapping& mapping = project.level->mapping;
        const bool picture = project.level->path.endsWith(u".pgm");
        if (const int kind = randomInt(random_, 0, 2); kind == 0) {
            rewrite(picture);
        } else if (picture && kind == 1) {
            mapping.cellSize = randomInt(random_, 1, 4);
        } else {
            mapping.setRule({picture ? "dark" : "layer:collision", static_cast<Effect>(randomInt(random_, 0, 3)), 250});
        }
        const Cell from{randomInt(random_, 0, project.grid.width()), randomInt(random_, 0, project.grid.height())};
        const Cell to = project.grid.lattice().neighbour(from, 1);
        project.slides.append({.look = {.insight = Insight::Detour, .asked = {from, to}}});
        window.workspace().document.edit("follow", [&](Project& edited) { edited = reimport(project).project; });
    }

    QString documentPath() const { return folder_.filePath("saved.pathglass"); }

private:
    std::mt19937& random_;
    ScratchDir folder_;
};

/// All that saving keeps: it leaves out a route that an edit has broken.
Project keptOf(Project project) {
    for (Slide& slide : project.slides) {
        slide.look.asked = isRoute(slide.look.asked, project.grid) ? slide.look.asked : std::vector<Cell>();
    }
    return project;
}

/// Something that the monkey must have been at work in: how to get there, and how to tell.
struct Habitat {
    const char* name;
    std::function<void()> enter;
    std::function<bool()> isHere;
    int actions = 0;
};

/// A program's log of the search on show, in which two steps may have changed places.
QString sloppyLog(WindowDriver& window, std::mt19937& random) {
    const Trace& trace = *window.workspace().recording()->trace;
    QStringList lines;
    for (int step = 1; step <= trace.lastStep(); ++step) {
        lines.append(u"%1 %2"_s.arg(trace.step(step).node.cell.x).arg(trace.step(step).node.cell.y));
    }
    lines.append(u"0 0"_s);
    lines.swapItemsAt(randomInt(random, 0, trace.lastStep()), trace.lastStep());
    return lines.join(u'\n');
}

std::vector<Habitat> habitatsOf(WindowDriver& window, ChangingLevels& levels, std::mt19937& random) {
    std::vector<Habitat> habitats;
    const auto addWorld = [&](const char* name, const std::function<bool(const Project&)>& is) {
        const auto enter = [&, is] {
            Project world;
            do {
                world = randomWorld(random, 14);
                world.placement.isometric = !world.grid.lattice().isHex() && randomInt(random, 0, 2) == 0;
            } while (!is(world));
            window.show(world);
        };
        habitats.push_back({name, enter, [&, is] { return is(window.project()); }});
    };
    addWorld("squares", [](const Project& world) { return world.grid.isPlain() && !world.placement.isometric; });
    addWorld("hexes", [](const Project& world) { return world.grid.lattice().isHex(); });
    addWorld("staggered", [](const Project& world) { return world.grid.lattice().tiling == Tiling::Staggered; });
    addWorld("isometric",
             [](const Project& world) { return world.grid.lattice().isSquare() && world.placement.isometric; });
    addWorld("ledges", [](const Project& world) { return world.grid.barredCount() > 0; });
    addWorld("links", [](const Project& world) { return !world.grid.links().empty(); });
    addWorld("unit types", [](const Project& world) { return !world.grid.unitTypes().empty(); });
    habitats.push_back({"a graph",
                        [&] {
                            window.show(parseGraph("digraph { S [h=3] S->A [cost=2] S->B [cost=0] A->A B->A "
                                                   "B->G [cost=4] A->G \"<b>%1\" }"));
                        },
                        [&] { return window.project().grid.graph() != nullptr; }});
    habitats.push_back(
        {"a linked level", [&] { levels.act(window); }, [&] { return window.project().level.has_value(); }});

    const auto on = [&](const QStringList& commands) {
        return [&, commands] {
            window.show(randomWorld(random, 14));
            std::ranges::for_each(commands, [&](const QString& id) { window.trigger(id); });
        };
    };
    const auto isIn = [&](LayoutKind kind) {
        return [&, kind] { return window.window().layouts().current() == kind; };
    };
    const auto takeover = [&]() -> QWidget* {
        Tab& tab = window.window().tabs().current();
        return tab.layoutKind() == LayoutKind::Takeover ? tab.takeover() : nullptr;
    };
    habitats.push_back({"Learn", on({"layout-learn"}), isIn(LayoutKind::Learn)});
    habitats.push_back({"Draw", on({"layout-draw"}), isIn(LayoutKind::Draw)});
    habitats.push_back({"Search", on({"layout-search", "compare"}), isIn(LayoutKind::Search)});
    habitats.push_back(
        {"Slides", on({"add-slide", "step-back", "add-slide", "layout-slides"}), isIn(LayoutKind::Slides)});
    habitats.push_back({"Play", on({"walk-path", "play-unit"}), isIn(LayoutKind::Play)});
    habitats.push_back({"the lab", on({"lab"}), isIn(LayoutKind::Lab)});
    habitats.push_back({"fog", on({"fog"}), [takeover] { return qobject_cast<FogView*>(takeover()) != nullptr; }});
    habitats.push_back({"an audit",
                        [&] {
                            window.show(randomWorld(random, 14));
                            QGuiApplication::clipboard()->setText(sloppyLog(window, random));
                            window.trigger("paste-log");
                        },
                        [takeover] { return qobject_cast<AuditView*>(takeover()) != nullptr; }});
    habitats.push_back({"a lesson",
                        [&] {
                            const int last = static_cast<int>(courseLessons().size()) - 1;
                            window.trigger("lesson-" + courseLessons()[randomInt(random, 0, last)].id);
                            for (int pages = randomInt(random, 0, 5); pages > 0; --pages) {
                                window.trigger("next-page");
                            }
                        },
                        [&] { return !PageReader::of(window.workspace()).lesson().isEmpty(); }});
    return habitats;
}

/// The first line in which two documents differ when written, to say where to look.
QString firstChange(const Project& before, const Project& after, const QString& path) {
    const QByteArrayList one = encode(before, path).bytes.split('\n');
    const QByteArrayList other = encode(after, path).bytes.split('\n');
    const auto [was, is] = std::ranges::mismatch(one, other);
    return was != one.end() && is != other.end() ? *was + " became " + *is : u"something that is not written"_s;
}

void checkReopening(WindowDriver& window, const QString& path) {
    save(encode(window.project(), path), path);
    const Loaded reopened = load(path);
    QCOMPARE(reopened.remarks.join(u' '), QString());
    QVERIFY2(reopened.project == keptOf(window.project()),
             qPrintable(firstChange(window.project(), reopened.project, path)));
}

void checkSearchOnShow(WindowDriver& window) {
    if (const RecordingPtr shown = window.workspace().recording()) {
        const Search& search = shown->trace->search();
        QVERIFY(search.grid == window.project().grid);
        QVERIFY(search.settings == settingsInUse(window.project(), window.workspace().activeSearch()));
        QVERIFY(search.start == window.project().query().start && search.goals == window.project().query().goals());
    }
}

} // namespace

class MonkeyTest : public QObject {
    Q_OBJECT

private slots:
    /// PATHGLASS_MONKEY_ACTIONS and PATHGLASS_MONKEY_SEED make it a longer or another run.
    void randomUseNeverCrashesLosesWorkOrShowsAStaleSearch() {
        const int wanted = qEnvironmentVariableIntValue("PATHGLASS_MONKEY_ACTIONS");
        const int stay = wanted > 0 ? 60 : 30;
        std::mt19937 random(qEnvironmentVariableIntValue("PATHGLASS_MONKEY_SEED"));
        ChangingLevels levels(random);
        // Where an untitled document's homework goes.
        const auto comeBack = qScopeGuard([folder = QDir::currentPath()] { QDir::setCurrent(folder); });
        QDir::setCurrent(QFileInfo(levels.documentPath()).path());
        WindowDriver window({900, 620});
        Monkey monkey(window, random);
        std::vector<Habitat> habitats = habitatsOf(window, levels, random);
        QStringList lately;
        for (int count = 0; count < std::max(stay * static_cast<int>(habitats.size()), wanted); ++count) {
            // Many a command leads out of a layout, so the monkey is brought back now and then.
            if (const Habitat& due = habitats[count / stay % habitats.size()];
                count % stay == 0 || (count % 15 == 0 && !due.isHere())) {
                due.enter();
            } else if (window.project().level && count % 10 == 5) {
                levels.act(window);
            }
            for (Habitat& habitat : habitats) {
                habitat.actions += static_cast<int>(habitat.isHere());
            }
            lately = lately.mid(lately.size() - 11) << monkey.act();
            QApplication::processEvents();
            checkSearchOnShow(window);
            if (count % 10 == 0) {
                checkReopening(window, levels.documentPath());
            }
            QVERIFY2(!QTest::currentTestFailed(), qPrintable(u"action %1: %2"_s.arg(count).arg(lately.join(u"; "))));
            if (count % 250 == 50) {
                QVERIFY(window.window().tabs().open(levels.documentPath()));
            }
            while (window.window().tabs().count() > 4) {
                Tabs& tabs = window.window().tabs();
                const QPointer<QWidget> current = tabs.currentWidget();
                tabs.setCurrentIndex(tabs.currentIndex() == 0 ? 1 : 0);
                window.workspace().document.history().setClean();
                tabs.closeTab(tabs.currentIndex());
                tabs.setCurrentWidget(current);
            }
            if ((count + 1) % 1000 == 0) {
                qInfo("%d actions", count + 1);
            }
        }
        for (const Habitat& habitat : habitats) {
            QVERIFY2(habitat.actions > 0, habitat.name);
            if (wanted > 0) {
                qInfo("%d in %s", habitat.actions, habitat.name);
            }
        }
    }
};

PATHGLASS_TEST(MonkeyTest, QApplication)
#include "monkey_test.moc"
