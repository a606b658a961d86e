#include "core/analysis/picture/clip_preview.h"

#include "core/analysis/picture/pick.h"
#include "core/analysis/picture/piece_painter.h"
#include "core/analysis/picture/surface_colors.h"
#include "core/model/scene/scene_query.h"

namespace fl {
namespace {

template <class Visit>
void forEachPlacedObject(const Scene& scene, Visit visit) {
    for (const ActorDesc& actor : scene.actors) {
        for (std::uint32_t component = 0; component < actor.components.size(); ++component) {
            visit(ObjectId{{actor.id}, component});
        }
    }
}

MeshId meshOf(const Scene& scene, const Assets& assets, ObjectId object) {
    const std::optional<Value> value = authoredValue(scene, object, "mesh");
    const auto* name = value ? std::get_if<std::string>(&*value) : nullptr;
    return name != nullptr ? assets.meshNamed(*name) : MeshId::None;
}

float lightOn(const std::array<Vec3, 3>& corners, Vec3 toLight) {
    constexpr float ambient = 0.6F;
    constexpr float diffuse = 0.42F;
    const Vec3 normal = glm::cross(corners[1] - corners[0], corners[2] - corners[0]);
    return ambient + diffuse * glm::dot(normal, toLight) / std::max(glm::length(normal), 1e-20F);
}

} // namespace

ClipPreview::ClipPreview(const Scene& scene, std::shared_ptr<const Assets> assets, SkeletonId skeleton)
    : assets_(std::move(assets)), skeleton_(skeleton) {
    std::optional<ObjectId> character;
    forEachPlacedObject(scene, [&](ObjectId object) {
        const MeshId mesh = character ? MeshId::None : meshOf(scene, *assets_, object);
        if (mesh != MeshId::None && (*assets_)[mesh].skeleton == skeleton &&
            authoredValue(scene, object, "followParentPose") != Value(true)) {
            character = object;
        }
    });
    if (character) {
        const Transform world = toTransform(authoredWorld(scene, *character));
        // Its own turn about Y is left out, so that the preview begins in front of it.
        const Vec3 degrees = toEulerDegrees(world.rotation);
        upright_ = toAffine({Vec3(0), fromEulerDegrees({degrees.x, 0, degrees.z}), world.scale});
        addParts(scene, *character);
    }
    for (std::uint32_t mesh = 0; !character && mesh < assets_->meshes.size(); ++mesh) {
        if (assets_->meshes[mesh].skeleton == skeleton) {
            parts_.push_back({MeshId{mesh}});
        }
    }

    const Skeleton& bones = (*assets_)[skeleton];
    std::vector<Affine> rest;
    std::vector<Vertex> points;
    for (std::size_t joint = 0; joint < bones.parents.size(); ++joint) {
        const Affine parent = bones.parents[joint] != noIndex ? rest[bones.parents[joint]] : Affine();
        rest.push_back(parent * toAffine(bones.rest.joint(joint)));
        points.push_back({upright_.point(rest.back().position())});
    }
    for (const Part& part : parts_) {
        std::ranges::copy(verticesOf(part, rest), std::back_inserter(points));
    }
    bounds_ = points.empty() ? Box() : boxAround(points, &Vertex::position);
}

void ClipPreview::addParts(const Scene& scene, ObjectId character) {
    forEachPlacedObject(scene, [&](ObjectId object) {
        Part part;
        std::string bone;
        std::optional link = object;
        for (; link && link != character; link = parentOf(scene, *link)) {
            part.local = toAffine(authoredTransform(scene, *link)) * part.local;
            bone = boneOf(scene, *link);
        }
        part.mesh = link ? meshOf(scene, *assets_, object) : MeshId::None;
        if (part.mesh == MeshId::None || authoredValue(scene, object, "visible") == Value(false)) {
            return;
        }
        part.joint = bone.empty() ? noIndex : (*assets_)[skeleton_].jointNamed(bone);
        if (const Mesh& mesh = (*assets_)[part.mesh]; mesh.skin.empty() || mesh.skeleton == skeleton_) {
            parts_.push_back(part);
        }
    });
}

std::vector<Vertex> ClipPreview::verticesOf(const Part& part, std::span<const Affine> joints) const {
    const Mesh& mesh = (*assets_)[part.mesh];
    std::vector<Affine> skinning;
    for (std::size_t joint = 0; !mesh.skin.empty() && joint < joints.size(); ++joint) {
        skinning.push_back(joints[joint] * (*assets_)[skeleton_].inverseBind[joint]);
    }
    const Affine world = upright_ * (part.joint != noIndex ? joints[part.joint] : Affine()) * part.local;
    std::vector<Vertex> vertices(mesh.vertices.size());
    for (std::size_t index = 0; index < vertices.size(); ++index) {
        const Vertex posed = skinning.empty() ? mesh.vertices[index] : posedVertex(mesh, index, skinning);
        vertices[index].position = world.point(posed.position);
    }
    return vertices;
}

ShadedPicture ClipPreview::draw(std::span<const Affine> joints, const Lens& lens, PictureSize size,
                                std::uint32_t background) const {
    DepthBuffer buffer;
    buffer.beginPicture(lens, size.width, size.height);
    SurfaceColors colors(buffer.projection());
    const Vec3 toLight = glm::normalize(axisY - lens.axes()[2] + lens.axes()[0] / 2.0F);
    for (const Part& part : parts_) {
        const Mesh& mesh = (*assets_)[part.mesh];
        const std::vector<Vertex> vertices = verticesOf(part, joints);
        buffer.setVertices(vertices, Affine());
        for (const Section& section : mesh.sections) {
            for (std::uint32_t first = 0; first + 3 <= section.indexCount; first += 3) {
                const std::span corners = std::span(mesh.indices).subspan(section.firstIndex + first, 3);
                SurfaceColors::Triangle triangle{.material = &(*assets_)[section.material]};
                for (std::size_t corner = 0; corner < corners.size(); ++corner) {
                    triangle.corners[corner] = vertices[corners[corner]].position;
                    triangle.paints[corner] = mesh.paint.empty() ? Paint() : mesh.paint[corners[corner]];
                }
                triangle.light = lightOn(triangle.corners, toLight);
                buffer.drawTriangles(corners, colors.idOf(triangle), true);
            }
        }
    }
    ShadedPicture picture{size};
    forEachPixel({0, 0, size.width - 1, size.height - 1}, [&](int x, int y) {
        const std::uint32_t id = buffer.idAt(x, y);
        picture.pixels.push_back(buffer.levels()[0].at(x, y) > 0 ? packColor(Vec3(colors.colorAt(id, x, y)))
                                                                 : background);
    });
    return picture;
}

} // namespace fl
