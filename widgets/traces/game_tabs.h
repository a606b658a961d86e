// The tables of a trace that are not about its timers: its areas, what the game logged, and the file itself.
#pragma once

#include "widgets/traces/trace_tab.h"

class QLineEdit;

namespace fl {

class AreasTab : public TraceTab {
    Q_OBJECT
public:
    explicit AreasTab(OpenTrace& trace);

protected:
    std::size_t listRows() override;

private:
    std::vector<AreaTime> rows_;
    double allWork_ = 0;
};

/// Bookmarks and log lines. Choosing one goes to its frame.
class NotesTab : public TraceTab {
    Q_OBJECT
public:
    explicit NotesTab(OpenTrace& trace);

protected:
    /// The list goes with the current frame.
    void refresh() override;
    std::size_t listRows() override;

private:
    [[nodiscard]] const TraceFrame* frameOf(std::size_t row) const;

    std::vector<const TraceNote*> rows_;
    QLineEdit* wanted_;
    std::uint32_t scrolledTo_ = noIndex; ///< A frame.
};

/// What the file holds, and what in it was skipped or mended.
class TraceFileTab : public TraceTab {
    Q_OBJECT

public:
    explicit TraceFileTab(OpenTrace& trace);

protected:
    std::size_t listRows() override;
};

} // namespace fl
