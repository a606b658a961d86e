#include "widgets/timeline/tracks.h"

#include "core/io/traces/timer_table.h"
#include "widgets/common/words.h"

#include <QCoreApplication>

namespace fl {
namespace {

constexpr std::size_t leastThreadsOfAGroup = 4;

LaneChoice choiceOf(const LaneChoices& choices, const std::string& key) {
    const auto choice = choices.find(key);
    return choice != choices.end() ? choice->second : LaneChoice();
}

bool isHidden(const LaneChoices& choices, const Track& lane) {
    return choiceOf(choices, lane.key).isHidden.value_or(lane.kind == TrackKind::Counter);
}

std::string keyOfGroup(const std::string& name) {
    return "group\n" + name;
}

std::vector<std::string> laneKeysOf(const Track& track) {
    if (track.kind != TrackKind::Group) {
        return {track.key};
    }
    std::vector<std::string> keys;
    std::ranges::transform(track.members, std::back_inserter(keys), &Track::key);
    return keys;
}

/// As they are before the user has done anything.
std::vector<Track> allLanesOf(const TraceSession& session) {
    const Trace& trace = session.trace();
    const auto hasNotes = [&session](NoteKind kind) {
        return session.file() != nullptr &&
               std::ranges::find(session.file()->notes, kind, &TraceNote::kind) != session.file()->notes.end();
    };
    std::vector<Track> lanes;
    if (!session.bookmarks().empty() || hasNotes(NoteKind::Bookmark)) {
        lanes.push_back({.kind = TrackKind::Bookmarks,
                         .key = "bookmarks",
                         .title = QCoreApplication::translate("fl::TimelineCanvas", "Bookmarks"),
                         .isPinned = true});
    }
    if (hasNotes(NoteKind::Log)) {
        lanes.push_back({.kind = TrackKind::Log,
                         .key = "log",
                         .title = QCoreApplication::translate("fl::TimelineCanvas", "Log"),
                         .isPinned = true});
    }
    std::map<std::string, std::size_t> threadsOfStem;
    for (const TraceThread& thread : trace.threads) {
        ++threadsOfStem[withoutNumber(thread.name)];
    }
    std::map<std::string_view, std::size_t> namesakes;
    for (std::size_t index = 0; index < trace.threads.size(); ++index) {
        const std::string& name = trace.threads[index].name;
        const std::string stem = withoutNumber(name);
        lanes.push_back({.kind = TrackKind::Thread,
                         .key = std::to_string(namesakes[name]++) + '\n' + name,
                         .title = toQt(name),
                         .index = index,
                         .group = threadsOfStem[stem] >= leastThreadsOfAGroup ? stem : ""});
    }
    for (std::size_t index = 0; index < trace.counters.size(); ++index) {
        const std::string& name = trace.counters[index].name();
        lanes.push_back(
            {.kind = TrackKind::Counter, .key = keyOfCounter(name), .title = toQt(name), .index = index, .rows = 2});
    }
    return lanes;
}

/// A group is where its first member would be.
std::vector<Track> withGroups(std::vector<Track> lanes, const LaneChoices& choices) {
    std::map<std::string, std::vector<Track>> groups;
    for (const Track& lane : lanes) {
        if (!lane.group.empty()) {
            groups[lane.group].push_back(lane);
        }
    }
    std::vector<Track> tracks;
    for (Track& lane : lanes) {
        if (lane.group.empty()) {
            tracks.push_back(std::move(lane));
        } else if (const auto group = groups.extract(lane.group)) {
            const std::vector<Track>& members = group.mapped();
            Track heading{.kind = TrackKind::Group,
                          .key = keyOfGroup(lane.group),
                          .title = QStringLiteral("%1 (%2)").arg(nameText(lane.group), countText(members.size())),
                          .group = lane.group,
                          .members = members,
                          .isIdle = std::ranges::all_of(members, &Track::isIdle)};
            heading.isFolded = choiceOf(choices, heading.key).isFolded.value_or(heading.isIdle);
            tracks.push_back(heading);
            if (!heading.isFolded) {
                tracks.insert(tracks.end(), members.begin(), members.end());
            }
        }
    }
    return tracks;
}

} // namespace

ThreadUse ThreadUse::in(const TraceThread& thread, TimeRange times) {
    constexpr Nanoseconds shortestSeenPerView = 400;
    ThreadUse use;
    bool innermostWorks = false;
    for (std::size_t depth = 0; depth < thread.rows.size(); ++depth) {
        Nanoseconds longest = -1;
        const auto onSpan = [&](const TraceSpan& span) {
            longest = std::max(longest, span.duration());
            // A loop round all of the times may only be waiting inside.
            if (span.start <= times.start && span.end >= times.end) {
                innermostWorks = span.isWork();
            } else {
                use.works = use.works || (span.isWork() && !isExcluded(span.kind));
            }
        };
        thread.rows[depth].visit(times.start, times.end, times.length() / 4, onSpan, [&](const SpanGroup& group) {
            longest = std::max({longest, static_cast<Nanoseconds>(group.longest), group.waiting});
            use.works = use.works || (group.longest >= 0 && !isExcluded(group.kind));
        });
        if (longest >= times.length() / shortestSeenPerView) {
            use.rows = depth + 1;
        }
    }
    use.works = use.works || innermostWorks;
    return use;
}

std::string keyOfCounter(const std::string& name) {
    return "counter\n" + name;
}

std::vector<Track> tracksOf(const TraceSession& session, std::span<const ThreadUse> uses) {
    const LaneChoices& choices = session.lanes();
    std::vector<Track> lanes = allLanesOf(session);
    std::erase_if(lanes, [&choices](const Track& lane) { return isHidden(choices, lane); });
    std::ranges::stable_sort(
        lanes, {}, [&choices](const Track& lane) { return choiceOf(choices, lane.key).place.value_or(noIndex); });
    for (Track& lane : lanes) {
        const LaneChoice choice = choiceOf(choices, lane.key);
        if (lane.kind == TrackKind::Thread) {
            const bool holdsSelection = session.span() && session.span()->thread == lane.index;
            lane.isIdle = !uses[lane.index].works && !holdsSelection;
            lane.rows = std::max<std::size_t>(uses[lane.index].rows, holdsSelection ? session.span()->depth + 1 : 1);
        }
        lane.isFolded = choice.isFolded.value_or(lane.isIdle);
        lane.isPinned = choice.isPinned.value_or(lane.isPinned);
        lane.group = lane.isPinned ? "" : choice.group.value_or(lane.group);
    }
    std::ranges::stable_partition(lanes, &Track::isPinned);
    return withGroups(std::move(lanes), choices);
}

std::vector<Track> hiddenTracksOf(const TraceSession& session) {
    std::vector<Track> lanes = allLanesOf(session);
    std::erase_if(lanes, [&session](const Track& lane) {
        return lane.kind == TrackKind::Counter || !isHidden(session.lanes(), lane);
    });
    return lanes;
}

void moveTrack(LaneChoices& choices, std::span<const Track> tracks, const Track& moved, const Track& beside,
               bool goesBelow) {
    const std::vector<std::string> movedKeys = laneKeysOf(moved);
    const bool isGroup = moved.kind == TrackKind::Group;
    // A group goes beside another as a whole.
    const auto heading = std::ranges::find(tracks, keyOfGroup(beside.group), &Track::key);
    const std::vector<std::string> besideKeys = laneKeysOf(isGroup && heading != tracks.end() ? *heading : beside);
    if (std::ranges::count(movedKeys, besideKeys.front()) > 0 && besideKeys.size() <= movedKeys.size()) {
        return;
    }
    std::vector<std::string> order;
    for (const Track& track : tracks) {
        if (track.kind == TrackKind::Group || track.group.empty()) {
            std::ranges::copy(laneKeysOf(track), std::back_inserter(order));
        }
    }
    const auto place =
        goesBelow ? std::ranges::find(order, besideKeys.back()) + 1 : std::ranges::find(order, besideKeys.front());
    const auto isMoved = [&movedKeys](const std::string& key) { return std::ranges::count(movedKeys, key) > 0; };
    std::stable_partition(order.begin(), place, std::not_fn(isMoved));
    std::stable_partition(place, order.end(), isMoved);
    for (std::size_t i = 0; i < order.size(); ++i) {
        choices[order[i]].place = i;
    }
    if (!isGroup) {
        choices[moved.key].isPinned = beside.isPinned;
    }
    if (!isGroup && !beside.isPinned) {
        choices[moved.key].group = beside.kind == TrackKind::Group ? "" : beside.group;
    }
}

} // namespace fl
