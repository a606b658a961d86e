// The base of the collection view's tabs.
#pragma once

#include "core/analysis/picture/funnel.h"
#include "widgets/common/table.h"
#include "widgets/workspace/parts.h"

class QLabel;

namespace fl {

/// A copy, since a table makes its cells long after the cursor has moved on.
struct CollectionFrame {
    FrameState state;
    std::size_t view = 0;
    std::optional<DrawnView> drawn;
    std::shared_ptr<const PixelCounts> pixels; ///< May be null.
};

using CollectionPaneParts = Parts<Playhead, Selection, ViewChoices, Jobs, DrawFocus>;

class CollectionPane : public QWidget {
    Q_OBJECT

public:
    explicit CollectionPane(const CollectionPaneParts& parts) : parts_(parts) {}

    /// Only the tab in front is given frames.
    void setFrame(std::shared_ptr<const CollectionFrame> frame);

protected:
    virtual void refresh() = 0;
    [[nodiscard]] const CollectionPaneParts& parts() const { return parts_; }
    [[nodiscard]] const CollectionFrame& frame() const { return *frame_; }
    [[nodiscard]] const std::shared_ptr<const CollectionFrame>& sharedFrame() const { return frame_; }

    /// For richText(). Its links select their components.
    [[nodiscard]] QLabel* makeSummary(const char* objectName);
    /// A table whose first column names a primitive, and whose rows select theirs.
    [[nodiscard]] Table* makePrimitiveTable(const QString& accessibleName,
                                            const std::function<std::uint32_t(std::size_t)>& primitiveOf,
                                            std::vector<TableColumn> moreColumns, int wideColumn = 0);
    /// Why there is nothing to show, for a frame that has yet to run `phase`.
    [[nodiscard]] QString notYet(Phase phase) const;

private:
    CollectionPaneParts parts_;
    std::shared_ptr<const CollectionFrame> frame_;
};

} // namespace fl
