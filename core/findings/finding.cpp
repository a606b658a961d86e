#include "core/findings/finding.h"

namespace fl {
namespace {

constexpr EnumTable<FindingKind, FindingInfo> findingTable{
    {FindingKind::Violation, {.key = "violation", .title = phrase("Violation"), .isFault = true}},
    {FindingKind::SmallBounds, {.key = "small_bounds", .title = phrase("Bounds too small"), .isFault = true}},
    {FindingKind::Flicker, {.key = "flicker", .title = phrase("Flicker"), .isFault = true}},
    {FindingKind::RecreatedProxies,
     {.key = "recreated_proxies", .title = phrase("Re-created proxies"), .needsAllDetail = true}},
    {FindingKind::CacheThrash, {.key = "cache_thrash", .title = phrase("Cache thrash")}},
    {FindingKind::AllocatingProxies, {.key = "allocating_proxies", .title = phrase("Allocations in collection")}},
    {FindingKind::RebuiltGeometry, {.key = "rebuilt_geometry", .title = phrase("Geometry rebuilt each frame")}},
    {FindingKind::WastedPrimitives, {.key = "wasted_primitives", .title = phrase("Wasted primitives")}},
    {FindingKind::CouldBeInstanced, {.key = "could_be_instanced", .title = phrase("Could be instanced")}},
    {FindingKind::UselessOcclusion, {.key = "useless_occlusion", .title = phrase("Useless occlusion tests")}},
    {FindingKind::AnimOnGameThread,
     {.key = "anim_on_game_thread", .title = phrase("Anim on the game thread"), .needsAllDetail = true}},
    {FindingKind::PinsOffFastPath,
     {.key = "pins_off_fast_path", .title = phrase("Pins off the fast path"), .needsAllDetail = true}},
    {FindingKind::CostlyEventGraph,
     {.key = "costly_event_graph", .title = phrase("Costly event graph"), .needsAllDetail = true}},
    {FindingKind::CostlyNotifies,
     {.key = "costly_notifies", .title = phrase("Costly notifies"), .needsAllDetail = true}},
    {FindingKind::CollisionMovedByBones,
     {.key = "collision_moved_by_bones", .title = phrase("Collision moved by bones"), .needsAllDetail = true}},
    {FindingKind::UnseenAtFullRate,
     {.key = "unseen_at_full_rate", .title = phrase("Unseen at full rate"), .needsAllDetail = true}},
    {FindingKind::IdleTicks, {.key = "idle_ticks", .title = phrase("Idle ticks"), .needsAllDetail = true}},
    {FindingKind::RepeatedMoves, {.key = "repeated_moves", .title = phrase("Repeated moves"), .needsAllDetail = true}},
    {FindingKind::Stall, {.key = "stall", .title = phrase("Stall")}},
    {FindingKind::UnbalancedLoop, {.key = "unbalanced_loop", .title = phrase("Unbalanced loop")}},
    {FindingKind::Hitch, {.key = "hitch", .title = phrase("Hitch"), .needsAllDetail = true}},
    {FindingKind::CostlyTimer, {.key = "costly_timer", .title = phrase("Costly timer")}},
};

} // namespace

const FindingInfo& infoOf(FindingKind kind) {
    return findingTable[kind];
}

} // namespace fl
