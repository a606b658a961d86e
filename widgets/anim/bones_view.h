// Each bone of the watched node's pose, or of the final one, in local and in component space.
#pragma once

#include "widgets/common/table.h"
#include "widgets/workspace/view.h"

namespace fl {

using BonesViewParts = Parts<Playhead, Selection, AnimFocus>;

class BonesView : public WorkspaceView<BonesViewParts> {
    Q_OBJECT

public:
    explicit BonesView(const BonesViewParts& parts, QWidget* parent = nullptr);

protected:
    void refresh() override;
    void hideEvent(QHideEvent* event) override;

private:
    struct Bone {
        std::uint32_t joint = 0;
        QString name; ///< Indented by its depth.
        Transform local;
        Transform component;
        bool isRequired = true;
    };

    [[nodiscard]] std::vector<TableColumn> makeColumns() const;

    std::vector<Bone> bones_;
    QLabel* summary_;
    Table* table_;
};

} // namespace fl
