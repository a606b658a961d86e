// From persistent ids to handles. An entry outlives its component; the handle then no longer resolves.
#pragma once

#include "core/base/ids.h"
#include "core/record/name_table.h"

#include <algorithm>
#include <span>
#include <vector>

namespace fl {

class Directory {
public:
    struct Entry {
        ObjectId id;
        Handle handle;
        NameId sourceName{};
        NameId name{};
    };

    /// Quickest in order of id.
    void set(const Entry& entry) {
        const auto place = std::ranges::lower_bound(entries_, entry.id, {}, &Entry::id);
        if (place != entries_.end() && place->id == entry.id) {
            *place = entry;
        } else {
            entries_.insert(place, entry);
        }
    }

    /// The last that had this index, or null. It looks at them all.
    [[nodiscard]] const Entry* lastAt(std::uint32_t index) const {
        const Entry* last = nullptr;
        for (const Entry& entry : entries_) {
            if (entry.handle.index == index && (last == nullptr || entry.handle > last->handle)) {
                last = &entry;
            }
        }
        return last;
    }

    [[nodiscard]] Handle find(ObjectId id) const {
        const auto place = std::ranges::lower_bound(entries_, id, {}, &Entry::id);
        return place != entries_.end() && place->id == id ? place->handle : Handle{};
    }

    /// The root comes first.
    [[nodiscard]] std::span<const Entry> componentsOf(ActorId actor) const {
        return std::ranges::equal_range(entries_, actor, {}, [](const Entry& entry) { return entry.id.actor; });
    }

    /// Of a placed actor, or of all of a rule's.
    [[nodiscard]] std::span<const Entry> componentsOfSource(std::uint32_t source) const {
        return std::ranges::equal_range(entries_, source, {}, [](const Entry& entry) { return entry.id.actor.source; });
    }

    /// In order of id.
    [[nodiscard]] const std::vector<Entry>& entries() const { return entries_; }

private:
    std::vector<Entry> entries_;
};

} // namespace fl
