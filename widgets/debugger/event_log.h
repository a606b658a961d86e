// Every event of the cursor's frame, in the order in which stepping visits them.
#pragma once

#include "core/analysis/wording/event_wording.h"
#include "widgets/debugger/event_table_view.h"

#include <bitset>

class QToolButton;

namespace fl {

class EventLog : public EventTableView {
    Q_OBJECT

public:
    explicit EventLog(const EventTableViewParts& parts, QWidget* parent = nullptr);

protected:
    void refresh() override;
    void hideEvent(QHideEvent* event) override;

private:
    using Topics = std::bitset<enumCount<EventTopic>>;

    void addTopicMenu();
    void showCursor();

    Topics topics_ = Topics().set();
    Topics listedTopics_;
    Source listed_; ///< What the rows are of, or are being found for.
    std::optional<Cursor> scrolledTo_;
    QToolButton* topicButton_;
    QToolButton* follow_;
};

} // namespace fl
