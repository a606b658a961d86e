// A character at one moment of a clip, drawn in software. It needs no engine, and no character that plays the clip.
#pragma once

#include "core/analysis/picture/shaded_picture.h"
#include "core/model/scene/scene.h"

namespace fl {

class ClipPreview {
public:
    /// It shows the meshes of the scene's first character that has the skeleton, or failing that, all that have it.
    ClipPreview(const Scene& scene, std::shared_ptr<const Assets> assets, SkeletonId skeleton);

    /// Holds its rest pose.
    [[nodiscard]] const Box& bounds() const { return bounds_; }
    /// `joints` are in component space.
    [[nodiscard]] ShadedPicture draw(std::span<const Affine> joints, const Lens& lens, PictureSize size,
                                     std::uint32_t background) const;

private:
    struct Part {
        MeshId mesh = MeshId::None;
        std::uint32_t joint = noIndex; ///< That a rigid one hangs from.
        Affine local;
    };

    void addParts(const Scene& scene, ObjectId character);
    [[nodiscard]] std::vector<Vertex> verticesOf(const Part& part, std::span<const Affine> joints) const;

    std::shared_ptr<const Assets> assets_;
    SkeletonId skeleton_;
    Affine upright_;
    std::vector<Part> parts_;
    Box bounds_;
};

} // namespace fl
