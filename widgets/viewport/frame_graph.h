// The viewport's Qt3D frame graph and materials: a shadow map, then opaque, translucent and overlay passes.
#pragma once

#include "widgets/viewport/picture.h"

#include <Qt3DCore/QEntity>
#include <Qt3DRender/QTechniqueFilter>
#include <Qt3DRender/QMaterial>
#include <Qt3DRender/QParameter>
#include <Qt3DRender/QTexture>

class QWindow;

namespace fl {

class FrameGraph {
public:
    /// Everything that it makes belongs to `root`.
    FrameGraph(Qt3DCore::QEntity* root, QWindow* surface);

    /// Sets the camera, the light and the poses.
    void prepare(const Picture& picture);

    [[nodiscard]] Qt3DRender::QMaterial* materialFor(const DrawKey& key);
    [[nodiscard]] Qt3DRender::QMaterial* makeOverlayMaterial(bool onTop) const;

private:
    Qt3DRender::QFrameGraphNode* addPass(Qt3DRender::QFrameGraphNode* parent, const char* name) const;
    void addShadowPass(Qt3DRender::QFrameGraphNode* parent);
    void set(const char* name, const QVariant& value);
    void uploadPoses(std::span<const Affine> joints);

    Qt3DCore::QEntity* root_;
    Qt3DRender::QTechniqueFilter* uniforms_ = nullptr;
    Qt3DRender::QTexture2D* poses_;
    std::map<std::string, Qt3DRender::QParameter*> parameters_;
    std::map<std::tuple<bool, bool, bool>, Qt3DRender::QMaterial*> materials_;
};

} // namespace fl
