#include "tests/support/fixtures.h"

#include <QProcess>

using namespace pathglass;

class ManualTest : public QObject {
    Q_OBJECT

private slots:
    void everyCommandInTheManualWorks_data() {
        QTest::addColumn<QString>("page");
        for (const QFileInfo& page :
             QDir(sourcePath("docs")).entryInfoList({"*.md"}) + QFileInfoList{QFileInfo(sourcePath("README.md"))}) {
            QTest::newRow(qPrintable(page.fileName())) << page.filePath();
        }
    }

    /// A page's commands run in order, in a folder of their own.
    void everyCommandInTheManualWorks() {
        QFETCH(const QString, page);
        const ScratchDir folder;
        QDir::setCurrent(folder.path());
        for (const Line& line : SourceFile::read(page).lines(10'000, {})) {
            const QStringList words = QProcess::splitCommand(line.text.section(" #", 0, 0));
            if (words.size() > 1 && (words.first() == u"pathglass" || words.first() == u"scripts/run")) {
                const Run run = runProgram(words.mid(1));
                QVERIFY2(run.status == 0, qPrintable(line.text + u'\n' + run.out + run.err));
            }
        }
        QDir::setCurrent(QDir::rootPath());
    }
};

QTEST_GUILESS_MAIN(ManualTest)
#include "manual_test.moc"
