#include "widgets/tools/clipboard.h"

#include "core/formats/catalogue.h"
#include "core/formats/graphs/graph_formats.h"
#include "core/formats/maps/text_map.h"
#include "core/formats/native/native.h"

#include <QClipboard>
#include <QDataStream>
#include <QGuiApplication>
#include <QIODevice>
#include <QMimeData>
#include <QRect>

namespace pathglass {
namespace {

constexpr const char* kMimeType = "application/x-pathglass";
constexpr const char* kPartMimeType = "application/x-pathglass-part";

} // namespace

void copyToClipboard(const Piece& piece) {
    auto* data = new QMimeData;
    data->setData(kMimeType, writeNative(piece.map).bytes);
    QByteArray part;
    QDataStream out(&part, QIODevice::WriteOnly);
    out << QRect(piece.area.x, piece.area.y, piece.area.width, piece.area.height) << piece.addsGoals;
    data->setData(kPartMimeType, part);
    data->setText(QString::fromLatin1(writeTextMap(mapOf(piece)).bytes));
    QGuiApplication::clipboard()->setMimeData(data);
}

void copyGraphToClipboard(const Project& project) {
    QGuiApplication::clipboard()->setText(QString::fromUtf8(writeDot(project).bytes));
}

SourceFile clipboardText() {
    const QString text = QGuiApplication::clipboard()->text();
    if (text.trimmed().isEmpty()) {
        throw InputError(Text::tr("The clipboard holds no map."));
    }
    return {Text::tr("The clipboard"), text.toUtf8()};
}

Pasted readClipboard() {
    const QMimeData* data = QGuiApplication::clipboard()->mimeData();
    const SourceFile text = clipboardText();
    if (!data->hasFormat(kMimeType)) {
        const Loaded loaded = readPasted(text.path, data->text());
        return {{loaded.project}, loaded.remarks.join(u' ')};
    }
    Piece piece{readNative({text.path, data->data(kMimeType)}).project};
    QRect part;
    QDataStream in(data->data(kPartMimeType));
    in >> part >> piece.addsGoals;
    if (const CellRect area = piece.area.intersected({part.x(), part.y(), part.width(), part.height()});
        !area.empty()) {
        piece.area = area;
    }
    return {piece, {}};
}

} // namespace pathglass
