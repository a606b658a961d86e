// The selected component: its state at the cursor, acts on it in the engine, and its authored properties, which can be
// edited.
#pragma once

#include "widgets/editor/property_editor.h"
#include "widgets/workspace/view.h"

class QFormLayout;
class QLabel;
class QScrollArea;

namespace fl {

class ComponentActions;

class InspectorView : public WorkspaceView {
    Q_OBJECT

public:
    explicit InspectorView(Workspace& workspace, QWidget* parent = nullptr);

protected:
    void refresh() override;

private:
    enum Fact : std::uint8_t { MarkFact, DirtyFact, PositionFact, ProxyFact, FactCount };

    void rebuild();
    void addFacts(QFormLayout& form);
    void addProperties(QFormLayout& form, ObjectId object, const TypeDesc& type);
    void showFacts();
    void showProperties();

    QScrollArea* scroll_;
    bool built_ = false;
    std::optional<ObjectId> object_;
    std::array<QLabel*, FactCount> facts_{};
    ComponentActions* actions_ = nullptr;
    Vec3 displacement_{5, 0, 0};
    std::vector<std::pair<const PropertyDesc*, PropertyEditor>> editors_;
};

} // namespace fl
