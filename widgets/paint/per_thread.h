#pragma once

#include <QThreadStorage>

#include <algorithm>
#include <list>

namespace pathglass {

/// This thread's own value, one for each type: the window and an export may paint at once. MinGW frees a thread_local
/// before it runs the destructor, so Qt keeps it.
template <typename Value> Value& perThread() {
    static QThreadStorage<Value*> storage;
    if (!storage.hasLocalData()) {
        storage.setLocalData(new Value());
    }
    return *storage.localData();
}

/// What `make` gives, which must follow from the key. Each thread keeps, for each place that calls this, the answers to
/// the last `Count` keys, except those that say that they have `expired()`.
template <std::size_t Count = 1, typename Key, typename Make> auto& remembered(Key key, Make make) {
    struct Answer {
        Key key;
        decltype(make()) value;
    };
    auto& answers = perThread<std::list<Answer>>();
    if constexpr (requires { key.expired(); }) {
        answers.remove_if([](const Answer& old) { return old.key.expired(); });
    }
    if (const auto known = std::ranges::find(answers, key, &Answer::key); known != answers.end()) {
        answers.splice(answers.begin(), answers, known);
    } else {
        answers.push_front({std::move(key), make()});
    }
    if (answers.size() > Count) {
        answers.pop_back();
    }
    return answers.front().value;
}

} // namespace pathglass
