#include "core/formats/catalogue.h"
#include "core/formats/graphs/graph_formats.h"
#include "core/formats/graphs/graph_values.h"
#include "tests/support/fixtures.h"

using namespace pathglass;

namespace {

Loaded read(const QString& name, const QByteArray& bytes) {
    const SourceFile file{name, bytes};
    return formatOf(file).read(file);
}

QString edgesIn(const QByteArray& dot) { return edgesOf(read("a.dot", dot).project); }

QString endsOf(const Project& project) {
    QStringList names{nameOf(project.grid.graph()->at(*project.query().start))};
    for (const Cell goal : project.query().goals()) {
        names.append(nameOf(project.grid.graph()->at(goal)));
    }
    return names.join(u' ');
}

/// Each node's neighbours and their costs, in order, under its name.
QMap<QString, QStringList> movesOf(const Project& project) {
    const Graph& graph = *project.grid.graph();
    QMap<QString, QStringList> moves;
    for (int node = 0; node < graph.size(); ++node) {
        for (const Graph::Arc& arc : graph.arcsFrom(Graph::cellOf(node))) {
            moves[nameOf(graph.nodes()[node])].append(nameOf(graph.at(arc.to)) + u' ' + decimalText(arc.cost));
        }
    }
    return moves;
}

Project awkwardGraph(std::mt19937& random) {
    QStringList names{"=1+1", "a\"b", "c\\", "\\n",   "d,e;f", "<b>%1", "Bucureşti",
                      "北京", "-3",   "'+x", "graph", "from",  "to"};
    std::ranges::shuffle(names, random);
    std::vector<Graph::Node> nodes;
    std::vector<Graph::Edge> edges;
    const auto number = [&] { return decimalCost(randomInt(random, 0, 2) * randomInt(random, 0, 99'999) / 1e4); };
    const int last = static_cast<int>(names.size()) - 1;
    for (int node = 0; node <= last; ++node) {
        nodes.push_back({names[node].toStdString(), {randomInt(random, -99, 99) / 7.0, node * 1.1}, number()});
        for (int count = randomInt(random, 1, 3); count > 0; --count) {
            edges.push_back({node, randomInt(random, 0, last), number(), randomInt(random, 0, 1) == 0});
        }
    }
    std::ranges::shuffle(edges, random);
    return {.grid = Grid(Graph(nodes, edges)),
            .queries = {{.start = Cell{randomInt(random, 0, last), 0}, .goal = Cell{3, 0}, .moreGoals = {{5, 0}}}}};
}

} // namespace

class GraphFilesTest : public QObject {
    Q_OBJECT

private slots:
    void aCostIsTheCostElseTheLabelElseTheWeight() {
        QCOMPARE(edgesIn(R"(digraph { a->b [cost=2, label=3, weight=4] a->c [label=" 3.14159 " weight=4]
                                     a->d [label=road; weight=4] a->e [label=inf] a->f [cost=0] })"),
                 "a>b 2, a>c 3.1416, a>d 4, a>e 1, a>f 0");
        VERIFY_CONTAINS(read("a.gv", "graph {\na--b [label=\"5 km\"] }").remarks.first(), "“5 km” on line 2, costs 1");
    }

    void dotIsReadAsGraphvizReadsIt() {
        QCOMPARE(edgesIn("digraph { b; s -> {c b} -> t }"), "s>c 1, s>b 1, c>t 1, b>t 1");
        QCOMPARE(edgesIn("digraph { s -> c, b [cost=2]; s:p:n -> {x, y} }"), "s>c 2, s>b 2, s>x 1, s>y 1");
        QCOMPARE(edgesIn("digraph { s -> {a -> b} }"), "a>b 1, s>a 1, s>b 1");
        QCOMPARE(edgesIn("graph { edge [cost=2]; subgraph x { edge [cost=3] a--b } b--c--c }"), "a-b 3, b-c 2, c-c 2");
        QCOMPARE(edgesIn("strict graph { a--b [cost=2]; b--a [cost=3]; a--b }"), "a-b 3");
        QCOMPARE(edgesIn("digraph { a->b [dir=both] a->b [dir=none] a->b [dir=back] }"), "a-b 1, a-b 1, b>a 1");
        QCOMPARE(edgesIn("\xEF\xBB\xBF# 1\r\nDiGraph \"x\" { // }\r\n/* { */ Iaşi -> \"New\" + \"\\nYork\" "
                         "[label=<<b>7</b>>] }"),
                 "Iaşi>New York 7");
        QCOMPARE(edgesIn(R"(graph { 0 [label="Arad"] 1 [label="Sibiu"] 0--1 })"), "Arad-Sibiu 1");
        QCOMPARE(edgesIn(R"(graph { A [label="A\nh=2"] B [label="B\nh=0"] A--B })"), "A-B 1");
    }

    void aNodeHasItsGuessAndPlace() {
        const Project project =
            read("a.dot", R"(graph { a [h=1.5, pos="0,0!"] node [h=7] a -- b -- c; b, c [color=red] b [pos="1,1"] })")
                .project;
        const std::vector<Graph::Node>& nodes = project.grid.graph()->nodes();
        QCOMPARE(toDecimal(nodes[0].guess), 1.5);
        QCOMPARE(nodes[1].guess, cost(7));
        QVERIFY(nodes[1].place.x >= kNodeSize.x && nodes[1].place.y == -nodes[1].place.x);
        QVERIFY(nodes[2].place.y > kNodeSize.y);
    }

    void endsAreMarkedOrElseSensible() {
        const QList<std::pair<QByteArray, QString>> cases{{"a->b->c; b [start=true] a, c [goal=true]", "b a c"},
                                                          {"start=b; goal=a; a->b->c", "b a"},
                                                          {"start=5; a->b->c", "a c"},
                                                          {"a->G; S->a; a->z", "S G"},
                                                          {"A->G->H", "A H"},
                                                          {"a [h=2] b [h=0] c [h=1] a->c->b", "a b"},
                                                          {"lonely; a->b; x->y; last", "a b"}};
        for (const auto& [body, ends] : cases) {
            QCOMPARE(endsOf(read("a.dot", "digraph {" + body + '}').project), ends);
        }
        QCOMPARE(read("a.dot", "graph { a--b }").remarks,
                 QStringList({"The file marks no start, so it is a unless you choose another.",
                              "The file marks no goal, so it is b unless you choose another."}));
        QCOMPARE(read("a.dot", "graph {}").project.grid.graph()->size(), 0);
    }

    void badInputGetsItsLineAndCause() {
        const QList<std::array<const char*, 3>> cases{
            {"a.dot", "graph {\na--b\nb--c [label=-2]\n}", "a.dot, line 3: the cost -2 is negative"},
            {"a.dot", "graph {\nedge [weight=\"−2\"]\nb--c }", "line 2: the cost -2 is negative"},
            {"a.dot", "graph {\n\na--b [cost=far] }", "line 3: cost should be a number"},
            {"a.dot", "graph {\na [h=-1] }", "line 2: the H of -1 is negative"},
            {"a.dot", "graph {\na [pos=\"1\"] }", "line 2: pos should be two numbers"},
            {"a.dot", "graph {\na [h=1]\na [h=2] }", "line 3: two nodes are called “a”"},
            {"a.dot", "graph {\na\n\"a \" }", "line 3: two nodes are called “a”"},
            {"a.dot", "graph { a--b\ngoal=z }", "line 2: there is no node “z”"},
            {"a.dot", "graph { a [start=true]\nb [start=true] }", "line 2: “a” and “b” are both named as the start"},
            {"a.dot", "graph {\na--b\nb--c\nc-- ;\nd--e\n}", "line 4: the DOT is damaged: “;” cannot stand here"},
            {"a.dot", "graph {\na--b [cost 2]\n}", "line 2: the DOT is damaged: “cost” cannot stand here"},
            {"a.dot", "graph {\na--b\n}\n}", "line 4: the DOT is damaged: “}”"},
            {"a.dot", "graph {\na--b\n", "line 2: the DOT is damaged or cut short"},
            {"a.dot", "graph {\na--\"b\n}", "line 2: the DOT is damaged: the \" here is never closed"},
            {"a.dot", "graph {\na->b }", "line 2: the DOT is damaged: -> needs"},
            {"a.dot", "a->b", "line 1: a DOT file begins with graph or digraph"},
            {"a.dot", "graph {\n\xE9 }", "line 2: the name “\uFFFD” is not in UTF-8"},
            {"a.csv", "from,to,cost\na,b,1\n\nb,c,-1", "a.csv, line 4: the cost -1 is negative"},
            {"a.csv", "from,to,cost\na,,1", "line 2: this row is no edge"},
            {"a.csv", "from,to,cost\na,b", "line 2: this edge has no cost"},
            {"a.csv", "from,to,cost\na,b,1,5", "line 2: this row has more values"},
            {"a.csv", "from;to;cost\na;b;1,500", "line 2: the mark in the cost “1,500”"},
            {"a.csv", "from;to;cost\na;b;1.500\nb;c;2,5", "line 2: the mark in the cost “1.500”"},
            {"a.dot", "graph { a }\ngraph { b }", "line 2: a second graph begins here"},
            {"a.csv", "from,to,cost,start\na,b,1,z", "line 2: there is no node “z”"},
            {"a.json", "{\"edges\": [], \"nodes\": [{\"name\": \"a\"},\n{\"name\": \"a\"}]}",
             "line 2: nodes[1].name: two nodes"},
            {"a.pathglass", R"({"format": "pathglass", "version": 4, "graph": {"nodes": [{"name": "a"}], "edges": [
                {"from": "a", "to": "z"}]}})",
             "line 2: graph.edges[0].to: there is no node “z”"}};
        for (const std::array<const char*, 3>& bad : cases) {
            VERIFY_CONTAINS(errorOf([&] { read(bad[0], bad[1]); }), bad[2]);
        }
    }

    void whatIsPastTheLimitsIsRefused() {
        QByteArray many;
        for (int node = 0; node < 600; ++node) {
            many += QByteArray::number(node) + ' ';
        }
        VERIFY_CONTAINS(errorOf([&] { edgesIn("graph { {" + many + "} -- {" + many + "} }"); }), "over the limit");
        VERIFY_CONTAINS(errorOf([&] { edgesIn("graph " + QByteArray(9999, '{')); }), "at most 32 deep");
    }

    void edgeListsOpenAsPeopleSaveThem() {
        for (const char* text :
             {"from,to,cost\na,b,1.5\nb,a,1.5\nb,c,0\n",
              "\xEF\xBB\xBFRoads\r\n\r\nFrom;To;Cost (km);\r\n\"a\";b;1,5;\r\n;;;\r\nb; a ;1,5\r\nb;c;0",
              "note\tweight\tsource\ttarget\nx\t1.5\ta\tb\n\t1.5\tb\ta\n\t0\tb\tc"}) {
            QCOMPARE(edgesOf(read("a.csv", text).project), "a-b 1.5, b>c 0");
        }
        // Joining the first row and the last would put a before c among b's neighbours.
        QCOMPARE(edgesOf(read("a.txt", "from,to\na,b\nb,c\nb,a").project), "a>b 1, b>c 1, b>a 1");
    }

    void graphsSurviveEveryRoundTrip() {
        std::mt19937 random(1);
        for (int round = 0; round < 20; ++round) {
            const Project project = awkwardGraph(random);
            for (const QString name : {"a.dot", "a.json", "a.pathglass"}) {
                const Encoded encoded = encode(project, name);
                const Loaded loaded = read(name, encoded.bytes);
                QVERIFY2(loaded.project == project, encoded.bytes.constData());
                QCOMPARE(encoded.dropped + loaded.remarks, QStringList());
            }
            const Encoded list = encode(project, "a.csv");
            QCOMPARE(movesOf(read("a.csv", list.bytes).project), movesOf(project));
            QCOMPARE(endsOf(read("a.csv", list.bytes).project), endsOf(project));
            QCOMPARE(list.dropped, QStringList({"the typed H", "the places of the nodes"}));
            QVERIFY(list.bytes.contains("'=1+1") && !list.bytes.contains("\n=") && !list.bytes.contains(",="));
        }
    }

    void aPlainListStaysPlain() {
        const QByteArray list = "from,to,cost\nS,A,1\nA,S,1\nA,G,2.5\n";
        QCOMPARE(encode(read("a.csv", list).project, "b.csv").bytes, list);
    }

    void onlyOurOwnDotIsSavedOver() {
        const Loaded foreign = read("a.dot", "graph { a--b [color=red] }");
        QVERIFY(!foreign.rewritable && read("a.dot", writeDot(foreign.project).bytes).rewritable);
    }

    void mapsAndGraphsKeepToTheirOwnFormats() {
        VERIFY_CONTAINS(errorOf([] { encode(read("a.dot", "graph { a }").project, "a.tmx"); }),
                        "a graph can be written only to a file that ends in .pathglass, .dot, .gv, .csv, .json");
        VERIFY_CONTAINS(errorOf([] { encode(parseMap("S.G"), "a.dot"); }), "writes only maps that end in");
        const ScratchDir folder;
        QVERIFY(!isLevel(folder.write("a.csv", "from,to\na,b")) && isLevel(folder.write("b.csv", "0,1\n1,0")));
    }
};

PATHGLASS_TEST(GraphFilesTest, QCoreApplication)
#include "graph_files_test.moc"
