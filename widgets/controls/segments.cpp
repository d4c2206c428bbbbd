#include "widgets/controls/segments.h"

#include "widgets/controls/parts.h"

namespace pathglass {

Segments::Segments(const QStringList& texts) {
    setObjectName("segments");
    setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    setLayout(row({}));
    layout()->setContentsMargins(2, 2, 2, 2);
    layout()->setSpacing(0);
    for (const QString& text : texts) {
        add(text);
    }
    connect(&group_, &QButtonGroup::idClicked, this, &Segments::chosen);
}

QPushButton* Segments::add(const QString& text, const QString& tip) {
    QPushButton* segment = button(withoutMnemonic(text), tip, [] {});
    segment->setProperty("segment", true);
    segment->setCheckable(true);
    group_.addButton(segment, static_cast<int>(group_.buttons().size()));
    layout()->addWidget(segment);
    return segment;
}

void Segments::clear() { qDeleteAll(group_.buttons()); }

void Segments::setCurrent(int index) {
    group_.setExclusive(false);
    for (QAbstractButton* segment : group_.buttons()) {
        segment->setChecked(group_.id(segment) == index);
    }
    group_.setExclusive(true);
}

} // namespace pathglass
