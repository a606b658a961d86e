#include "widgets/workspace/run/breakpoints.h"

#include <unordered_map>

namespace fl {
namespace {

std::uint32_t idOfEntry(const Breakpoints::Entry& entry) {
    return entry.breakpoint.id;
}

/// Adds a stop for each of a record's hits.
void locateHits(std::vector<Breakpoints::Stop>& stops, std::span<const BreakHit> hits, const RecordPtr& record) {
    std::unordered_map<EventPlace, std::uint32_t> byEvent;
    for (const BreakHit& hit : hits) {
        if (hit.frame == record->index && hit.event != nullptr) {
            byEvent.emplace(hit.event, hit.breakpoint);
        } else if (hit.frame == record->index) {
            stops.push_back({{hit.frame, raw(hit.phase) + std::size_t{1}}, hit.breakpoint});
        }
    }
    const EventList events(std::span(&record, byEvent.empty() ? 0 : 1));
    for (std::size_t i = 0; i < events.size(); ++i) {
        if (const auto hit = byEvent.find(events[i].place); hit != byEvent.end()) {
            stops.push_back({events.cursorOn(i), hit->second});
        }
    }
}

} // namespace

std::vector<Breakpoint> Breakpoints::enabled() const {
    std::vector<Breakpoint> found;
    for (const Entry& entry : entries_) {
        if (entry.enabled) {
            found.push_back(entry.breakpoint);
        }
    }
    return found;
}

const Breakpoints::Entry* Breakpoints::find(std::uint32_t id) const {
    const auto entry = std::ranges::find(entries_, id, idOfEntry);
    return entry != entries_.end() ? &*entry : nullptr;
}

const Breakpoints::Entry* Breakpoints::findLike(Breakpoint breakpoint) const {
    const auto entry = std::ranges::find_if(entries_, [&breakpoint](const Entry& each) {
        breakpoint.id = each.breakpoint.id;
        return breakpoint == each.breakpoint;
    });
    return entry != entries_.end() ? &*entry : nullptr;
}

void Breakpoints::add(Breakpoint breakpoint) {
    if (const Entry* entry = findLike(breakpoint)) {
        setEnabled(entry->breakpoint.id, true);
        return;
    }
    breakpoint.id = ++lastId_;
    entries_.push_back({std::move(breakpoint)});
    Q_EMIT edited();
}

void Breakpoints::dropStopsOf(std::uint32_t id) {
    std::erase_if(stops_, [id](const Stop& stop) { return stop.breakpoint == id; });
}

void Breakpoints::remove(std::uint32_t id) {
    std::erase_if(entries_, [id](const Entry& entry) { return entry.breakpoint.id == id; });
    dropStopsOf(id);
    Q_EMIT edited();
}

void Breakpoints::setEnabled(std::uint32_t id, bool enabled) {
    if (const auto entry = std::ranges::find(entries_, id, idOfEntry); entry != entries_.end()) {
        entry->enabled = enabled;
        if (!enabled) {
            dropStopsOf(id);
        }
        Q_EMIT edited();
    }
}

void Breakpoints::resetCounts() {
    for (Entry& entry : entries_) {
        entry.hits = 0;
    }
    Q_EMIT counted();
}

void Breakpoints::forgetScene() {
    std::erase_if(entries_, [](const Entry& entry) { return entry.breakpoint.object.has_value(); });
    forgetRun();
}

void Breakpoints::forgetRun() {
    stops_.clear();
    resetCounts();
    Q_EMIT edited();
}

std::optional<Cursor> Breakpoints::noteHits(std::span<const BreakHit> hits, std::span<const RecordPtr> records) {
    if (hits.empty()) {
        return std::nullopt;
    }
    std::vector<BreakHit> stopping;
    for (const BreakHit& hit : hits) {
        if (const auto entry = std::ranges::find(entries_, hit.breakpoint, idOfEntry); entry != entries_.end()) {
            ++entry->hits;
            if (hit.stopped && entry->enabled) {
                stopping.push_back(hit);
            }
        }
    }
    if (!stopping.empty()) {
        stops_.clear();
        const std::uint32_t first = std::ranges::min(stopping, {}, &BreakHit::frame).frame;
        for (const RecordPtr& record :
             records.subspan(std::max(first, records.front()->index) - records.front()->index)) {
            locateHits(stops_, stopping, record);
        }
        std::ranges::stable_sort(stops_, {}, &Stop::cursor);
    }
    Q_EMIT counted();
    return stopping.empty() || stops_.empty() ? std::nullopt : std::optional(stops_.front().cursor);
}

std::optional<Cursor> Breakpoints::stopAfter(Cursor cursor) const {
    const auto stop = std::ranges::upper_bound(stops_, cursor, {}, &Stop::cursor);
    return stop != stops_.end() ? std::optional(stop->cursor) : std::nullopt;
}

std::size_t Breakpoints::stopsAfter(Cursor cursor) const {
    return static_cast<std::size_t>(stops_.end() - std::ranges::upper_bound(stops_, cursor, {}, &Stop::cursor));
}

const Breakpoints::Entry* Breakpoints::stoppedAt(Cursor cursor) const {
    const auto stop = std::ranges::lower_bound(stops_, cursor, {}, &Stop::cursor);
    return stop != stops_.end() && stop->cursor == cursor ? find(stop->breakpoint) : nullptr;
}

} // namespace fl
