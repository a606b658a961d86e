// The render commands of the cursor's frame, in the order in which they take effect.
#pragma once

#include "core/analysis/state/render_queue.h"
#include "widgets/debugger/event_table_view.h"

namespace fl {

class RenderQueueView : public EventTableView {
    Q_OBJECT

public:
    explicit RenderQueueView(const EventTableViewParts& parts, QWidget* parent = nullptr);

protected:
    void refresh() override;

private:
    enum class Progress : std::uint8_t { Unsent, Queued, Done };

    [[nodiscard]] static std::pair<QString, QColor> lookOf(Progress progress);
    [[nodiscard]] Progress progressOf(std::size_t row) const;
    void showCursor();

    Source listed_; ///< What the rows are of, or are being found for.
    std::vector<QueuedCommand> commands_;
    QLabel* counts_;
};

} // namespace fl
