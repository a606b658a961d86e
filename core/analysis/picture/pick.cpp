#include "core/analysis/picture/pick.h"

#include <cmath>
#include <limits>

namespace fl {
namespace {

bool meetsBox(const Ray& ray, const Box& box, float limit) {
    float enter = 0;
    for (int axis = 0; axis < 3; ++axis) {
        // A flat mesh has a flat box, which rounding could let the ray slip past.
        const float reach = box.extent[axis] + 1e-3F;
        const float a = (box.center[axis] - reach - ray.origin[axis]) / ray.direction[axis];
        const float b = (box.center[axis] + reach - ray.origin[axis]) / ray.direction[axis];
        enter = std::fmax(enter, std::fmin(a, b));
        limit = std::fmin(limit, std::fmax(a, b));
    }
    return enter <= limit;
}

/// Solves origin + t * direction = a + u * (b - a) + v * (c - a) by Cramer's rule. Either side counts.
std::optional<float> meetTriangle(const Ray& ray, Vec3 a, Vec3 b, Vec3 c) {
    const Vec3 normal = glm::cross(b - a, c - a);
    const float facing = -glm::dot(ray.direction, normal);
    const Vec3 swept = glm::cross(ray.origin - a, ray.direction);
    const float u = glm::dot(c - a, swept) / facing;
    const float v = -glm::dot(b - a, swept) / facing;
    const float t = glm::dot(ray.origin - a, normal) / facing;
    return u >= 0 && v >= 0 && u + v <= 1 && t > 0 ? std::optional(t) : std::nullopt;
}

void meetMesh(const FrameState& state, const Ray& ray, const Mesh& mesh, const Affine& world, Hit candidate,
              Hit& nearest) {
    const std::vector<Vertex> vertices = posedVertices(state, candidate.component, mesh);
    const auto corner = [&](std::size_t i) { return world.point(vertices[mesh.indices[i]].position); };
    for (const Section& section : mesh.sections) {
        for (std::size_t i = section.firstIndex; i < section.firstIndex + section.indexCount; i += 3) {
            const auto distance = meetTriangle(ray, corner(i), corner(i + 1), corner(i + 2));
            if (distance && *distance < nearest.distance) {
                nearest = {candidate.component, *distance, candidate.instance};
            }
        }
    }
}

} // namespace

std::vector<Affine> skinningMatrices(const FrameState& state, std::uint32_t component) {
    std::vector<Affine> joints = state.jointsOf(component);
    if (joints.empty()) {
        return {};
    }
    const Skeleton& skeleton = state.assets()[state.assets()[state.render.proxies[component].mesh].skeleton];
    for (std::size_t joint = 0; joint < joints.size(); ++joint) {
        joints[joint] = joints[joint] * skeleton.inverseBind[joint];
    }
    return joints;
}

std::vector<Vertex> morphOffsets(const FrameState& state, std::uint32_t component, const Mesh& mesh) {
    std::vector<Vertex> offsets;
    const std::span curves =
        state.pose(component) != nullptr ? state.pose(component)->curves() : std::span<const float>();
    for (const Morph& morph : mesh.morphs) {
        const float weight = morph.curve < curves.size() ? curves[morph.curve] : 0;
        if (weight == 0) {
            continue;
        }
        offsets.resize(mesh.vertices.size());
        for (std::size_t vertex = 0; vertex < offsets.size(); ++vertex) {
            offsets[vertex].position += morph.offsets[vertex] * weight;
        }
        for (std::size_t vertex = 0; vertex < morph.normals.size(); ++vertex) {
            offsets[vertex].normal += morph.normals[vertex] * weight;
        }
    }
    return offsets;
}

Vertex posedVertex(const Mesh& mesh, std::size_t index, std::span<const Affine> joints, const Vertex& morphed) {
    const Vertex own{mesh.vertices[index].position + morphed.position, mesh.vertices[index].normal + morphed.normal};
    Vertex posed;
    const auto add = [&](const SkinWeights& skin) {
        for (int k = 0; k < 4; ++k) {
            posed.position += joints[skin.joints[k]].point(own.position) * skin.weights[k];
            posed.normal += joints[skin.joints[k]].vector(own.normal) * skin.weights[k];
        }
    };
    add(mesh.skin[index]);
    if (!mesh.moreSkin.empty()) {
        add(mesh.moreSkin[index]);
    }
    return posed;
}

Box drawnBounds(const FrameState& state, std::uint32_t component, const Mesh& mesh) {
    // The pose's alone may have been shrunk by boundsScale.
    const PoseRow* pose = mesh.skin.empty() ? nullptr : state.pose(component);
    return pose != nullptr ? merged(mesh.bounds, pose->localBounds) : mesh.bounds;
}

std::vector<Vertex> posedVertices(const FrameState& state, std::uint32_t component, const Mesh& mesh) {
    std::vector<Vertex> vertices = mesh.vertices.copy();
    const std::vector<Affine> joints = skinningMatrices(state, component);
    const std::vector<Vertex> offsets = morphOffsets(state, component, mesh);
    for (std::size_t i = 0; !joints.empty() && i < mesh.skin.size(); ++i) {
        vertices[i] = posedVertex(mesh, i, joints, offsets.empty() ? Vertex() : offsets[i]);
    }
    return vertices;
}

std::vector<Vertex> wavedVertices(const FrameState& state, const Piece& piece) {
    if (!piece.built.empty()) {
        return {piece.built.begin(), piece.built.end()};
    }
    const Mesh& mesh = state.assets()[piece.mesh];
    const WaveTerms terms = waveTermsAt(mesh.waves.value_or(Waves{0}), submittedTime(state));
    std::vector<Vertex> vertices(mesh.vertices.size());
    std::ranges::transform(mesh.vertices, vertices.begin(),
                           [&](const Vertex& rest) { return displacedByWaves(rest, piece.world, terms); });
    return vertices;
}

std::optional<Hit> pickPrimitive(const FrameState& state, const Ray& ray,
                                 const std::function<bool(std::uint32_t, std::uint32_t)>& accepts) {
    Hit nearest{noIndex, std::numeric_limits<float>::max()};
    for (std::uint32_t component = 0; component < state.game.components.size(); ++component) {
        const ProxyRow& proxy = state.render.proxies[component];
        const bool hasProxy = proxy.flags.has(ProxyFlag::Exists);
        const MeshId id = hasProxy ? proxy.mesh : state.game.components[component].mesh;
        const auto test = [&](const Affine& world, std::uint32_t instance) {
            const Mesh& mesh = state.assets()[id];
            if (meetsBox(ray, transformed(drawnBounds(state, component, mesh), world), nearest.distance) &&
                accepts(component, instance)) {
                meetMesh(state, ray, mesh, world, {component, 0, instance}, nearest);
            }
        };
        if (const InstanceSet* set = state.instancesOf(component)) {
            for (std::uint32_t instance = 0; instance < set->transforms.size(); ++instance) {
                test(proxy.world * set->transforms[instance], instance);
            }
        } else if (id != MeshId::None) {
            test(hasProxy ? proxy.world : state.game.components[component].world, noIndex);
        }
    }
    return nearest.component != noIndex ? std::optional(nearest) : std::nullopt;
}

} // namespace fl
