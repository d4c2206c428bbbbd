#include "widgets/audit/class_list.h"

#include "widgets/audit/verdict_card.h"
#include "widgets/controls/parts.h"
#include "widgets/paint/theme.h"
#include "widgets/text/audit_class.h"
#include "widgets/text/audit_text.h"
#include "widgets/text/numbers.h"

#include <QAction>
#include <QHeaderView>
#include <QPainter>

namespace pathglass {
namespace {

constexpr qsizetype kFaultsNamed = 3;
constexpr int kWidestName = 96;

QIcon iconOf(const MarkedLog& log) {
    constexpr int kSide = 18;
    QPixmap picture(2 * kSide, 2 * kSide);
    picture.setDevicePixelRatio(2);
    picture.fill(Qt::transparent);
    QPainter painter(&picture);
    paintVerdictMark(painter, QPointF(kSide, kSide) / 2, log);
    painter.end();
    QIcon icon(picture);
    icon.addPixmap(picture, QIcon::Selected);
    return icon;
}

} // namespace

ClassList::ClassList(AuditSession& session) : session_(session), common_(plainLabel()) {
    common_->setObjectName("common-faults");
    common_->setContentsMargins(14, 0, 14, 4);
    list_->setObjectName("class-list");
    list_->setAccessibleName(tr("Logs and their verdicts"));
    list_->setHeaderLabels({tr("Log"), tr("Verdict"), tr("Wrong at")});
    list_->headerItem()->setTextAlignment(2, Qt::AlignRight | Qt::AlignVCenter);
    list_->setRootIsDecorated(false);
    list_->setUniformRowHeights(true);
    list_->setAllColumnsShowFocus(true);
    list_->setIconSize({18, 18});
    list_->setFrameShape(QFrame::NoFrame);
    list_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    list_->setMinimumHeight(90);
    list_->header()->setStretchLastSection(false);
    list_->header()->setSectionResizeMode(1, QHeaderView::Stretch);
    list_->header()->setSectionResizeMode(2, QHeaderView::ResizeToContents);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(common_);
    QHBoxLayout* inset = row({list_});
    inset->setContentsMargins(8, 0, 4, 0);
    column->addLayout(inset, 1);

    if (!session.sources().pasted) {
        auto* again = new QAction(tr("Read again"), this);
        again->setToolTip(tr("Judge the files as they are now"));
        connect(again, &QAction::triggered, &session, &AuditSession::judge);
        addAction(again);
    }
    connect(list_, &QTreeWidget::currentItemChanged, this,
            [this](QTreeWidgetItem* item) { session_.select(list_->indexOfTopLevelItem(item)); });
    watch(&session, &AuditSession::judged);
}

void ClassList::resizeEvent(QResizeEvent* /*event*/) {
    list_->headerItem()->setText(2, width() >= 340 ? tr("Wrong at") : tr("Step"));
}

void ClassList::refresh() {
    const QList<MarkedLog>& logs = session_.logs();
    setWindowTitle(logs.isEmpty() ? QString() : classScoreText(logs));
    QStringList faults;
    for (const CommonFault& fault : logs.size() > 1 ? commonFaults(logs) : QList<CommonFault>()) {
        faults.append(tr("%1 × %2").arg(countText(fault.count), fault.label).replace(u' ', QChar::Nbsp));
    }
    common_->setText(tr("Commonest: %1").arg(faults.mid(0, kFaultsNamed).join(tr(", "))));
    common_->setToolTip(plainTip(faults.join(u'\n')));
    common_->setVisible(!faults.isEmpty());

    const QSignalBlocker quiet(list_);
    list_->clear();
    int widest = list_->fontMetrics().horizontalAdvance(list_->headerItem()->text(0));
    for (const MarkedLog& log : logs) {
        const QString label = auditText(log).label;
        const std::optional<int> step = log.audit ? log.audit->step() : std::nullopt;
        auto* item =
            new QTreeWidgetItem(list_, {list_->fontMetrics().elidedText(log.name, Qt::ElideMiddle, kWidestName), label,
                                        step ? countText(*step) : QString()});
        item->setSizeHint(0, {0, 29});
        item->setIcon(1, iconOf(log));
        item->setTextAlignment(2, Qt::AlignRight | Qt::AlignVCenter);
        item->setToolTip(0, plainTip(log.name));
        item->setToolTip(1, plainTip(label));
        if (log.right()) {
            item->setForeground(1, Theme::ofApplication().faintInk);
        }
        widest = std::max(widest, list_->fontMetrics().horizontalAdvance(log.name));
    }
    list_->setColumnWidth(0, std::min(widest, kWidestName) + 16);
    list_->setCurrentItem(list_->topLevelItem(session_.selectedRow()));
}

} // namespace pathglass
