// A list whose copies share its items until one of them is edited, so that an asset is cheap to copy and to compare.
#pragma once

#include "core/base/shared_table.h"

#include <algorithm>
#include <memory>
#include <vector>

namespace fl {

template <class T>
class SharedVector {
public:
    SharedVector() = default;
    /// Only of a temporary, so that no expression copies a vector unseen.
    SharedVector(std::vector<T>&& items) // NOLINT(google-explicit-constructor): it stands for the vector
        : items_(std::make_shared<std::vector<T>>(std::move(items))) {}

    [[nodiscard]] std::size_t size() const { return items_ ? items_->size() : 0; }
    [[nodiscard]] bool empty() const { return size() == 0; }
    [[nodiscard]] const T* data() const { return items_ ? items_->data() : nullptr; }
    [[nodiscard]] const T* begin() const { return data(); }
    [[nodiscard]] const T* end() const { return data() + size(); }
    [[nodiscard]] const T& front() const { return items_->front(); }
    [[nodiscard]] const T& back() const { return items_->back(); }
    const T& operator[](std::size_t index) const { return (*items_)[index]; }
    [[nodiscard]] std::vector<T> copy() const { return {begin(), end()}; }

    /// The reference holds until this is next copied.
    [[nodiscard]] std::vector<T>& edit() {
        if (!items_ || !isSoleOwner(items_)) {
            items_ = std::make_shared<std::vector<T>>(copy());
        }
        return const_cast<std::vector<T>&>(*items_); // NOLINT(cppcoreguidelines-pro-type-const-cast): made above
    }

    /// For storing it once, however many share it. Null if it has never had an item.
    [[nodiscard]] std::shared_ptr<const std::vector<T>>& storage() { return items_; }

    bool operator==(const SharedVector& other) const {
        return items_ == other.items_ || std::ranges::equal(*this, other);
    }

private:
    std::shared_ptr<const std::vector<T>> items_;
};

} // namespace fl
