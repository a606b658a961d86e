// The Scene panel: a list of the scene's materials, meshes, graphs, montages or timed actions, and the form of one.
#pragma once

#include "widgets/editor/definitions/definition_kinds.h"
#include "widgets/workspace/view.h"

class QComboBox;
class QLineEdit;
class QMenu;
class QPushButton;
class QTreeWidget;

namespace fl {

class LiveForm;

using DefinitionsViewParts = Parts<Playhead, Selection, Document, Notices, Navigation>;

class DefinitionsView : public WorkspaceView<DefinitionsViewParts> {
    Q_OBJECT

public:
    explicit DefinitionsView(const DefinitionsViewParts& parts, QWidget* parent = nullptr);

    /// An action for each kind, which adds one.
    [[nodiscard]] QMenu& newMenu() const { return *newMenu_; }

Q_SIGNALS:
    /// The user has asked for something that this view shows.
    void wanted();

protected:
    void refresh() override;

private:
    /// In the order of `kinds_`.
    enum Kind : std::uint8_t { Materials, Meshes, Graphs };

    [[nodiscard]] const DefinitionKind& kind() const;
    [[nodiscard]] QLayout* makeControls();
    void showAgain();
    void showItem(int kindIndex, std::size_t item);
    void showList(const std::vector<DefinitionItem>& items);
    void add(std::optional<std::size_t> like);
    void removeChosen();

    std::vector<DefinitionKind> kinds_;
    std::size_t chosen_ = 0;
    QStringList listed_;
    std::optional<std::pair<std::uint64_t, bool>> shownFor_; ///< The revision, and the unit of lengths.
    QComboBox* kindChoice_;
    QLineEdit* search_;
    QTreeWidget* list_;
    LiveForm* form_;
    QPushButton* add_;
    QPushButton* duplicate_;
    QPushButton* remove_;
    QMenu* newMenu_;
};

} // namespace fl
