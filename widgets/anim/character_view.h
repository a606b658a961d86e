// What game code would ask of the selected character: its graphs, variables, montages, links and pose snapshots.
#pragma once

#include "widgets/editor/forms/live_form.h"
#include "widgets/workspace/view.h"

namespace fl {

using CharacterViewParts = Parts<Playhead, Selection, Document, EditDelivery, Notices, AnimFocus>;

class CharacterView : public WorkspaceView<CharacterViewParts> {
    Q_OBJECT

public:
    explicit CharacterView(const CharacterViewParts& parts, QWidget* parent = nullptr);

protected:
    void refresh() override;

private:
    LiveForm* form_;
};

} // namespace fl
