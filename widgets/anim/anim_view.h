// The selected character's graphs, one instance at a time, to watch and to edit.
#pragma once

#include "widgets/workspace/view.h"

class QComboBox;

class QStackedWidget;
class QToolButton;

namespace fl {

class BlendSpacePane;
class GraphCanvas;
class GraphEditor;
class LiveForm;
class MachinePane;
struct ShownGraph;

using AnimViewParts = Parts<Playhead, Selection, Document, Transport, Notices, Navigation, AnimFocus>;

class AnimView : public WorkspaceView<AnimViewParts> {
    Q_OBJECT

public:
    explicit AnimView(const AnimViewParts& parts, QWidget* parent = nullptr);

protected:
    void refresh() override;

private:
    [[nodiscard]] QWidget* makeBar();
    [[nodiscard]] QToolButton* makeButton(const char* objectName, const QString& text, const QString& help);
    void offerAdding();
    void removeChosen();
    void openGraph(const std::string& name);
    void runOnCharacter();
    [[nodiscard]] std::unique_ptr<const ShownGraph> makeShown();
    void showInside();
    void enter(std::uint32_t node);
    void leave();
    /// To the character's previous or next event of a node.
    void stepToNodeEvent(bool forwards);
    [[nodiscard]] static QString instancePattern(InstanceKind kind);
    /// `shown` may be null.
    void showInstances(const ShownGraph* shown);
    void showBar(const ShownGraph& shown);

    GraphEditor* editor_;
    std::uint32_t character_ = noIndex;
    ObjectId characterId_;
    std::size_t instance_ = 0;
    std::string opened_;  ///< A graph that is shown in place of the character's, or empty.
    std::string entered_; ///< The name of the state machine or blend space that has been entered, or empty.
    const Event* followedEvent_ = nullptr;
    QStringList instanceNames_;
    QWidget* tools_ = nullptr;
    QComboBox* instances_;
    QToolButton* back_ = nullptr;
    QToolButton* runOnCharacter_ = nullptr;
    QToolButton* add_ = nullptr;
    QWidgetList canvasButtons_;
    QWidgetList stepButtons_;
    QToolButton* remove_ = nullptr;
    QLabel* breadcrumb_;
    QStackedWidget* pages_;
    GraphCanvas* canvas_;
    MachinePane* machinePane_;
    BlendSpacePane* blendPane_;
    LiveForm* form_;
    QLabel* status_;
};

} // namespace fl
