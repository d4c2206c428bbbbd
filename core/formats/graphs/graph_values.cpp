#include "core/formats/graphs/graph_values.h"

#include "core/formats/finite_number.h"
#include "core/formats/input_error.h"

#include <QLocale>

namespace pathglass {
namespace {

Cost checkedDecimal(double number, Cost most, const QString& negative, const QString& tooLarge) {
    if (number < 0) {
        throw InputError(negative.arg(number));
    }
    if (number > toNumber(most)) {
        throw InputError(tooLarge.arg(number).arg(most / kUnitCost));
    }
    return decimalCost(number);
}

} // namespace

QString graphLimitText() {
    return Text::tr("the graph is over the limit of %L1 nodes and %L2 edges").arg(kMaxNodes).arg(kMaxEdges);
}

Cost checkedEdgeCost(double number) {
    return checkedDecimal(number, kMaxEdgeCost, Text::tr("the cost %1 is negative; an edge must cost 0 or more"),
                          Text::tr("the cost %1 is over the limit of %L2"));
}

Cost checkedGuess(double number) {
    return checkedDecimal(number, kMaxGuess, Text::tr("the H of %1 is negative; it must be 0 or more"),
                          Text::tr("the H of %1 is over the limit of %L2"));
}

std::string checkedNodeName(const QString& text) {
    QString name = text;
    std::ranges::replace_if(name, [](QChar symbol) { return symbol.category() == QChar::Other_Control; }, u' ');
    name = name.simplified();
    if (name.isEmpty()) {
        throw InputError(Text::tr("a node needs a name"));
    }
    if (name.size() > kLongestNodeName) {
        throw InputError(Text::tr("a node's name may have at most %1 characters").arg(kLongestNodeName));
    }
    if (name.contains(QChar::ReplacementCharacter)) {
        throw InputError(Text::tr("the name “%1” is not in UTF-8; save the file in that encoding").arg(name));
    }
    return name.toStdString();
}

std::optional<double> plainNumber(QStringView text) { return finiteNumber(text.toString().replace(u'−', u'-')); }

QString decimalText(Cost cost) { return QString::number(toDecimal(cost), 'f', QLocale::FloatingPointShortest); }

} // namespace pathglass
