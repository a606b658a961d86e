// The base of the views that list events. A click on a row puts the cursor on its event, and a double click also
// selects its component.
#pragma once

#include "widgets/common/table.h"
#include "widgets/workspace/jobs.h"
#include "widgets/workspace/view.h"

class QCheckBox;
class QHBoxLayout;
class QLineEdit;

namespace fl {

using EventTableViewParts = Parts<Playhead, Selection, Transport, Navigation, Jobs>;

/// With no actor, any event is.
[[nodiscard]] bool isAboutActor(const FrameState& state, const LaneEvent& entry, std::optional<ActorId> actor);

class EventTableView : public WorkspaceView<EventTableViewParts> {
    Q_OBJECT

protected:
    /// What a filter needs, which another thread may keep.
    struct Source {
        std::shared_ptr<const EventList> events;
        FrameState names; ///< For the names of what the events are about.
        QString text;
        std::optional<ActorId> actor; ///< With "Selected actor" on. One that no actor has, if nothing is selected.

        [[nodiscard]] bool isOfActor(const LaneEvent& entry) const { return isAboutActor(names, entry, actor); }
    };

    EventTableView(const EventTableViewParts& parts, QWidget* parent, const char* id);

    /// Call it once, in the constructor.
    void setColumns(const QString& accessibleName, std::vector<TableColumn> columns, int wideColumn);
    [[nodiscard]] Source currentSource() const;
    /// `rows` are indices into the source's events.
    void setRows(Source source, std::vector<std::size_t> rows);

    [[nodiscard]] const Source& source() const { return source_; }
    [[nodiscard]] std::span<const std::size_t> rows() const { return rows_; }
    [[nodiscard]] const LaneEvent& eventAt(std::size_t row) const { return (*source_.events)[rows_[row]]; }
    [[nodiscard]] Table& table() const { return *table_; }
    [[nodiscard]] QHBoxLayout& controls() const { return *controls_; }
    [[nodiscard]] JobSlot& job() { return job_; }

private:
    Source source_;
    std::vector<std::size_t> rows_;
    JobSlot job_;
    QLineEdit* search_;
    QCheckBox* selectedOnly_;
    QHBoxLayout* controls_;
    Table* table_ = nullptr;
};

} // namespace fl
