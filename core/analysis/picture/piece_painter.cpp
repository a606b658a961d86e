#include "core/analysis/picture/piece_painter.h"

#include "core/analysis/picture/pick.h"
#include "core/analysis/picture/surface_colors.h"

namespace fl {
namespace {

/// Not 255, so that white is not noIndex where colours serve as ids.
constexpr float brightestChannel = 254;

} // namespace

std::uint32_t packColor(Vec3 color) {
    const glm::uvec3 bytes(glm::clamp(color, 0.0F, 1.0F) * brightestChannel + 0.5F);
    return 0xFF000000 | bytes.r << 16 | bytes.g << 8 | bytes.b;
}

Vec3 unpackColor(std::uint32_t color) {
    return Vec3(color >> 16 & 0xFF, color >> 8 & 0xFF, color & 0xFF) / brightestChannel;
}

bool looksDifferent(std::uint32_t color, std::uint32_t other) {
    constexpr float leastVisibleChange = 8.0F / 255;
    const Vec3 apart = glm::abs(unpackColor(color) - unpackColor(other));
    return std::max({apart.r, apart.g, apart.b}) >= leastVisibleChange;
}

void PiecePainter::draw(const Piece& piece, std::uint32_t id) {
    drawPart(piece, prepare(piece), id);
}

void PiecePainter::shade(const Piece& piece, SurfaceColors& colors) {
    const Material& material = state_.assets()[piece.range.material];
    const std::span<const Paint> paint = state_.assets()[piece.mesh].paint;
    const Vec3 toLight = glm::normalize(Vec3(0.42F, 0.78F, 0.52F)) * (piece.world.determinant() < 0 ? -1.0F : 1.0F);
    for (std::span indices = prepare(piece); indices.size() >= 3; indices = indices.subspan(3)) {
        const auto side = [&](std::size_t corner) {
            return piece.world.vector(vertices_[indices[corner]].position - vertices_[indices[0]].position);
        };
        const Vec3 normal = glm::cross(side(1), side(2));
        const float facing = glm::dot(normal, toLight) / std::max(glm::length(normal), 1e-20F);
        constexpr float ambient = 0.76F;
        constexpr float diffuse = 0.3F;
        const float light = ambient + diffuse * facing;
        if (paint.empty()) {
            drawPart(piece, indices.first(3), packColor(material.color * light));
            continue;
        }
        SurfaceColors::Triangle triangle{.material = &material, .light = light};
        for (std::size_t corner = 0; corner < triangle.corners.size(); ++corner) {
            triangle.corners[corner] = piece.world.point(vertices_[indices[corner]].position);
            triangle.paints[corner] = paint[indices[corner]];
        }
        drawPart(piece, indices.first(3), colors.idOf(triangle));
    }
}

void PiecePainter::drawPart(const Piece& piece, std::span<const std::uint32_t> indices, std::uint32_t id) {
    const bool isTwoSided = piece.range.material != MaterialId::None && state_.assets()[piece.range.material].twoSided;
    if (piece.cluster != nullptr) {
        // It uses few of its mesh's vertices, so they are not all projected.
        buffer_.drawSmall({state_.assets()[piece.mesh].vertices, indices, piece.world, id, isTwoSided, 0});
    } else {
        buffer_.drawTriangles(indices, id, isTwoSided);
    }
}

std::span<const std::uint32_t> PiecePainter::prepare(const Piece& piece) {
    const Mesh& mesh = state_.assets()[piece.mesh];
    if (piece.cluster != nullptr) {
        vertices_ = mesh.vertices;
        prepared_ = {noIndex, noIndex};
    } else if (const std::pair key(piece.primitive, piece.instance); std::exchange(prepared_, key) != key) {
        vertices_ = mesh.vertices;
        if (state_.render.poses[piece.primitive].data || piece.depthBias != 0 || mesh.waves) {
            changed_ = mesh.waves ? wavedVertices(state_, piece) : posedVertices(state_, piece.primitive, mesh);
            const Affine toLocal = inverse(piece.world);
            for (std::size_t i = 0; piece.depthBias != 0 && i < changed_.size(); ++i) {
                const Vec3 toEye = lens_.towardsEye(piece.world.point(changed_[i].position));
                changed_[i].position += toLocal.vector(toEye * (piece.depthBias / std::max(glm::length(toEye), 1e-3F)));
            }
            vertices_ = changed_;
        }
        buffer_.setVertices(vertices_, piece.world);
    }
    return piece.indices(state_.assets());
}

const Lens& lensOfPicture(const DrawnView& drawn) {
    const View& view = drawn.visibility->view;
    return view.unfrozen ? *view.unfrozen : view.lens;
}

std::vector<Piece> piecesOnScreen(const FrameState& state, const DrawnView& drawn) {
    std::vector<Piece> pieces;
    if (drawn.clusters != nullptr) {
        // A culled one stays, with no triangles, so that an instance does not seem to pop as its clusters come out.
        forEachClusterPiece(state, drawn.clusters->cut, [&](const Piece& piece) {
            pieces.push_back(piece);
            if (!piece.cluster->isDrawn()) {
                pieces.back().range.indexCount = 0;
            }
        });
    }
    for (const Pass pass : {Pass::Base, Pass::Translucency}) {
        forEachPiece(state, drawn, pass, noIndex, [&](const Piece& piece) { pieces.push_back(piece); });
    }
    return pieces;
}

} // namespace fl
