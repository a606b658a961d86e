// A scene's textures as the layers of one array, so that any draw can use any of them.
#pragma once

#include "core/assets/assets.h"

#include <QByteArray>
#include <QSharedPointer>
#include <QSize>

namespace Qt3DCore {
class QNode;
}

namespace Qt3DRender {
class QAbstractTexture;
class QTextureImageData;
} // namespace Qt3DRender

namespace fl {

/// By material, and -1 for one that has no texture.
[[nodiscard]] std::vector<int> textureNumbersOf(const Assets& assets);

/// The first material that uses each texture, in order of their numbers.
[[nodiscard]] std::vector<const Material*> texturedMaterialsOf(const Assets& assets);

/// The power of two that is nearest to its width over its height. A texture keeps that shape, and is repeated to fill
/// its square: stretched, one axis would choose too coarse a mipmap for the other.
[[nodiscard]] int aspectStepsOf(const Texture& texture);
inline constexpr int mostAspectSteps = 8;

struct TextureLayers {
    int side = 0;
    /// OpenGL is only sure to take 256 layers, so with more textures each layer is a grid of them, row by row.
    int cellsPerSide = 1;
    std::vector<std::vector<QByteArray>> texels; ///< By layer, and then by mipmap level.
};

/// On all cores. The more textures there are, the smaller each is.
[[nodiscard]] TextureLayers prepareTextureLayers(const Assets& assets);

[[nodiscard]] Qt3DRender::QAbstractTexture* makeTextureArray(Qt3DCore::QNode* owner, const TextureLayers& layers);

/// With no mipmaps.
[[nodiscard]] QSharedPointer<Qt3DRender::QTextureImageData> makeImageData(QSize size, bool ofFloats,
                                                                          const QByteArray& texels);

} // namespace fl
