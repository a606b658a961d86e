// Finds an item of a long list by its name, without looking through the list.
//
// It stands beside the list, and needs no word of changes to it: it checks each answer against the list, and renews
// itself when it proves stale. Only a name that is absent costs a search. Any number of threads may use one.
#pragma once

#include "core/base/ids.h"

#include <algorithm>
#include <functional>
#include <mutex>
#include <string_view>
#include <unordered_map>

namespace fl {

class NameIndex {
public:
    NameIndex() = default;
    ~NameIndex() = default;
    // It is no part of the value of what holds it.
    NameIndex(const NameIndex& /*other*/) noexcept {}
    NameIndex& operator=(const NameIndex& /*other*/) noexcept { return *this; } // NOLINT(cert-oop54-cpp): takes nothing
    bool operator==(const NameIndex& /*other*/) const { return true; }

    /// The position of the item whose `nameOf` is `name`, or noIndex. No item is called "".
    template <class Items, class NameOf>
    [[nodiscard]] std::uint32_t find(const Items& items, std::string_view name, NameOf nameOf) const {
        const auto search = [&] {
            const auto found = std::ranges::find(items, name, nameOf);
            return found != items.end() ? static_cast<std::uint32_t>(found - items.begin()) : noIndex;
        };
        constexpr std::size_t mostWorthSearching = 32;
        if (name.empty()) {
            return noIndex;
        }
        if (items.size() <= mostWorthSearching) {
            return search();
        }
        const std::hash<std::string_view> hash;
        const std::scoped_lock lock(mutex_);
        if (const auto known = places_.find(hash(name)); known != places_.end() && known->second < items.size() &&
                                                         std::invoke(nameOf, items[known->second]) == name) {
            return known->second;
        }
        const std::uint32_t found = search();
        if (found != noIndex) {
            places_.clear();
            for (std::uint32_t place = 0; place < items.size(); ++place) {
                places_.try_emplace(hash(std::invoke(nameOf, items[place])), place);
            }
        }
        return found;
    }

private:
    mutable std::mutex mutex_;
    mutable std::unordered_map<std::size_t, std::uint32_t> places_; ///< By the hash of a name.
};

} // namespace fl
