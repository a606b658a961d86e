#include "widgets/viewport/picture/picture_renderer.h"

#include "widgets/viewport/picture/frame_graph.h"
#include "widgets/viewport/picture/placer.h"
#include "widgets/viewport/picture/texture_layers.h"

#include <QOpenGLContext>
#include <QWindow>
#include <Qt3DCore/QAspectEngine>
#include <Qt3DCore/QAttribute>
#include <Qt3DCore/QBuffer>
#include <Qt3DCore/QGeometry>
#include <Qt3DRender/QGeometryRenderer>
#include <Qt3DRender/QRenderAspect>

#include <ranges>

namespace fl {
namespace {

using Qt3DCore::QAttribute;

template <class T>
QByteArray bytesOf(std::span<const T> items) {
    return {reinterpret_cast<const char*>(items.data()), static_cast<qsizetype>(items.size_bytes())};
}

template <class Items>
Qt3DCore::QBuffer* makeBuffer(Qt3DCore::QNode* owner, const Items& items) {
    auto* buffer = new Qt3DCore::QBuffer(owner);
    buffer->setData(bytesOf<std::ranges::range_value_t<Items>>(items));
    return buffer;
}

/// Null for no weights.
Qt3DCore::QBuffer* makeSkinBuffer(Qt3DCore::QNode* owner, std::span<const SkinWeights> skin) {
    std::vector<std::array<Vec4, 2>> floats;
    floats.reserve(skin.size());
    for (const auto& [joints, weights] : skin) {
        floats.push_back({Vec4(joints[0], joints[1], joints[2], joints[3]), weights});
    }
    return floats.empty() ? nullptr : makeBuffer(owner, floats);
}

struct AttributeField {
    const char* name;
    unsigned floats;
};

/// The buffer's items are these fields, one after another.
void addAttributes(Qt3DCore::QGeometry* geometry, Qt3DCore::QBuffer* buffer,
                   std::initializer_list<AttributeField> fields, bool perInstance = false) {
    constexpr unsigned floatBytes = sizeof(float);
    unsigned stride = 0;
    for (const AttributeField& field : fields) {
        stride += field.floats * floatBytes;
    }
    unsigned offset = 0;
    for (const AttributeField& field : fields) {
        auto* attribute =
            new QAttribute(buffer, QString::fromLatin1(field.name), QAttribute::Float, field.floats, 1, offset, stride);
        attribute->setDivisor(perInstance ? 1 : 0);
        geometry->addAttribute(attribute);
        offset += field.floats * floatBytes;
    }
}

void addPlacedAttributes(Qt3DCore::QGeometry* geometry, Qt3DCore::QBuffer* buffer) {
    addAttributes(geometry, buffer,
                  {{"vertexPosition", 3},
                   {"meshNormal", 3},
                   {"paintUv", 2},
                   {"paintColor", 4},
                   {"instanceColor", 4},
                   {"instanceData", 4},
                   {"instanceSurface", 4}});
}

Vertex posedIn(const Picture& picture, const Instance& instance, const Mesh& mesh, std::uint32_t vertex) {
    const auto first = static_cast<std::size_t>(instance.firstPoseTexel) / texelsPerJoint;
    const float firstOffset = picture.joints[first - 1].rows[0].x;
    const auto offsetAt = [&](std::size_t place) {
        const std::size_t texel = static_cast<std::size_t>(firstOffset) + 2 * std::size_t{vertex} + place;
        return Vec3(picture.joints[texel / texelsPerJoint].rows[texel % texelsPerJoint]);
    };
    const Vertex morphed = firstOffset < 0 ? Vertex() : Vertex{offsetAt(0), offsetAt(1)};
    return posedVertex(mesh, vertex, std::span(picture.joints).subspan(first), morphed);
}

/// Qt3D cannot keep draws in a given order, so the translucent ones become one list of triangles.
std::vector<PlacedVertex> placeTranslucent(const Picture& picture, const Assets& assets) {
    std::vector<PlacedVertex> placed;
    for (std::size_t place = 0; place < picture.translucent.size(); ++place) {
        const auto& [key, instance] = picture.translucent[place];
        const Mesh& mesh = assets[key.mesh];
        const auto displacedByWaves = picture.translucentWaves.find(place);
        const std::span<const Vertex> vertices = displacedByWaves != picture.translucentWaves.end()
                                                     ? std::span(displacedByWaves->second)
                                                     : std::span(mesh.vertices);
        const Affine toLocal = inverse(instance.world);
        // Of a two-sided mesh the back faces come first, which is right for a convex one.
        for (std::uint32_t step = key.twoSided ? 0 : key.indexCount; step < 2 * key.indexCount; ++step) {
            const bool isBack = step < key.indexCount;
            const std::uint32_t i = step % key.indexCount;
            const std::uint32_t index =
                mesh.indices[key.firstIndex + (key.mirrored != isBack ? reversedWinding(i) : i)];
            PlacedVertex& added = placed.emplace_back(
                PlacedVertex::of(key.skinned ? posedIn(picture, instance, mesh, index) : vertices[index],
                                 key.painted ? &mesh.paint[index] : nullptr, instance, toLocal));
            if (isBack) {
                added.vertex.normal *= -1.0F;
            }
            added.surface.y = 0; // No alpha cutoff.
        }
    }
    return placed;
}

} // namespace

/// One entity, and the buffer that changes from picture to picture.
struct DrawEntity {
    Qt3DRender::QGeometryRenderer* renderer = nullptr;
    Qt3DCore::QGeometry* geometry = nullptr;
    Qt3DCore::QBuffer* dynamicBuffer = nullptr;

    DrawEntity(Qt3DCore::QEntity* parent, Qt3DRender::QMaterial* material) {
        auto* entity = new Qt3DCore::QEntity(parent);
        renderer = new Qt3DRender::QGeometryRenderer(entity);
        geometry = new Qt3DCore::QGeometry(renderer);
        dynamicBuffer = new Qt3DCore::QBuffer(geometry);
        dynamicBuffer->setUsage(Qt3DCore::QBuffer::DynamicDraw);
        renderer->setGeometry(geometry);
        entity->addComponent(renderer);
        entity->addComponent(material);
    }

    template <class T>
    void setTriangles(std::span<const T> vertices) const {
        dynamicBuffer->setData(bytesOf(vertices));
        renderer->setVertexCount(static_cast<int>(vertices.size()));
        renderer->setInstanceCount(vertices.empty() ? 0 : 1);
    }
};

class PictureRenderer::Scene3D {
public:
    Scene3D(QWindow& window, std::shared_ptr<const Assets> assets)
        : root_(new Qt3DCore::QEntity), graph_(root_, &window, *assets), assets_(std::move(assets)),
          translucent_(root_, graph_.makeTranslucentMaterial()) {
        addPlacedAttributes(translucent_.geometry, translucent_.dynamicBuffer);
        for (const bool onTop : {false, true}) {
            const DrawEntity& overlay = overlays_.emplace_back(root_, graph_.makeOverlayMaterial(onTop));
            addAttributes(overlay.geometry, overlay.dynamicBuffer, {{"vertexPosition", 3}, {"overlayColor", 4}});
        }
        const DrawEntity resolve(root_, graph_.makeResolveMaterial());
        addAttributes(resolve.geometry,
                      makeBuffer(resolve.geometry, std::vector<Vec3>{{-1, -1, 0}, {3, -1, 0}, {-1, 3, 0}}),
                      {{"vertexPosition", 3}});
        resolve.renderer->setVertexCount(3);
        engine_.setRunMode(Qt3DCore::QAspectEngine::Manual);
        engine_.registerAspect(new Qt3DRender::QRenderAspect);
        engine_.setRootEntity(Qt3DCore::QEntityPtr(root_));
    }

    /// False if they differ in a texture or a mesh that Qt3D has been given. Most edits change neither.
    bool adopt(const std::shared_ptr<const Assets>& assets) {
        if (assets == assets_) {
            return true;
        }
        const auto lookAlike = [](const Material* a, const Material* b) {
            return a->texture == b->texture && a->sharpTexels == b->sharpTexels;
        };
        const auto isKept = [&](MeshId id) {
            if (raw(id) >= assets->meshes.size()) {
                return false;
            }
            const auto buffersOf = [](const Mesh& mesh) {
                return std::tie(mesh.vertices, mesh.skin, mesh.moreSkin, mesh.indices, mesh.paint, mesh.bounds);
            };
            return buffersOf((*assets)[id]) == buffersOf((*assets_)[id]);
        };
        if (!std::ranges::equal(texturedMaterialsOf(*assets), texturedMaterialsOf(*assets_), lookAlike) ||
            !std::ranges::all_of(meshes_ | std::views::keys, isKept)) {
            return false;
        }
        assets_ = assets;
        return true;
    }

    bool draw(const Picture& picture) {
        const std::size_t known = entityCount();
        const bool targetsChanged = graph_.prepare(picture);
        drawInstances(picture);
        drawPlaced(picture.placed, placed_);
        translucent_.setTriangles<PlacedVertex>(placeTranslucent(picture, *assets_));
        overlays_[0].setTriangles(picture.inScene.vertices());
        overlays_[1].setTriangles(picture.onTop.vertices());
        engine_.processFrame();
        ++picturesDrawn_;
        // The first picture only starts the renderer up.
        return picturesDrawn_ <= 2 || targetsChanged || entityCount() != known;
    }

    QImage grab() {
        // Qt3D takes a frame to hear of the request, and another to answer.
        constexpr int mostFrames = 10;
        const std::unique_ptr<Qt3DRender::QRenderCaptureReply> reply(graph_.beginCapture());
        for (int frame = 0; frame < mostFrames && !reply->isComplete(); ++frame) {
            engine_.processFrame();
        }
        graph_.endCapture();
        return reply->image();
    }

private:
    struct MeshBuffers {
        Qt3DCore::QBuffer* vertices = nullptr;
        Qt3DCore::QBuffer* skin = nullptr;
        Qt3DCore::QBuffer* moreSkin = nullptr;
        Qt3DCore::QBuffer* indices = nullptr;
        Qt3DCore::QBuffer* paint = nullptr;
    };

    using PlacedEntities = std::map<DrawKey, std::pair<DrawEntity, QAttribute*>>; ///< Each with its indices.

    [[nodiscard]] std::size_t entityCount() const { return draws_.size() + placed_.size() + pooled_.size(); }

    /// Qt3D's time to add, change or remove an entity grows with their number. So the more there are, the more
    /// triangles a draw needs to get its own.
    [[nodiscard]] bool getsEntity(const DrawKey& key, std::size_t instances) const {
        constexpr std::size_t entitiesForAnyDraw = 500;
        const bool movesInShader = key.skinned || key.wavy;
        return movesInShader || draws_.contains(key) || draws_.size() < entitiesForAnyDraw ||
               key.indexCount / 3 * instances > draws_.size();
    }

    void drawInstances(const Picture& picture) {
        PlacedBatches pool;
        Placer placer(pool);
        for (const auto& [key, instances] : picture.draws) {
            if (getsEntity(key, instances.size())) {
                const DrawEntity& entity = entityFor(key);
                entity.dynamicBuffer->setData(bytesOf<Instance>(instances));
                entity.renderer->setInstanceCount(static_cast<int>(instances.size()));
                continue;
            }
            const Mesh& mesh = (*assets_)[key.mesh];
            for (const Instance& instance : instances) {
                placer.place(key, instance, mesh, mesh.vertices,
                             std::span(mesh.indices).subspan(key.firstIndex, key.indexCount));
            }
        }
        for (const auto& [key, entity] : draws_) {
            if (!picture.draws.contains(key)) {
                entity.renderer->setInstanceCount(0);
            }
        }
        drawPlaced(pool, pooled_);
    }

    void drawPlaced(const PlacedBatches& batches, PlacedEntities& entities) {
        for (const auto& [key, batch] : batches) {
            if (!entities.contains(key)) {
                const DrawEntity entity(root_, graph_.materialFor(key, 0));
                addPlacedAttributes(entity.geometry, entity.dynamicBuffer);
                // Qt3D misses what is done to these two between their making and its next frame.
                auto* indices = new QAttribute(makeBuffer(root_, batch.indices), QAttribute::UnsignedInt, 1,
                                               static_cast<unsigned>(batch.indices.size()));
                indices->setAttributeType(QAttribute::IndexAttribute);
                entity.geometry->addAttribute(indices);
                entities.try_emplace(key, entity, indices);
            }
            const auto& [entity, indices] = entities.at(key);
            entity.dynamicBuffer->setData(bytesOf<PlacedVertex>(batch.vertices));
            indices->buffer()->setData(bytesOf<std::uint32_t>(batch.indices));
            // Not the renderer's count: to find the bounds, Qt3D may read that many vertices before it has the indices.
            indices->setCount(static_cast<unsigned>(batch.indices.size()));
        }
        for (const auto& [key, each] : entities) {
            each.first.renderer->setInstanceCount(batches.contains(key) ? 1 : 0);
        }
    }

    const MeshBuffers& buffersFor(MeshId id) {
        MeshBuffers& buffers = meshes_[id];
        if (buffers.vertices == nullptr) {
            const Mesh& mesh = (*assets_)[id];
            buffers = {makeBuffer(root_, mesh.vertices), makeSkinBuffer(root_, mesh.skin),
                       makeSkinBuffer(root_, mesh.moreSkin), makeBuffer(root_, mesh.indices),
                       mesh.paint.empty() ? nullptr : makeBuffer(root_, mesh.paint)};
        }
        return buffers;
    }

    const DrawEntity& entityFor(const DrawKey& key) {
        if (const auto found = draws_.find(key); found != draws_.end()) {
            return found->second;
        }
        const MeshBuffers& buffers = buffersFor(key.mesh);
        const DrawEntity& entity =
            draws_.try_emplace(key, root_, graph_.materialFor(key, (*assets_)[key.mesh].bounds.radius())).first->second;
        addAttributes(entity.geometry, buffers.vertices, {{"vertexPosition", 3}, {"meshNormal", 3}});
        if (key.painted) {
            addAttributes(entity.geometry, buffers.paint, {{"paintUv", 2}, {"paintColor", 4}});
        }
        if (key.skinned) {
            addAttributes(entity.geometry, buffers.skin, {{"jointIndices", 4}, {"jointWeights", 4}});
        }
        if (key.eightJoints) {
            addAttributes(entity.geometry, buffers.moreSkin, {{"moreJointIndices", 4}, {"moreJointWeights", 4}});
        }
        addAttributes(entity.geometry, entity.dynamicBuffer,
                      {{"worldRow0", 4},
                       {"worldRow1", 4},
                       {"worldRow2", 4},
                       {"instanceColor", 4},
                       {"instanceData", 4},
                       {"instanceSurface", 4}},
                      true);
        auto* indices = new QAttribute(buffers.indices, QAttribute::UnsignedInt, 1, key.indexCount,
                                       key.firstIndex * unsigned{sizeof(std::uint32_t)});
        indices->setAttributeType(QAttribute::IndexAttribute);
        entity.geometry->addAttribute(indices);

        return entity;
    }

    Qt3DCore::QEntity* root_; ///< The engine owns it, and must be the one to delete it.
    FrameGraph graph_;
    std::shared_ptr<const Assets> assets_;
    DrawEntity translucent_;
    std::size_t picturesDrawn_ = 0;
    std::map<MeshId, MeshBuffers> meshes_;
    std::map<DrawKey, DrawEntity> draws_;
    PlacedEntities placed_;
    PlacedEntities pooled_; ///< For the draws that have none of their own.
    std::vector<DrawEntity> overlays_;
    Qt3DCore::QAspectEngine engine_;
};

void PictureRenderer::chooseBackend() {
    // Under Qt3D's default renderer, RHI, these materials draw nothing and log nothing.
    qputenv("QT3D_RENDERER", "opengl");
    QSurfaceFormat format;
    format.setVersion(3, 3);
    format.setProfile(QSurfaceFormat::CoreProfile);
    format.setDepthBufferSize(24);
    format.setSwapInterval(0);
    QSurfaceFormat::setDefaultFormat(format);
}

bool PictureRenderer::hasOpenGl() {
    QOpenGLContext context;
    return context.create() && !context.isOpenGLES() && context.format().version() >= qMakePair(3, 3);
}

PictureRenderer::PictureRenderer(QWindow& window) : window_(window) {
    window.setSurfaceType(QSurface::OpenGLSurface);
    window.setFormat(QSurfaceFormat::defaultFormat());
}

PictureRenderer::~PictureRenderer() = default;

QImage PictureRenderer::grab() {
    return scene_ ? scene_->grab() : QImage();
}

bool PictureRenderer::draw(const Picture& picture, const std::shared_ptr<const Assets>& assets) {
    if (!scene_ || !scene_->adopt(assets)) {
        // Qt3D 6.4 loses track of new buffers after a part of its scene is deleted, so other assets get a new scene.
        scene_.reset();
        scene_ = std::make_unique<Scene3D>(window_, assets);
    }
    return scene_->draw(picture);
}

} // namespace fl
