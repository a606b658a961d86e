// How a capture stores a scene, its assets, its types and commands.
#pragma once

#include "core/io/capture/archive.h"
#include "core/model/scene/scene.h"

namespace fl {

FL_FIELDS(Affine, rows)
FL_FIELDS(Box, center, extent)
FL_FIELDS(ActorId, source, ordinal)
FL_FIELDS(ObjectId, actor, component)

// Assets. Their ids are checked by checkAssets(), and those in records as they are read.

void fields(Archive& archive, MeshId& id);
void fields(Archive& archive, MaterialId& id);
void fields(Archive& archive, Pose& pose);
void fields(Archive& archive, Morph& morph);
void fields(Archive& archive, JointShape& shape);
void fields(Archive& archive, Mesh& mesh);
void fields(Archive& archive, Skeleton& skeleton);
void fields(Archive& archive, TrackSet& set);
void fields(Archive& archive, Clip& clip);
void fields(Archive& archive, Assets& assets);

FL_FIELDS(Texture, width, height, texels)
inline void fields(Archive& archive, std::shared_ptr<const Texture>& texture) {
    archive.shared(texture, Archive::Kept::ForTheFile);
}
FL_FIELDS(Material, name, color, opacity, gloss, masked, glowCurve, texture, wrap, sharpTexels, blended, twoSided,
          alphaCutoff, isPlaceholder)
FL_FIELDS(Vertex, position, normal)
FL_FIELDS(Paint, uv, color)
FL_FIELDS(SkinWeights, joints, weights)
FL_FIELDS(Section, firstIndex, indexCount, material)
FL_FIELDS(MeshLod, screenSize, sections)
FL_FIELDS(Waves, height, length, speed)
FL_FIELDS(Cluster, bounds, longestEdge, firstIndex, triangleCount, section, group, source, level)
FL_FIELDS(ClusterGroup, center, radius, error, firstCluster, clusterCount)
FL_FIELDS(ClusterTree, indices, clusters, groups)
inline void fields(Archive& archive, std::shared_ptr<const ClusterTree>& tree) {
    archive.shared(tree, Archive::Kept::ForTheFile);
}
FL_FIELDS(ClipMark, name, time)
FL_FIELDS(KeyTrack, channel, index, interpolation, times, values)
FL_FIELDS(ClipPart, skeleton, keys, tracks)
FL_FIELDS(MontageSection, name, start, next)
FL_FIELDS(Montage, name, clipName, slot, syncGroup, blendIn, blendOut, networked, sections, clip)

/// Every index that one asset has into itself or another.
void checkAssets(const Archive& archive, const Assets& assets);

// Types.

FL_FIELDS(Presentation, label, unit, captions, names)
void fields(Archive& archive, PropertyDesc& property);
FL_FIELDS(PinDesc, name, help, initial)
FL_FIELDS(NodeShape, inputs, pins, takes, gives, role, sampleAxes)
FL_FIELDS(TypeDesc, name, help, properties, movesRoot, shape, variablesSet)
FL_FIELDS(TypeCatalog, components, proxies, nodes, animClasses)

// Graphs.

void fields(Archive& archive, TransitionDesc& transition);
FL_FIELDS(SampleDesc, clip, x, y)
void fields(Archive& archive, NodeDesc& node);
FL_FIELDS(VariableDesc, name, initial)
FL_FIELDS(GraphDesc, name, multiThreaded, variables, nodes, nativeClass, fastPath, warnOffFastPath, eventGraph,
          threadSafeUpdate)

// Commands. A CVar is stored by its name.

void fields(Archive& archive, CVar& cvar);
void fields(Archive& archive, CVarWrite& write);
void fields(Archive& archive, CVars& cvars);
void fields(Archive& archive, Scene& scene);

FL_FIELDS(LoopRecipe, name, items, cost, lastCost, preWork, flags, loops)
FL_FIELDS(TaskRecipe, name, kind, target, priority, queue, held, cost, after, object, nested, loops)
FL_FIELDS(ActOnTask, act, task)
FL_FIELDS(WorkRecipe, name, cost)
FL_FIELDS(RunTasks, steps)
FL_FIELDS(SetProperty, object, property, value)
FL_FIELDS(MoveOptions, sweep, teleport)
FL_FIELDS(MoveActor, actor, displacement, options, steps)
FL_FIELDS(SetAnimVariable, object, variable, value)
FL_FIELDS(PlayMontage, object, montage, section)
FL_FIELDS(StopMontage, object, montage)
FL_FIELDS(LinkGraph, object, node, graph)
FL_FIELDS(SavePoseSnapshot, object, name)
FL_FIELDS(ReplaceGraph, graph)
FL_FIELDS(ActOnComponent, object, act)
FL_FIELDS(ResetCVar, cvar)
FL_FIELDS(RespawnActors, gone, part)
void fields(Archive& archive, ReplaceDefinitions& replace);
FL_FIELDS(OverrideAnimVariable, object, variable, value)
FL_FIELDS(LoggedCommand, frame, phase, command, timed)

// The rest of a scene. A message is stored as its English text, a node as its name, and a file without its folder.

void fields(Archive& archive, Message& message);
void fields(Archive& archive, NodeIdentity& node);
void fields(Archive& archive, ModelNode& origin);
void fields(Archive& archive, ImportedModel& model);
void fields(Archive& archive, ImportDesc& import);

FL_FIELDS(MeshPart, shape, material, size, position, rotation, sides, repeat, step)
FL_FIELDS(HumanoidLook, shirt, trousers, skin, hair, shoes)
FL_FIELDS(MeshRecipe, name, parts, humanoid, lodScreenSizes, waves, virtualized)
FL_FIELDS(ComponentDesc, name, type, parent, properties, read, assumed)
FL_FIELDS(ActorDesc, id, name, attachTo, components, origin)
FL_FIELDS(Variation, component, property, values, isRange)
void fields(Archive& archive, ScatterDesc& rule);
FL_FIELDS(MaterialEdit, name, properties)
FL_FIELDS(MeshEdit, name, slots, lodScreenSizes)
FL_FIELDS(CurveKey, time, value)
FL_FIELDS(CurveEdit, name, keys)
FL_FIELDS(ClipEdit, name, notifies, markers, curves)
FL_FIELDS(TimedAction, frame, every, phase, command)
FL_FIELDS(Viewpoint, eye, target, selection)

} // namespace fl
