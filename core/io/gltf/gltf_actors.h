// The actors that a glTF file's nodes become.
#pragma once

#include "core/io/gltf/gltf_parts.h"

namespace fl {

/// Fills in the actors, the graphs and the bounds of a model that has its assets.
void addGltfActors(GltfParts& parts, const ImportDesc& import, const TypeCatalog& types, ImportedModel& model);

} // namespace fl
