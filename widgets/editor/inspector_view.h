// The selected component: its state at the cursor, acts on it in the engine, and its authored properties, which can be
// edited. With several selected, an edit applies to all that have the property.
#pragma once

#include "core/analysis/state/event_list.h"
#include "widgets/editor/forms/form_rows.h"
#include "widgets/workspace/view.h"

class QLineEdit;
class QTabBar;

namespace fl {

class LiveForm;

using InspectorViewParts = Parts<Playhead, Selection, Document, EditDelivery, Notices, Breakpoints, Navigation>;

class InspectorView : public WorkspaceView<InspectorViewParts> {
    Q_OBJECT

public:
    explicit InspectorView(const InspectorViewParts& parts, QWidget* parent = nullptr);

    /// Before the state at the cursor and the acts on the engine, and not after them.
    void setPropertiesFirst(bool first);

protected:
    void refresh() override;

private:
    [[nodiscard]] std::vector<FormRow> headRows(ObjectId object, const TypeDesc& type) const;
    [[nodiscard]] std::vector<FormRow> liveRows(ObjectId object);

    QLineEdit* search_;
    QTabBar* ruleTabs_;
    LiveForm* form_;
    bool propertiesFirst_ = false;
    Vec3 displacement_{5, 0, 0};
    /// Those of a large selection take long to make, so they are kept while what they are made from stays.
    using PropertiesKey = std::tuple<std::vector<ObjectId>, std::uint64_t, std::optional<Cursor>, bool>;
    PropertiesKey propertiesKey_;
    std::vector<FormRow> properties_;
};

} // namespace fl
