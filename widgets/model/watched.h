#pragma once

#include <QObject>

namespace pathglass {

class Notifier : public QObject {
    Q_OBJECT

signals:
    void changed();
};

/// A value that says when it changes.
template <typename Value> class Watched : public Notifier {
public:
    explicit Watched(Value value = {}) : value_(std::move(value)) {}

    const Value& operator*() const { return value_; }
    const Value* operator->() const { return &value_; }

    void set(Value value) {
        if (!(value == value_)) {
            value_ = std::move(value);
            emit changed();
        }
    }

    template <typename Change> void update(Change change) {
        Value value = value_;
        change(value);
        set(std::move(value));
    }

private:
    Value value_;
};

} // namespace pathglass
