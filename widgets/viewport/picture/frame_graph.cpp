#include "widgets/viewport/picture/frame_graph.h"

#include "widgets/viewport/picture/texture_layers.h"

#include <QFile>
#include <QWindow>
#include <Qt3DRender/QBlendEquationArguments>
#include <Qt3DRender/QClearBuffers>
#include <Qt3DRender/QCullFace>
#include <Qt3DRender/QDepthTest>
#include <Qt3DRender/QEffect>
#include <Qt3DRender/QFilterKey>
#include <Qt3DRender/QGraphicsApiFilter>
#include <Qt3DRender/QNoDepthMask>
#include <Qt3DRender/QPolygonOffset>
#include <Qt3DRender/QRenderPassFilter>
#include <Qt3DRender/QRenderSettings>
#include <Qt3DRender/QRenderSurfaceSelector>
#include <Qt3DRender/QRenderTarget>
#include <Qt3DRender/QRenderTargetSelector>
#include <Qt3DRender/QShaderProgram>
#include <Qt3DRender/QTechnique>
#include <Qt3DRender/QTextureDataUpdate>
#include <Qt3DRender/QViewport>
// Qt 6.8 has no header of the class's name.
#include <Qt3DRender/qsubtreeenabler.h>

namespace fl {
namespace {

namespace gl = Qt3DRender;

/// Opaque meshes are drawn from small to large. The largest are usually the ground, most of which is then already
/// hidden. Each pass has the mesh radius below which it is used, but for the last, which takes the rest.
constexpr std::array<std::pair<float, const char*>, 4> opaquePasses{
    {{20, "small"}, {60, "medium"}, {200, "large"}, {0, "vast"}}};
/// In texels. It is a multiple of three, so that no joint is split between rows.
constexpr int poseTextureWidth = 768;
constexpr QColor hazeColor(0xB4, 0xCB, 0xDE);

QByteArray shaderFile(const QString& name) {
    QFile file(QStringLiteral(":/shaders/") + name);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

gl::QFilterKey* passKey(const char* name) {
    auto* key = new gl::QFilterKey;
    key->setName(QStringLiteral("pass"));
    key->setValue(QString::fromLatin1(name));
    return key;
}

/// The vertex shader of a pass that draws meshes begins with instance.glsl, and its fragment shader with surface.glsl.
gl::QRenderPass* makePass(const char* name, const QString& shader, const std::optional<QByteArray>& meshDefines = {}) {
    const QByteArray head = "#version 330 core\n#define POSE_TEXTURE_WIDTH " + QByteArray::number(poseTextureWidth) +
                            "\n#define MOST_ASPECT_STEPS " + QByteArray::number(mostAspectSteps) + '\n' +
                            meshDefines.value_or("");
    const QByteArray prelude = meshDefines ? shaderFile(QStringLiteral("instance.glsl")) : QByteArray();
    auto* program = new gl::QShaderProgram;
    program->setVertexShaderCode(head + prelude + shaderFile(shader + QStringLiteral(".vert")));
    program->setFragmentShaderCode(head + (meshDefines ? shaderFile(QStringLiteral("surface.glsl")) : QByteArray()) +
                                   shaderFile(shader + QStringLiteral(".frag")));
    auto* pass = new gl::QRenderPass;
    pass->addFilterKey(passKey(name));
    pass->setShaderProgram(program);
    return pass;
}

void setCullingAndDepthTest(gl::QRenderPass* pass, gl::QCullFace::CullingMode culled,
                            gl::QDepthTest::DepthFunction depth) {
    auto* cull = new gl::QCullFace;
    cull->setMode(culled);
    pass->addRenderState(cull);
    auto* test = new gl::QDepthTest;
    test->setDepthFunction(depth);
    pass->addRenderState(test);
}

void enableAlphaBlending(gl::QRenderPass* pass, bool writesDepth = false) {
    auto* arguments = new gl::QBlendEquationArguments;
    arguments->setSourceRgb(gl::QBlendEquationArguments::SourceAlpha);
    arguments->setDestinationRgb(gl::QBlendEquationArguments::OneMinusSourceAlpha);
    arguments->setSourceAlpha(gl::QBlendEquationArguments::Zero);
    arguments->setDestinationAlpha(gl::QBlendEquationArguments::One);
    pass->addRenderState(arguments);
    if (!writesDepth) {
        pass->addRenderState(new gl::QNoDepthMask);
    }
}

gl::QMaterial* makeMaterial(Qt3DCore::QNode* owner, const std::vector<gl::QRenderPass*>& passes) {
    auto* technique = new gl::QTechnique;
    technique->graphicsApiFilter()->setApi(gl::QGraphicsApiFilter::OpenGL);
    technique->graphicsApiFilter()->setProfile(gl::QGraphicsApiFilter::CoreProfile);
    technique->graphicsApiFilter()->setMajorVersion(3);
    technique->graphicsApiFilter()->setMinorVersion(3);
    for (gl::QRenderPass* pass : passes) {
        technique->addRenderPass(pass);
    }
    auto* effect = new gl::QEffect;
    effect->addTechnique(technique);
    auto* material = new gl::QMaterial(owner);
    material->setEffect(effect);
    return material;
}

/// The map holds the engine's shadow range. It follows that in whole texels and in steps of size, so that shadows do
/// not crawl.
QMatrix4x4 shadowMatrix(const std::optional<ShadowRange>& range, int texels) {
    const Box box = range ? range->box : Box{Vec3(0), Vec3(1)};
    constexpr float sizesPerOctave = 3;
    const float needed = std::max({box.extent.x, box.extent.y, 0.01F}) * 1.05F;
    const float halfWidth = std::exp2(std::ceil(std::log2(needed) * sizesPerOctave) / sizesPerOctave);
    const float texel = 2 * halfWidth / static_cast<float>(texels);
    const float x = std::round(box.center.x / texel) * texel;
    const float y = std::round(box.center.y / texel) * texel;
    QMatrix4x4 matrix;
    matrix.ortho(x - halfWidth, x + halfWidth, y - halfWidth, y + halfWidth, -box.high().z, -box.low().z);
    QMatrix4x4 toLight;
    for (int row = 0; range && row < 3; ++row) {
        toLight.setRow(row, QVector4D(toQt(range->toWorld.column(row)), 0));
    }
    return matrix * toLight;
}

void addPass(gl::QFrameGraphNode* parent, const char* name) {
    auto* filter = new gl::QRenderPassFilter(parent);
    filter->addMatch(passKey(name));
}

void attach(gl::QRenderTarget* target, gl::QRenderTargetOutput::AttachmentPoint point, gl::QAbstractTexture* texture) {
    auto* output = new gl::QRenderTargetOutput;
    output->setAttachmentPoint(point);
    output->setTexture(texture);
    target->addOutput(output);
}

gl::QTexture2D* addShadowPass(gl::QFrameGraphNode* parent, int texels) {
    auto* map = new gl::QTexture2D(parent);
    map->setFormat(gl::QAbstractTexture::D16);
    map->setSize(texels, texels);
    map->setMinificationFilter(gl::QAbstractTexture::Linear);
    map->setMagnificationFilter(gl::QAbstractTexture::Linear);
    map->setComparisonMode(gl::QAbstractTexture::CompareRefToTexture);
    map->setComparisonFunction(gl::QAbstractTexture::CompareLessEqual);
    auto* selector = new gl::QRenderTargetSelector(parent);
    selector->setTarget(new gl::QRenderTarget);
    attach(selector->target(), gl::QRenderTargetOutput::Depth, map);
    auto* clear = new gl::QClearBuffers(selector);
    clear->setBuffers(gl::QClearBuffers::DepthBuffer);
    addPass(clear, "shadow");
    return map;
}

} // namespace

FrameGraph::FrameGraph(Qt3DCore::QEntity* root, QWindow* surface, const Assets& assets)
    : root_(root), surface_(surface), uniforms_(new gl::QTechniqueFilter), poses_(new gl::QTexture2D(root)) {
    auto* selector = new gl::QRenderSurfaceSelector;
    selector->setSurface(surface);
    uniforms_->setParent(new gl::QViewport(selector));
    qualities_ = {addQuality(false), addQuality(true)};
    capture_ = new gl::QRenderCapture(new gl::QSubtreeEnabler(uniforms_));
    // No material has a pass of this name, so the branch draws nothing.
    addPass(capture_, "capture");
    endCapture();
    auto* settings = new gl::QRenderSettings;
    settings->setActiveFrameGraph(selector);
    root->addComponent(settings);

    poses_->setFormat(gl::QAbstractTexture::RGBA32F);
    poses_->setSize(poseTextureWidth, 64);
    setUniform("poses", QVariant::fromValue(poses_));
    const TextureLayers textures = prepareTextureLayers(assets);
    setUniform("textures", QVariant::fromValue(makeTextureArray(root, textures)));
    setUniform("textureCells", static_cast<float>(textures.cellsPerSide));
    setUniform("hazeColor", toQt(Vec3(toVec4(hazeColor))));
}

gl::QRenderCaptureReply* FrameGraph::beginCapture() {
    capture_->parentNode()->setEnabled(true);
    return capture_->requestCapture();
}

void FrameGraph::endCapture() {
    capture_->parentNode()->setEnabled(false);
}

FrameGraph::Quality FrameGraph::addQuality(bool fine) {
    Quality quality{new gl::QSubtreeEnabler(uniforms_)};
    quality.shadowMap = addShadowPass(quality.branch, fine ? 2048 : 1024);
    gl::QFrameGraphNode* passes = quality.branch;
    if (fine) {
        auto* selector = new gl::QRenderTargetSelector(quality.branch);
        selector->setTarget(makeAntialiasedTarget());
        passes = selector;
        addPass(quality.branch, "resolve");
    }
    auto* clear = new gl::QClearBuffers(passes);
    clear->setBuffers(gl::QClearBuffers::ColorDepthBuffer);
    clear->setClearColor(hazeColor);
    for (const auto& [radius, name] : opaquePasses) {
        addPass(name == opaquePasses.front().second ? clear : passes, name);
    }
    // Without this, ghosts look denser where they overlap.
    if (fine) {
        addPass(passes, "ghostDepth");
    }
    for (const char* name : {"ghost", "translucent", "inScene", "onTop"}) {
        addPass(passes, name);
    }
    return quality;
}

gl::QRenderTarget* FrameGraph::makeAntialiasedTarget() {
    for (gl::QTexture2DMultisample*& texture : antialiased_) {
        texture = new gl::QTexture2DMultisample(root_);
        texture->setSamples(4);
    }
    antialiased_[0]->setFormat(gl::QAbstractTexture::RGBA8_UNorm);
    antialiased_[1]->setFormat(gl::QAbstractTexture::D24);
    setUniform("antialiased", QVariant::fromValue(antialiased_[0]));
    auto* target = new gl::QRenderTarget(root_);
    attach(target, gl::QRenderTargetOutput::Color0, antialiased_[0]);
    attach(target, gl::QRenderTargetOutput::Depth, antialiased_[1]);
    return target;
}

void FrameGraph::setUniform(const char* name, const QVariant& value) {
    gl::QParameter*& parameter = parameters_[name];
    if (parameter == nullptr) {
        parameter = new gl::QParameter(QString::fromLatin1(name), value);
        uniforms_->addParameter(parameter);
    }
    parameter->setValue(value);
}

bool FrameGraph::prepare(const Picture& picture) {
    qualities_[0].branch->setEnabled(!picture.fine);
    qualities_[1].branch->setEnabled(picture.fine);
    gl::QTexture2D* shadowMap = qualities_[picture.fine ? 1 : 0].shadowMap;
    setUniform("shadowMap", QVariant::fromValue(shadowMap));
    const QSize pixels = surface_->size() * surface_->devicePixelRatio();
    const bool resized = picture.fine && QSize(antialiased_[0]->width(), antialiased_[0]->height()) != pixels;
    if (resized) {
        for (gl::QTexture2DMultisample* texture : antialiased_) {
            texture->setSize(pixels.width(), pixels.height());
        }
    }

    setUniform("worldToClip", picture.worldToClip());
    setUniform("worldToShadow", shadowMatrix(picture.shadowRange, shadowMap->width()));
    // About a texel of the shadow map.
    setUniform("shadowLift", picture.shadowRange
                                 ? std::max(picture.shadowRange->box.extent.x, picture.shadowRange->box.extent.y) / 400
                                 : 0.0F);
    const Lens& lens = picture.camera.lens;
    setUniform("eye", lens.isOrthographic() ? QVector4D(toQt(-lens.axes()[2] * lens.farDistance), 0)
                                            : QVector4D(toQt(picture.camera.eye()), 1));
    setUniform("toSun", toQt(picture.toSun));
    setUniform("hazePerMetre", 1.4F / std::max(picture.camera.lens.farDistance, 500.0F));
    return uploadPoses(picture.joints) || resized;
}

bool FrameGraph::uploadPoses(std::span<const Affine> joints) {
    const auto rows = static_cast<int>((joints.size() * texelsPerJoint + poseTextureWidth - 1) / poseTextureWidth);
    if (rows == 0) {
        return false;
    }
    const bool grows = rows > poses_->height();
    if (grows) {
        poses_->setHeight(static_cast<int>(std::bit_ceil(static_cast<unsigned>(rows))));
    }
    QByteArray texels(reinterpret_cast<const char*>(joints.data()), static_cast<qsizetype>(joints.size_bytes()));
    texels.append(static_cast<qsizetype>(sizeof(Vec4)) * rows * poseTextureWidth - texels.size(), '\0');
    gl::QTextureDataUpdate update;
    update.setData(makeImageData({poseTextureWidth, rows}, true, texels));
    poses_->updateData(update);
    return grows;
}

gl::QMaterial* FrameGraph::materialFor(const DrawKey& key, float meshRadius) {
    const auto* bySize = std::find_if(opaquePasses.begin(), opaquePasses.end() - 1,
                                      [&](const auto& pass) { return meshRadius < pass.first; });
    const char* passName = bySize->second;
    if (key.role == Role::Shadow) {
        passName = "shadow";
    } else if (key.role == Role::Ghost) {
        passName = "ghost";
    }
    // Only masked meshes get the shader that discards pixels, which slows a software renderer.
    QByteArray defines;
    for (const auto& [wanted, name] : {std::pair(key.skinned, "SKINNED"),
                                       {key.eightJoints, "EIGHT_JOINTS"},
                                       {key.masked, "MASKED"},
                                       {key.mirrored, "MIRRORED"},
                                       {key.painted, "PAINTED"},
                                       {key.twoSided, "TWO_SIDED"},
                                       {key.wavy, "WAVY"},
                                       {key.placed, "PLACED"}}) {
        if (wanted) {
            defines += "#define " + QByteArray(name) + '\n';
        }
    }
    gl::QMaterial*& material = materials_[{defines, passName}];
    if (material != nullptr) {
        return material;
    }
    gl::QCullFace::CullingMode hiddenFaces = gl::QCullFace::Back;
    if (key.twoSided) {
        hiddenFaces = gl::QCullFace::NoCulling;
    } else if (key.mirrored) {
        hiddenFaces = gl::QCullFace::Front;
    }
    std::vector passes{makePass(passName, key.role == Role::Shadow ? QStringLiteral("depth") : QStringLiteral("lit"),
                                defines + (key.role == Role::Shadow ? "#define FOR_LIGHT\n" : ""))};
    setCullingAndDepthTest(passes.back(), hiddenFaces,
                           key.role == Role::Ghost ? gl::QDepthTest::LessOrEqual : gl::QDepthTest::Less);
    if (key.role == Role::Shadow) {
        auto* offset = new gl::QPolygonOffset;
        offset->setScaleFactor(1.5F);
        offset->setDepthSteps(3);
        passes.back()->addRenderState(offset);
    } else if (key.role == Role::Ghost) {
        enableAlphaBlending(passes.back(), true);
        passes.push_back(makePass("ghostDepth", QStringLiteral("depth"), defines));
        setCullingAndDepthTest(passes.back(), hiddenFaces, gl::QDepthTest::Less);
        enableAlphaBlending(passes.back(), true);
    }
    material = makeMaterial(root_, passes);
    return material;
}

gl::QMaterial* FrameGraph::makeTranslucentMaterial() const {
    gl::QRenderPass* pass =
        makePass("translucent", QStringLiteral("lit"), "#define PLACED\n#define MASKED\n#define PAINTED\n");
    setCullingAndDepthTest(pass, gl::QCullFace::Back, gl::QDepthTest::Less);
    enableAlphaBlending(pass);
    return makeMaterial(root_, {pass});
}

gl::QMaterial* FrameGraph::makeResolveMaterial() const {
    gl::QRenderPass* pass = makePass("resolve", QStringLiteral("resolve"));
    setCullingAndDepthTest(pass, gl::QCullFace::NoCulling, gl::QDepthTest::Always);
    return makeMaterial(root_, {pass});
}

gl::QMaterial* FrameGraph::makeOverlayMaterial(bool onTop) const {
    gl::QRenderPass* pass = makePass(onTop ? "onTop" : "inScene", QStringLiteral("overlay"));
    setCullingAndDepthTest(pass, gl::QCullFace::NoCulling,
                           onTop ? gl::QDepthTest::Always : gl::QDepthTest::LessOrEqual);
    enableAlphaBlending(pass);
    return makeMaterial(root_, {pass});
}

} // namespace fl
