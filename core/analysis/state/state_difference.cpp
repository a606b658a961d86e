#include "core/analysis/state/state_difference.h"

#include "core/analysis/wording/wording.h"

namespace fl {

namespace {

/// Calls `visit` with each object's index in both, which is noIndex in one that does not have it.
template <class Visit>
void forEachInEither(const FrameState& one, const FrameState& other, Visit visit) {
    const auto counterpart = [](const FrameState& in, std::uint32_t index, ObjectId id) {
        const ComponentRow& row = in.game.components[index];
        return row.id == id && row.flags.has(ComponentFlag::Exists) ? index : in.indexOf(id);
    };
    for (std::uint32_t index = 0; index < std::max(one.game.components.size(), other.game.components.size()); ++index) {
        if (const ComponentRow& row = one.game.components[index]; row.flags.has(ComponentFlag::Exists)) {
            visit(row, index, counterpart(other, index, row.id));
        }
        if (const ComponentRow& row = other.game.components[index];
            row.flags.has(ComponentFlag::Exists) && counterpart(one, index, row.id) == noIndex) {
            visit(row, noIndex, index);
        }
    }
}

std::optional<Verdict> verdictIn(const FrameState& state, std::size_t view, std::uint32_t component) {
    if (component == noIndex) {
        return std::nullopt;
    }
    return state.view(view) != nullptr ? verdictOf(state.view(view)->cullOf(component)) : Verdict::Hidden;
}

std::optional<Message> describeGameDifference(const FrameState& recorded, std::uint32_t was, const FrameState& replayed,
                                              std::uint32_t is) {
    if (was == noIndex || is == noIndex) {
        if (was == noIndex) {
            return say("It exists in the replay, and not in the capture.");
        }
        return say("It exists in the capture, and not in the replay.");
    }
    const Affine& then = recorded.game.components[was].world;
    const Affine& now = replayed.game.components[is].world;
    if (std::bit_cast<std::array<std::uint32_t, 12>>(then) != std::bit_cast<std::array<std::uint32_t, 12>>(now)) {
        const float apart = glm::distance(then.position(), now.position());
        if (apart > 0) {
            return say("It was at %1, and is %2 m from there.", wordsFor(then.position()), apart);
        }
        return say("Its rotation or scale differs.");
    }
    if (!std::ranges::equal(recorded.render.poses[was].bytes(), replayed.render.poses[is].bytes())) {
        return say("Its pose differs.");
    }
    return std::nullopt;
}

} // namespace

std::optional<StateDifference> firstDifference(const FrameState& recorded, const FrameState& replayed) {
    std::array<std::optional<StateDifference>, 2> firsts;
    forEachInEither(recorded, replayed, [&](const ComponentRow& row, std::uint32_t was, std::uint32_t is) {
        const auto note = [&](std::optional<StateDifference>& first, Message how) {
            if (!first || row.id < first->object) {
                first = {row.id, was != noIndex ? recorded.pathOf(was) : replayed.pathOf(is), std::move(how)};
            }
        };
        if (std::optional<Message> how = describeGameDifference(recorded, was, replayed, is)) {
            note(firsts[0], std::move(*how));
            return;
        }
        for (std::size_t view = 0; recorded.view(view) != nullptr || replayed.view(view) != nullptr; ++view) {
            const VerdictRun run{.before = verdictIn(recorded, view, was), .after = verdictIn(replayed, view, is)};
            if (run.before != run.after) {
                note(firsts[1], say("Its verdict in view %1 differs: %2.", view, wordsFor(run)));
            }
        }
    });
    return firsts[0] ? firsts[0] : firsts[1];
}

std::size_t ChangedPrimitive::frames() const {
    std::size_t total = 0;
    for (const VerdictRun& run : runs) {
        total += run.lastFrame - run.firstFrame + 1;
    }
    return total;
}

const VerdictRun* ChangedPrimitive::at(std::uint32_t frame) const {
    const auto run = std::ranges::lower_bound(runs, frame, {}, &VerdictRun::lastFrame);
    return run != runs.end() && run->firstFrame <= frame ? &*run : nullptr;
}

void noteVerdictChanges(VerdictChanges& changes, std::uint32_t frame, const FrameState& before,
                        const FrameState& after) {
    forEachInEither(before, after, [&](const ComponentRow& row, std::uint32_t was, std::uint32_t is) {
        const VerdictRun run{frame, frame, verdictIn(before, 0, was), verdictIn(after, 0, is)};
        if (!row.flags.has(ComponentFlag::Primitive) || run.before == run.after) {
            return;
        }
        ChangedPrimitive& changed = changes[row.id];
        if (changed.runs.empty()) {
            changed.name = was != noIndex ? before.pathOf(was) : after.pathOf(is);
        }
        if (VerdictRun* last = changed.runs.empty() ? nullptr : &changed.runs.back();
            last != nullptr && last->lastFrame + 1 == frame && last->before == run.before && last->after == run.after) {
            last->lastFrame = frame;
        } else {
            changed.runs.push_back(run);
        }
    });
}

Message wordsFor(const VerdictRun& run) {
    const auto words = [](std::optional<Verdict> verdict) { return verdict ? wordsFor(*verdict) : say("Absent"); };
    return say("%1 → %2", words(run.before), words(run.after));
}

} // namespace fl
