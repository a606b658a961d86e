#include "widgets/viewport/texture_layers.h"

#include <QImage>
#include <Qt3DRender/QAbstractTextureImage>
#include <Qt3DRender/QTexture>
#include <Qt3DRender/QTextureImageData>
#include <Qt3DRender/QTextureImageDataGenerator>

#include <map>

namespace fl {

namespace {

constexpr std::size_t mostLayers = 256;

class LayerGenerator : public Qt3DRender::QTextureImageDataGenerator {
public:
    LayerGenerator(std::shared_ptr<const Texture> texture, bool sharp, int side)
        : texture_(std::move(texture)), sharp_(sharp), side_(side) {}

    Qt3DRender::QTextureImageDataPtr operator()() override {
        const QImage given(texture_->texels.data(), texture_->width, texture_->height, QImage::Format_RGBA8888);
        const bool keepsEdges = sharp_ && given.width() <= side_;
        // Alpha is scaled apart, since Qt would otherwise blacken the colour wherever it is 0.
        const auto scaled = [&](const QImage& image) {
            return image.scaled(side_, side_, Qt::IgnoreAspectRatio,
                                keepsEdges ? Qt::FastTransformation : Qt::SmoothTransformation);
        };
        QImage layer = scaled(given.convertToFormat(QImage::Format_RGB32)).convertToFormat(QImage::Format_RGBA8888);
        const QImage alpha = scaled(given).convertToFormat(QImage::Format_RGBA8888);
        const std::span texels(layer.bits(), static_cast<std::size_t>(layer.sizeInBytes()));
        for (std::size_t at = 3; at < texels.size(); at += 4) {
            texels[at] = alpha.constBits()[at];
        }
        return makeImageData(layer.size(), false, {reinterpret_cast<const char*>(texels.data()), layer.sizeInBytes()});
    }

    bool operator==(const QTextureImageDataGenerator& other) const override { return this == &other; }
    [[nodiscard]] qintptr id() const override { return Qt3DCore::functorTypeId<LayerGenerator>(); }

private:
    std::shared_ptr<const Texture> texture_;
    bool sharp_;
    int side_;
};

class LayerImage : public Qt3DRender::QAbstractTextureImage {
public:
    LayerImage(int place, LayerGenerator* generator) : generator_(generator) { setLayer(place); }

protected:
    [[nodiscard]] Qt3DRender::QTextureImageDataGeneratorPtr dataGenerator() const override { return generator_; }

private:
    Qt3DRender::QTextureImageDataGeneratorPtr generator_;
};

} // namespace

std::vector<int> textureLayersOf(const Assets& assets) {
    std::vector<int> layers;
    std::map<const Texture*, int> known;
    for (const Material& material : assets.materials) {
        const bool fits = material.texture && (known.size() < mostLayers || known.contains(material.texture.get()));
        layers.push_back(fits ? known.try_emplace(material.texture.get(), static_cast<int>(known.size())).first->second
                              : -1);
    }
    return layers;
}

Qt3DRender::QAbstractTexture* makeTextureArray(Qt3DCore::QNode* owner, const Assets& assets) {
    std::vector<Material> firsts;
    const std::vector<int> layers = textureLayersOf(assets);
    for (std::size_t material = 0; material < layers.size(); ++material) {
        if (layers[material] == std::ssize(firsts)) {
            firsts.push_back(assets.materials[material]);
        }
    }
    const int side = firsts.empty() ? 4 : firsts.size() <= 16 ? 1024 : firsts.size() <= 96 ? 512 : 256;
    if (firsts.empty()) {
        // A shader that names the array cannot run without one.
        firsts.push_back({.texture = std::make_shared<const Texture>(Texture{1, 1, {255, 255, 255, 255}})});
    }
    auto* array = new Qt3DRender::QTexture2DArray(owner);
    array->setFormat(Qt3DRender::QAbstractTexture::RGBA8_UNorm);
    array->setSize(side, side);
    array->setLayers(static_cast<int>(firsts.size()));
    array->setGenerateMipMaps(true);
    array->setMinificationFilter(Qt3DRender::QAbstractTexture::LinearMipMapNearest);
    array->setMagnificationFilter(Qt3DRender::QAbstractTexture::Linear);
    array->setWrapMode(Qt3DRender::QTextureWrapMode(Qt3DRender::QTextureWrapMode::Repeat));
    for (std::size_t layer = 0; layer < firsts.size(); ++layer) {
        array->addTextureImage(new LayerImage(
            static_cast<int>(layer), new LayerGenerator(firsts[layer].texture, firsts[layer].sharpTexels, side)));
    }
    return array;
}

Qt3DRender::QTextureImageDataPtr makeImageData(QSize size, bool ofFloats, const QByteArray& texels) {
    auto image = Qt3DRender::QTextureImageDataPtr::create();
    image->setTarget(QOpenGLTexture::Target2D);
    image->setFormat(ofFloats ? QOpenGLTexture::RGBA32F : QOpenGLTexture::RGBA8_UNorm);
    image->setPixelFormat(QOpenGLTexture::RGBA);
    image->setPixelType(ofFloats ? QOpenGLTexture::Float32 : QOpenGLTexture::UInt8);
    image->setWidth(size.width());
    image->setHeight(size.height());
    image->setDepth(1);
    image->setLayers(1);
    image->setFaces(1);
    image->setMipLevels(1);
    image->setData(texels, ofFloats ? 16 : 4, false);
    return image;
}

} // namespace fl
