#pragma once

#include "core/formats/source_file.h"
#include "core/load/value_rules.h"

#include <QJsonArray>
#include <QJsonObject>
#include <QJsonValue>

#include <functional>
#include <memory>
#include <optional>

namespace pathglass {

/// In one file. Each takes over 100 bytes once it is parsed, however few it took in the file.
constexpr qsizetype kMostJsonContainers = 10'000'000;

/// A value in a JSON file that knows its place there. Asking for the wrong type or range fails with
/// the file, the line and the value's name. It refers to the SourceFile, which must outlive it.
class JsonValue {
public:
    static JsonValue parse(const SourceFile& file);

    /// A member of an object; it may be absent.
    JsonValue operator[](const QString& key) const;
    bool present() const { return !value_.isUndefined() && !value_.isNull(); }

    /// Of a list; 0 for anything else.
    qsizetype size() const { return value_.toArray().size(); }
    /// An absent array or object counts as empty.
    std::vector<JsonValue> elements() const;
    /// The same without holding them all, for a list that may have millions.
    void forEachElement(const std::function<void(const JsonValue&)>& read) const;
    /// One of an array; it may be absent.
    JsonValue element(qsizetype index) const;
    QStringList keys() const;

    QString string() const;
    /// Empty if it is absent.
    QString optionalString() const { return present() ? string() : QString(); }
    bool boolean() const;
    double number() const;
    int integer(int least, int most) const;
    /// The place of this text among the names.
    int placeAmong(const QStringList& names) const;
    /// `[x, y]`
    Cell cell() const;

    /// `value["start"].ifPresent(&JsonValue::cell)`
    template <typename Result> std::optional<Result> ifPresent(Result (JsonValue::*read)() const) const {
        return present() ? std::optional((this->*read)()) : std::nullopt;
    }

    /// Reads a part that the file can do without, if it is present. A damaged one is left out, and damage() says so.
    void salvage(const std::function<void(const JsonValue&)>& read) const;
    /// The same for each element of a list. Once the file has proved to be mostly damage, a damaged element takes the
    /// rest of its list with it.
    void salvageEach(const std::function<void(const JsonValue&)>& read) const;
    /// What has been left out of the whole file so far, in sentences.
    QStringList damage() const;

    const QJsonValue& raw() const { return value_; }
    [[noreturn]] void fail(const QString& cause) const;

private:
    struct Place {
        std::shared_ptr<const Place> parent;
        QString key;
        qsizetype index = -1; ///< in an array, in place of a key
    };

    /// What the values of one file share.
    struct Reading {
        const SourceFile& file;
        QStringList damage{};
        qsizetype damagedParts = 0;
        int salvaging = 0;
    };

    JsonValue(std::shared_ptr<Reading> reading, QJsonValue value, std::shared_ptr<const Place> place);

    /// Returns whether it was whole.
    bool salvaged(const std::function<void(const JsonValue&)>& read) const;
    void expect(QJsonValue::Type type) const;

    std::shared_ptr<Reading> reading_;
    QJsonValue value_;
    std::shared_ptr<const Place> place_;
};

inline QJsonArray toJson(Cell cell) { return {cell.x, cell.y}; }

template <typename Items, typename Convert> QJsonArray arrayOf(const Items& items, Convert convert) {
    QJsonArray array;
    for (const auto& item : items) {
        array.append(convert(item));
    }
    return array;
}

/// Of anything that toJson() takes.
template <typename Items> QJsonArray listOf(const Items& items) {
    return arrayOf(items, [](const auto& item) { return toJson(item); });
}

/// The object without those members that are null or empty, or that are the same in `usual`.
QJsonObject withoutDefaults(QJsonObject object, const QJsonObject& usual = {});
/// Null if there is none.
QJsonValue toJson(std::optional<Cell> cell);

} // namespace pathglass
