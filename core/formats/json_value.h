#pragma once

#include "core/formats/source_file.h"

#include <QJsonArray>
#include <QJsonValue>

#include <memory>
#include <optional>

namespace pathglass {

/// A value in a JSON file that knows its place there. Asking for the wrong type or range fails with
/// the file, the line and the value's name. It refers to the SourceFile, which must outlive it.
class JsonValue {
public:
    static JsonValue parse(const SourceFile& file);

    /// A member of an object; it may be absent.
    JsonValue operator[](const QString& key) const;
    bool present() const { return !value_.isUndefined() && !value_.isNull(); }

    /// An absent array or object counts as empty.
    std::vector<JsonValue> elements() const;
    /// One of an array; it may be absent.
    JsonValue element(qsizetype index) const;
    QStringList keys() const;

    QString string() const;
    /// Empty if it is absent.
    QString optionalString() const { return present() ? string() : QString(); }
    bool boolean() const;
    double number() const;
    int integer(int least, int most) const;
    /// `[x, y]`
    Cell cell() const;

    /// `value["start"].ifPresent(&JsonValue::cell)`
    template <typename Result> std::optional<Result> ifPresent(Result (JsonValue::*read)() const) const {
        return present() ? std::optional((this->*read)()) : std::nullopt;
    }

    const QJsonValue& raw() const { return value_; }
    [[noreturn]] void fail(const QString& cause) const;

private:
    struct Place {
        std::shared_ptr<const Place> parent;
        QString key;
        qsizetype index = -1; ///< in an array, in place of a key
    };

    JsonValue(const SourceFile& file, QJsonValue value, std::shared_ptr<const Place> place);

    void expect(QJsonValue::Type type, const QString& wanted) const;

    const SourceFile* file_;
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

} // namespace pathglass
