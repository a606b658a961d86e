#pragma once

namespace fl {

/// A base for scopes, and for objects whose address others keep: they can be neither copied nor moved.
class Pinned {
public:
    Pinned(const Pinned&) = delete;
    Pinned& operator=(const Pinned&) = delete;

protected:
    Pinned() = default;
    ~Pinned() = default;
};

} // namespace fl
