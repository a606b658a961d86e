// The component, proxy and node types that an engine knows. Ours register in the same way as a user's.
#pragma once

#include "core/anim/anim_class.h"
#include "core/render/primitive_proxy.h"
#include "core/world/component.h"

namespace fl {

struct TypeRegistry {
    TypeList<Component> components;
    TypeList<PrimitiveProxy> proxies;
    TypeList<AnimNode> nodes;
    TypeList<AnimClass> animClasses;

    [[nodiscard]] TypeCatalog catalog() const {
        return {components.descriptions(), proxies.descriptions(), nodes.descriptions(), animClasses.descriptions()};
    }
};

/// A new registry with FrameLens's own types, to which more may be added.
[[nodiscard]] std::shared_ptr<TypeRegistry> builtInTypes();

} // namespace fl
