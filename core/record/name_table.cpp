#include "core/record/name_table.h"

#include "core/base/ids.h"

namespace fl {

NameTable::NameTable() {
    intern("");
}

NameId NameTable::intern(std::string_view name) {
    const std::scoped_lock lock(mutex_);
    if (const auto found = ids_.find(name); found != ids_.end()) {
        return found->second;
    }
    const auto id = static_cast<NameId>(names_.size());
    ids_.emplace(names_.emplace_back(name), id);
    return id;
}

const std::string& NameTable::operator[](NameId id) const {
    const std::scoped_lock lock(mutex_);
    return names_[raw(id)];
}

std::size_t NameTable::size() const {
    const std::scoped_lock lock(mutex_);
    return names_.size();
}

} // namespace fl
