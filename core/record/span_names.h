// The names of the spans and tasks that findings, statistics and explanations look for. Most are Unreal's.
#pragma once

#include <array>

namespace fl::spans {

// Tasks.
inline constexpr const char* asleep = "Asleep";
inline constexpr const char* lookingForWork = "Looking for work";
inline constexpr const char* parallelForHelper = "ParallelFor helper";
inline constexpr const char* waitForHelpers = "WaitForHelpers";
inline constexpr const char* waitForSignal = "WaitForSignal";
inline constexpr const char* waitForTasks = "WaitForTasks";

// The game thread.
/// Round each CommandApplied and all that the command does.
inline constexpr const char* applyCommand = "ApplyCommand";
inline constexpr const char* applyQueuedMoves = "ApplyQueuedMoves";
inline constexpr const char* frameEndSync = "FrameEndSync";
inline constexpr const char* gameThreadList = "Game-thread list";
inline constexpr const char* parallelList = "Parallel list";
inline constexpr const char* queueTicks = "QueueTicks";
inline constexpr const char* recreateRenderState = "RecreateRenderState_Concurrent";
inline constexpr const char* sendAllEndOfFrameUpdates = "SendAllEndOfFrameUpdates";
/// The game-thread task that may follow a tick.
inline constexpr const char* tickCompletion = "CompleteParallelAnimationEvaluation";
/// A tick's task.
inline constexpr const char* tickComponent = "TickComponent";
inline constexpr const char* updateChildTransforms = "UpdateChildTransforms";

// Animation.
/// The game thread waits for a character's proxy.
inline constexpr const char* animStall = "HandleExistingParallelEvaluationTask";
inline constexpr const char* applyRootMotion = "ApplyRootMotion";
inline constexpr const char* blueprintUpdateAnimation = "BlueprintUpdateAnimation";
inline constexpr const char* cacheBones = "CacheBones";
inline constexpr const char* dispatchQueuedAnimEvents = "DispatchQueuedAnimEvents";
inline constexpr const char* evaluateAnimGraph = "EvaluateAnimGraph";
inline constexpr const char* evaluatePostProcessGraph = "EvaluatePostProcessGraph";
inline constexpr const char* finalizeBoneTransform = "FinalizeBoneTransform";
inline constexpr const char* interpolatePose = "InterpolatePose";
inline constexpr const char* nativeThreadSafeUpdateAnimation = "NativeThreadSafeUpdateAnimation";
inline constexpr const char* nativeUpdateAnimation = "NativeUpdateAnimation";
inline constexpr const char* parallelAnimationEvaluation = "ParallelAnimationEvaluation";
inline constexpr const char* postUpdateAnimation = "PostUpdateAnimation";
inline constexpr const char* postUpdateSubsystems = "PostUpdateSubsystems";
inline constexpr const char* preUpdateAnimation = "PreUpdateAnimation";
inline constexpr const char* preUpdateSubsystems = "PreUpdateSubsystems";
inline constexpr const char* recalcRequiredCurves = "RecalcRequiredCurves";
inline constexpr const char* refreshBoneTransforms = "RefreshBoneTransforms";
inline constexpr const char* tickAnimation = "TickAnimation";
inline constexpr const char* tickPose = "TickPose";
inline constexpr const char* updateAnimGraph = "UpdateAnimGraph";
inline constexpr const char* updateAnimGraphPostProcess = "UpdateAnimGraph (post-process)";
inline constexpr const char* updateAnimation = "UpdateAnimation";
inline constexpr const char* updateAnimationLinked = "UpdateAnimation (linked)";
inline constexpr const char* updateAnimationPostProcess = "UpdateAnimation (post-process)";
inline constexpr const char* updateMontage = "UpdateMontage";
inline constexpr const char* updateMontageEvaluationData = "UpdateMontageEvaluationData";
inline constexpr const char* updateMontageSyncGroup = "UpdateMontageSyncGroup";

// Rendering.
inline constexpr const char* buildCommandList = "Build command list";
/// The task that chooses, culls and rasterises clusters, as a GPU would.
inline constexpr const char* clusterStandIn = "GPU stand-in: clusters";
inline constexpr const char* computeRelevance = "ComputeRelevance";
inline constexpr const char* computeViewVisibility = "ComputeViewVisibility";
inline constexpr const char* frustumCull = "FrustumCull";
inline constexpr const char* gatherDynamicMeshElements = "GatherDynamicMeshElements";
inline constexpr const char* initDynamicShadows = "InitDynamicShadows";
inline constexpr const char* initViews = "InitViews";
inline constexpr const char* naniteCut = "Nanite cut";
inline constexpr const char* naniteDepthPyramid = "Nanite depth pyramid";
inline constexpr const char* naniteInstanceCulling = "Nanite instance culling";
inline constexpr const char* naniteMainPassRasterise = "Nanite main pass: rasterise";
inline constexpr const char* nanitePostPassRasterise = "Nanite post pass: rasterise";
inline constexpr const char* occlusionCull = "OcclusionCull";
/// The task that draws the occluders and tests against them, as a GPU would.
inline constexpr const char* occlusionStandIn = "GPU stand-in: occlusion";
inline constexpr const char* setupMeshPass = "SetupMeshPass";
inline constexpr const char* sortMeshDrawCommands = "SortMeshDrawCommands";
inline constexpr const char* standInWait = "FrameLens: finish the GPU stand-in";
inline constexpr const char* updateScene = "UpdateScene";
inline constexpr const char* waitForOcclusionResults = "Wait for occlusion results";

inline constexpr std::array waits{waitForHelpers, waitForSignal, waitForTasks, frameEndSync, waitForOcclusionResults};

} // namespace fl::spans
