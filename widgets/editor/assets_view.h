// The scene's meshes with how much each is used and drawn, and its model files with what was left out of them.
#pragma once

#include "core/analysis/state/mesh_usage.h"
#include "widgets/editor/forms/property_editor.h"
#include "widgets/workspace/view.h"

class QComboBox;
class QPlainTextEdit;
class QToolButton;

namespace fl {

class Table;

using AssetsViewParts =
    Parts<Playhead, Selection, Document, Session, Opening, ViewChoices, Notices, Navigation, Jobs, SceneStore>;

class AssetsView : public WorkspaceView<AssetsViewParts> {
    Q_OBJECT

public:
    explicit AssetsView(const AssetsViewParts& parts, QWidget* parent = nullptr);

protected:
    void refresh() override;

private:
    void makeTable();
    [[nodiscard]] QLayout* makeModelRow();
    void listModels();
    [[nodiscard]] QStringList reportOn(const ImportDesc& import) const;
    void selectOrphans();
    void setScale(const Result<Value>& entered);
    void showModel();
    /// Null if the scene has none.
    [[nodiscard]] const ImportDesc* chosenModel() const;
    [[nodiscard]] const Mesh& meshAt(std::size_t row) const { return assets_->meshes[meshes_[row]]; }
    void selectCopies(std::size_t row);
    /// Of the mesh in the current row.
    void toggleVirtualized();
    void showVirtualized();

    std::shared_ptr<const Assets> assets_;
    std::vector<MeshUsage> usage_;
    std::vector<std::uint32_t> meshes_; ///< By row: those that the scene still has.
    using UsageKey = std::tuple<std::shared_ptr<const EventList>, std::size_t, std::size_t>;
    UsageKey usageKey_; ///< So that a mere change of selection does not count a large scene again.
    Table* table_ = nullptr;
    QToolButton* selectOrphans_ = nullptr;
    QToolButton* virtualize_ = nullptr;
    QComboBox* models_;
    QWidget* scale_ = nullptr;
    std::function<void(const ShownValue&)> showScale_;
    QPlainTextEdit* report_;
    std::vector<QWidget*> modelControls_;
};

} // namespace fl
