#pragma once

#include "core/world/components/primitive_component.h"

namespace fl {

/// A mesh with waves, and a choice of who works them out.
class WaveSurfaceComponent : public PrimitiveComponent {
public:
    static void describeType(TypeBuilder<Component, WaveSurfaceComponent> type) {
        PrimitiveComponent::describeType(type);
        type.group(phrase("Waves"))
            .property(
                &WaveSurfaceComponent::vertices_,
                {.name = "vertices",
                 .help = phrase("Where its vertices come from: built every frame in memory from the heap; built "
                                "in the collector's pool; or left as they are, for a shader to move."),
                 .effect = PropertyEffect::RenderState,
                 .choices = {"heap", "pool", "shader"}},
                {.label = phrase("Vertex Source"), .captions = {phrase("Heap"), phrase("Pool"), phrase("Shader")}});
    }

protected:
    [[nodiscard]] std::unique_ptr<PrimitiveProxy> createProxy() const override {
        if (mesh() == MeshId::None) {
            return nullptr;
        }
        if (vertices_ == VertexSource::Shader) {
            return std::make_unique<StaticMeshProxy>();
        }
        auto proxy = std::make_unique<WaveSurfaceProxy>();
        proxy->usesPool = vertices_ == VertexSource::Pool;
        return proxy;
    }

private:
    enum class VertexSource : std::uint8_t { Heap, Pool, Shader };

    VertexSource vertices_ = VertexSource::Shader;
};

} // namespace fl
