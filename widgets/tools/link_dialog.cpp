#include "widgets/tools/link_dialog.h"

#include "core/formats/input_error.h"
#include "widgets/controls/form_dialog.h"
#include "widgets/controls/parts.h"
#include "widgets/text/wording.h"

#include <QComboBox>

namespace pathglass {
namespace {

enum Way : std::uint8_t { Both, Forth, Back };

class LinkDialog : public FormDialog {
public:
    LinkDialog(QWidget* parent, Project project, Cell cell)
        : FormDialog(parent, Text::tr("Link"), Text::tr("Set")), project_(std::move(project)) {
        std::ranges::copy(links_.from(cell), std::back_inserter(offered_));
        std::ranges::copy_if(links_.into(cell), std::back_inserter(offered_),
                             [this](const Link& link) { return !goesBothWays(link); });
        for (const Link& link : offered_) {
            which_->addItem(Text::tr("%1 to %2").arg(cellText(project_, link.from), cellText(project_, link.to)));
        }
        way_->setObjectName("way");
        form().addRow(Text::tr("Link"), which_);
        form().setRowVisible(which_, offered_.size() > 1);
        form().addRow(Text::tr("Leads"), way_);
        form().addRow(Text::tr("Cost"), cost_);
        buttons().addButton(button(Text::tr("Remove"), Text::tr("Remove this link"),
                                   [this] {
                                       removes_ = true;
                                       accept();
                                   }),
                            QDialogButtonBox::ResetRole);
        connect(which_, &QComboBox::currentIndexChanged, this, &LinkDialog::showChosen);
        showChosen();
        cost_->setFocus();
        cost_->selectAll();
    }

    LinkEdit edit() const {
        Link link = chosen();
        link.cost = linkCostIn(*cost_);
        if (way_->currentIndex() == Back) {
            std::swap(link.from, link.to);
        }
        return {linksOf(chosen(), goesBothWays(chosen())),
                removes_ ? std::vector<Link>() : linksOf(link, way_->currentIndex() == Both)};
    }

private:
    const Link& chosen() const { return offered_[which_->currentIndex()]; }

    /// Two that differ in cost are edited one by one.
    bool goesBothWays(const Link& link) const {
        const Link* back = links_.between(link.to, link.from);
        return back != nullptr && back->cost == link.cost;
    }

    void showChosen() {
        const QString oneWay = Text::tr("Only from %1 to %2");
        way_->clear();
        way_->addItems({Text::tr("Both ways"),
                        oneWay.arg(cellText(project_, chosen().from), cellText(project_, chosen().to)),
                        oneWay.arg(cellText(project_, chosen().to), cellText(project_, chosen().from))});
        way_->setCurrentIndex(goesBothWays(chosen()) ? Both : Forth);
        cost_->setValue(cellCostToNumber(chosen().cost));
    }

    Project project_;
    Links links_ = project_.grid.links();
    std::vector<Link> offered_;
    QComboBox* which_ = new QComboBox;
    QComboBox* way_ = new QComboBox;
    QDoubleSpinBox* cost_ = linkCostBox();
    bool removes_ = false;
};

} // namespace

std::vector<Link> linksOf(const Link& link, bool bothWays) {
    return bothWays ? std::vector{link, Link{link.to, link.from, link.cost}} : std::vector{link};
}

QDoubleSpinBox* linkCostBox() {
    QDoubleSpinBox* box = decimalBox(0, cellCostToNumber(kMaxLinkCost), 1, 2);
    box->setAccessibleName(Text::tr("The link's cost"));
    box->setToolTip(Text::tr("What taking the link costs, in straight moves on plain ground"));
    return box;
}

CellCost linkCostIn(const QDoubleSpinBox& box) { return qRound(box.value() * kPlainToll); }

std::optional<LinkEdit> askAboutLink(QWidget* parent, const Project& project, Cell cell) {
    LinkDialog dialog(parent, project, cell);
    return dialog.exec() == QDialog::Accepted ? std::optional(dialog.edit()) : std::nullopt;
}

} // namespace pathglass
