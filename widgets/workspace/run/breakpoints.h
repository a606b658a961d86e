// The user's breakpoints, how often each was hit, and the hits of the last stop that the cursor has yet to visit.
#pragma once

#include "core/analysis/state/event_list.h"
#include "core/model/commands/breakpoint.h"

#include <QObject>

namespace fl {

class Breakpoints : public QObject {
    Q_OBJECT

public:
    struct Entry {
        Breakpoint breakpoint;
        bool enabled = true;
        std::size_t hits = 0;
    };
    struct Stop {
        Cursor cursor;
        std::uint32_t breakpoint = 0;
    };

    [[nodiscard]] std::span<const Entry> entries() const { return entries_; }
    [[nodiscard]] std::vector<Breakpoint> enabled() const;
    /// Whatever their ids; null if there is none.
    [[nodiscard]] const Entry* findLike(Breakpoint breakpoint) const;

    /// Gives it an id. If there is one like it, that is enabled.
    void add(Breakpoint breakpoint);
    void remove(std::uint32_t id);
    void setEnabled(std::uint32_t id, bool enabled);
    void resetCounts();
    /// Drops those that name an object of the old scene.
    void forgetScene();
    /// For a new engine with the same scene.
    void forgetRun();

    /// Counts the hits, and gives the first at which the engine stopped.
    std::optional<Cursor> noteHits(std::span<const BreakHit> hits, std::span<const RecordPtr> records);
    /// Of the last stop's hits whose breakpoints are still enabled.
    [[nodiscard]] std::optional<Cursor> stopAfter(Cursor cursor) const;
    [[nodiscard]] const Entry* stoppedAt(Cursor cursor) const;
    [[nodiscard]] std::size_t stopsAfter(Cursor cursor) const;

Q_SIGNALS:
    /// The engine has to be told.
    void edited();
    void counted();

private:
    [[nodiscard]] const Entry* find(std::uint32_t id) const;
    void dropStopsOf(std::uint32_t id);

    std::vector<Entry> entries_;
    std::vector<Stop> stops_; ///< In order.
    std::uint32_t lastId_ = 0;
};

} // namespace fl
