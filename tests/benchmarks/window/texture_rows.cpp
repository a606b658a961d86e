// The viewport's part of the row that measures growth.
#include "tests/benchmarks/rows.h"
#include "widgets/viewport/picture/texture_layers.h"

#include <stdexcept>

namespace fl::bench {

void prepareTextures(const Assets& assets) {
    if (prepareTextureLayers(assets).texels.size() != assets.materials.size()) {
        throw std::runtime_error("A texture has no layer.");
    }
}

} // namespace fl::bench
