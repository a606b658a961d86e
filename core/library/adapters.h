// The core's components, proxies and nodes that stand for a user's. They let the core change while the installed header
// stays as it is.
#pragma once

#include <framelens/framelens.h>

namespace fl {
struct TypeRegistry;
}

namespace framelens {

class Adapters {
public:
    /// The built-in types and the user's. It throws Error if a name is taken.
    [[nodiscard]] static std::shared_ptr<const fl::TypeRegistry> registryWith(const Types& types);
};

} // namespace framelens
