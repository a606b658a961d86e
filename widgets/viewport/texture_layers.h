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

/// By material, and -1 for one that has no texture or is past the most that OpenGL is sure to take.
[[nodiscard]] std::vector<int> textureLayersOf(const Assets& assets);

/// The more there are, the smaller each is. They are scaled on Qt3D's threads.
[[nodiscard]] Qt3DRender::QAbstractTexture* makeTextureArray(Qt3DCore::QNode* owner, const Assets& assets);

/// With no mipmaps.
[[nodiscard]] QSharedPointer<Qt3DRender::QTextureImageData> makeImageData(QSize size, bool ofFloats,
                                                                          const QByteArray& texels);

} // namespace fl
