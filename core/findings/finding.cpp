#include "core/findings/finding.h"

namespace fl {
namespace {

constexpr std::array<std::pair<std::string_view, const char*>, findingKindCount> findingNames{{
    {"violation", phrase("Violation")},
    {"small_bounds", phrase("Bounds too small")},
    {"flicker", phrase("Flicker")},
    {"recreated_proxies", phrase("Re-created proxies")},
    {"cache_thrash", phrase("Cache thrash")},
    {"allocating_proxies", phrase("Allocations in collection")},
    {"rebuilt_geometry", phrase("Geometry rebuilt each frame")},
    {"wasted_primitives", phrase("Wasted primitives")},
    {"could_be_instanced", phrase("Could be instanced")},
    {"useless_occlusion", phrase("Useless occlusion tests")},
    {"anim_on_game_thread", phrase("Anim on the game thread")},
    {"pins_off_fast_path", phrase("Pins off the fast path")},
    {"costly_event_graph", phrase("Costly event graph")},
    {"costly_notifies", phrase("Costly notifies")},
    {"collision_moved_by_bones", phrase("Collision moved by bones")},
    {"unseen_at_full_rate", phrase("Unseen at full rate")},
    {"idle_ticks", phrase("Idle ticks")},
    {"repeated_moves", phrase("Repeated moves")},
    {"stall", phrase("Stall")},
    {"unbalanced_loop", phrase("Unbalanced loop")},
    {"hitch", phrase("Hitch")},
    {"costly_timer", phrase("Costly timer")},
}};

} // namespace

std::string_view nameOf(FindingKind kind) {
    return findingNames[raw(kind)].first;
}

Message titleOf(FindingKind kind) {
    return say(findingNames[raw(kind)].second);
}

} // namespace fl
