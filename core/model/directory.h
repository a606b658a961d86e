// From persistent ids to handles. An entry outlives its component; the handle then no longer resolves.
#pragma once

#include "core/base/ids.h"

#include <algorithm>
#include <span>
#include <vector>

namespace fl {

class Directory {
public:
    struct Entry {
        ObjectId id;
        Handle handle;
    };

    /// Quickest in order of id.
    void set(ObjectId id, Handle handle) {
        const auto place = std::ranges::lower_bound(entries_, id, {}, &Entry::id);
        if (place != entries_.end() && place->id == id) {
            place->handle = handle;
        } else {
            entries_.insert(place, {id, handle});
        }
    }

    [[nodiscard]] Handle find(ObjectId id) const {
        const auto place = std::ranges::lower_bound(entries_, id, {}, &Entry::id);
        return place != entries_.end() && place->id == id ? place->handle : Handle{};
    }

    /// The root comes first.
    [[nodiscard]] std::span<const Entry> componentsOf(ActorId actor) const {
        return std::ranges::equal_range(entries_, actor, {}, [](const Entry& entry) { return entry.id.actor; });
    }

private:
    std::vector<Entry> entries_;
};

} // namespace fl
