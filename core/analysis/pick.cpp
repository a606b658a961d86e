#include "core/analysis/pick.h"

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

std::vector<Vec3> worldVertices(const FrameState& state, std::uint32_t component) {
    const ProxyRow& proxy = state.render.proxies[component];
    const Mesh& mesh = state.assets()[proxy.mesh];
    const std::vector<Affine> joints = skinningMatrices(state, component);
    std::vector<Vec3> points;
    points.reserve(mesh.vertices.size());
    for (std::size_t i = 0; i < mesh.vertices.size(); ++i) {
        Vec3 point = joints.empty() ? mesh.vertices[i].position : Vec3(0);
        for (int k = 0; k < 4 && !joints.empty(); ++k) {
            point += joints[mesh.skin[i].joints[k]].point(mesh.vertices[i].position) * mesh.skin[i].weights[k];
        }
        points.push_back(proxy.world.point(point));
    }
    return points;
}

} // namespace

std::vector<Affine> skinningMatrices(const FrameState& state, std::uint32_t component) {
    const MeshId mesh = state.render.proxies[component].mesh;
    const Blob& pose = state.render.poses[component];
    if (!pose.data || mesh == MeshId::None || state.assets()[mesh].skeleton == SkeletonId::None) {
        return {};
    }
    const Skeleton& skeleton = state.assets()[state.assets()[mesh].skeleton];
    std::vector<Affine> joints(skeleton.inverseBind.size());
    unpackPose(pose.bytes(), joints);
    for (std::size_t joint = 0; joint < joints.size(); ++joint) {
        joints[joint] = joints[joint] * skeleton.inverseBind[joint];
    }
    return joints;
}

std::optional<Hit> pickProxy(const FrameState& state, const Ray& ray,
                             const std::function<bool(std::uint32_t)>& accepts) {
    Hit nearest{noIndex, std::numeric_limits<float>::max()};
    for (std::uint32_t component = 0; component < state.render.proxies.size(); ++component) {
        const ProxyRow& proxy = state.render.proxies[component];
        if (proxy.mesh == MeshId::None) {
            continue;
        }
        const Mesh& mesh = state.assets()[proxy.mesh];
        if (!meetsBox(ray, transformed(mesh.bounds, proxy.world), nearest.distance) || !accepts(component)) {
            continue;
        }
        const std::vector<Vec3> points = worldVertices(state, component);
        for (std::size_t i = 0; i < mesh.indices.size(); i += 3) {
            const auto distance =
                meetTriangle(ray, points[mesh.indices[i]], points[mesh.indices[i + 1]], points[mesh.indices[i + 2]]);
            if (distance && *distance < nearest.distance) {
                nearest = {component, *distance};
            }
        }
    }
    return nearest.component != noIndex ? std::optional(nearest) : std::nullopt;
}

} // namespace fl
