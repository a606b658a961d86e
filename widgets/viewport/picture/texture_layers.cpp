#include "widgets/viewport/picture/texture_layers.h"

#include "core/base/parallel.h"

#include <QImage>
#include <Qt3DRender/QTexture>
#include <Qt3DRender/QTextureDataUpdate>
#include <Qt3DRender/QTextureImageData>

#include <cmath>
#include <map>

namespace fl {

namespace {

constexpr std::size_t mostLayers = 256;
constexpr qsizetype texelBytes = 4;

int layerSideFor(std::size_t textures) {
    constexpr std::size_t few = 16;
    constexpr std::size_t several = 96;
    if (textures == 0) {
        return 4;
    }
    if (textures <= few) {
        return 1024;
    }
    return textures <= several || textures > mostLayers ? 512 : 256;
}

QImage scaledTexture(const Material& material, int side) {
    const Texture& texture = *material.texture;
    const QImage given(texture.texels.data(), texture.width, texture.height, QImage::Format_RGBA8888);
    const int steps = aspectStepsOf(texture);
    const QSize size = QSize(side >> std::max(-steps, 0), side >> std::max(steps, 0)).expandedTo({1, 1});
    const bool keepsEdges = material.sharpTexels && given.width() <= size.width();
    // Alpha is scaled apart, since Qt would otherwise blacken the colour wherever it is 0.
    const auto scaled = [&](const QImage& image) {
        return image.scaled(size, Qt::IgnoreAspectRatio,
                            keepsEdges ? Qt::FastTransformation : Qt::SmoothTransformation);
    };
    QImage result = scaled(given.convertToFormat(QImage::Format_RGB32)).convertToFormat(QImage::Format_RGBA8888);
    const QImage alpha = scaled(given).convertToFormat(QImage::Format_RGBA8888);
    const std::span texels(result.bits(), static_cast<std::size_t>(result.sizeInBytes()));
    for (std::size_t at = 3; at < texels.size(); at += 4) {
        texels[at] = alpha.constBits()[at];
    }
    return result;
}

QByteArray texelsOfLayer(std::span<const Material* const> materials, int side, int cellsPerSide) {
    const int cellSide = side / cellsPerSide;
    QByteArray texels(texelBytes * side * side, '\0');
    for (int cell = 0; cell < std::ssize(materials); ++cell) {
        const QImage image = scaledTexture(*materials[static_cast<std::size_t>(cell)], cellSide);
        const int left = cell % cellsPerSide * cellSide;
        const int top = cell / cellsPerSide * cellSide;
        for (int row = 0; row < cellSide; ++row) {
            for (int column = 0; column < cellSide; column += image.width()) {
                std::copy_n(image.constScanLine(row % image.height()), texelBytes * image.width(),
                            texels.begin() + texelBytes * (qsizetype{top + row} * side + left + column));
            }
        }
    }
    return texels;
}

/// The next mipmap of an image whose side is a power of two.
QByteArray halved(const QByteArray& texels, qsizetype side) {
    const qsizetype rowBytes = texelBytes * side;
    QByteArray half(texels.size() / 4, '\0');
    char* to = half.data();
    for (qsizetype row = 0; row < side; row += 2) {
        const auto* upper = reinterpret_cast<const std::uint8_t*>(texels.constData()) + row * rowBytes;
        const std::uint8_t* lower = upper + rowBytes;
        for (qsizetype left = 0; left < rowBytes; left += 2 * texelBytes) {
            for (qsizetype at = left; at < left + texelBytes; ++at) {
                *to++ = static_cast<char>(
                    (upper[at] + upper[at + texelBytes] + lower[at] + lower[at + texelBytes] + 2) / 4);
            }
        }
    }
    return half;
}

} // namespace

std::vector<int> textureNumbersOf(const Assets& assets) {
    std::vector<int> numbers;
    numbers.reserve(assets.materials.size());
    std::map<const Texture*, int> known;
    for (const Material& material : assets.materials) {
        numbers.push_back(material.texture
                              ? known.try_emplace(material.texture.get(), static_cast<int>(known.size())).first->second
                              : -1);
    }
    return numbers;
}

std::vector<const Material*> texturedMaterialsOf(const Assets& assets) {
    std::vector<const Material*> textured;
    const std::vector<int> numbers = textureNumbersOf(assets);
    for (std::size_t material = 0; material < numbers.size(); ++material) {
        if (numbers[material] == std::ssize(textured)) {
            textured.push_back(&assets.materials[material]);
        }
    }
    return textured;
}

int aspectStepsOf(const Texture& texture) {
    const auto steps = static_cast<int>(std::lround(std::log2(texture.width) - std::log2(texture.height)));
    return std::clamp(steps, -mostAspectSteps, mostAspectSteps);
}

TextureLayers prepareTextureLayers(const Assets& assets) {
    const std::vector<const Material*> textured = texturedMaterialsOf(assets);
    TextureLayers layers{.side = layerSideFor(textured.size())};
    std::size_t perLayer = 1;
    while (perLayer * mostLayers < textured.size()) {
        layers.cellsPerSide *= 2;
        perLayer *= 4;
    }
    // A shader that names the array cannot run without a layer.
    layers.texels.resize(std::max<std::size_t>((textured.size() + perLayer - 1) / perLayer, 1));
    forEachOnAllCores(layers.texels.size(), [&](std::size_t layer) {
        const std::span rest = std::span(textured).subspan(layer * perLayer);
        std::vector<QByteArray>& mipmaps = layers.texels[layer];
        mipmaps.push_back(texelsOfLayer(rest.first(std::min(perLayer, rest.size())), layers.side, layers.cellsPerSide));
        for (int side = layers.side; side > 1; side /= 2) {
            mipmaps.push_back(halved(mipmaps.back(), side));
        }
    });
    return layers;
}

Qt3DRender::QAbstractTexture* makeTextureArray(Qt3DCore::QNode* owner, const TextureLayers& layers) {
    auto* array = new Qt3DRender::QTexture2DArray(owner);
    array->setFormat(Qt3DRender::QAbstractTexture::RGBA8_UNorm);
    array->setSize(layers.side, layers.side);
    array->setLayers(static_cast<int>(layers.texels.size()));
    // Qt would make the mipmaps of the whole array again after each layer.
    array->setMipLevels(static_cast<int>(layers.texels.front().size()));
    array->setMinificationFilter(Qt3DRender::QAbstractTexture::LinearMipMapNearest);
    array->setMagnificationFilter(Qt3DRender::QAbstractTexture::Linear);
    array->setWrapMode(Qt3DRender::QTextureWrapMode(Qt3DRender::QTextureWrapMode::Repeat));
    for (int layer = 0; layer < array->layers(); ++layer) {
        for (int level = 0; level < array->mipLevels(); ++level) {
            Qt3DRender::QTextureDataUpdate update;
            update.setLayer(layer);
            update.setMipLevel(level);
            update.setData(
                makeImageData({layers.side >> level, layers.side >> level}, false, layers.texels[layer][level]));
            array->updateData(update);
        }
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
