// A scene's textures as the layers of one array, so that any draw can use any of them.
#pragma once

#include "core/assets/assets.h"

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

struct TextureArray {
    Qt3DRender::QAbstractTexture* texture = nullptr;
    /// OpenGL is only sure to take 256 layers, so with more textures each layer is a grid of them, row by row.
    int cellsPerSide = 1;
};

/// The more there are, the smaller each is. They are scaled on Qt3D's threads.
[[nodiscard]] TextureArray makeTextureArray(Qt3DCore::QNode* owner, const Assets& assets);

/// With no mipmaps.
[[nodiscard]] QSharedPointer<Qt3DRender::QTextureImageData> makeImageData(QSize size, bool ofFloats,
                                                                          const QByteArray& texels);

} // namespace fl
