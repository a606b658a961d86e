// Content that is large in one way, written as the file that a user would open. Each function gives the file's path.
#pragma once

#include "tests/support/temporary_folder.h"

#include <string>

namespace fl::bench {

/// Each has a skin of 60 joints and a clip of its own.
std::string writeCharacters(const test::TemporaryFolder& folder, int count);
/// A tenth of them sweep in every frame.
std::string writeColliders(const test::TemporaryFolder& folder, int count);
std::string writeDistinctMeshes(const test::TemporaryFolder& folder, int count);
std::string writeDistinctMaterials(const test::TemporaryFolder& folder, int count);
std::string writeNodesInOneClip(const test::TemporaryFolder& folder, int count);
std::string writeClipForEachNode(const test::TemporaryFolder& folder, int count);
/// One skeleton, with a mesh hanging from each joint.
std::string writeJoints(const test::TemporaryFolder& folder, int count);
/// Each actor's tick waits for the one before.
std::string writeTickChain(const test::TemporaryFolder& folder, int count);
/// Each is made of shapes, and has a material of its own.
std::string writeGeneratedMeshes(const test::TemporaryFolder& folder, int count);
/// Of 512 by 512 texels, each on a quad.
std::string writeTextures(const test::TemporaryFolder& folder, int count);
/// Rolling ground, with positions and normals.
std::string writeTerrain(const test::TemporaryFolder& folder, int meshes, int trianglesInEach);

} // namespace fl::bench
