// The funnel, the primitives in its chosen stage, and the selected one's batches.
#pragma once

#include "widgets/collection/batch_tree.h"

namespace fl {

class FunnelCanvas;

class BatchesPane : public CollectionPane {
    Q_OBJECT

public:
    explicit BatchesPane(const CollectionPaneParts& parts);

Q_SIGNALS:
    void drawRequested(fl::DrawStep step);

protected:
    void refresh() override;

private:
    [[nodiscard]] QString whyNoBatches(std::uint32_t component) const;

    BatchTree* tree_;
};

class MembersPane : public CollectionPane {
    Q_OBJECT

public:
    explicit MembersPane(const CollectionPaneParts& parts);

    [[nodiscard]] BatchesPane& batches() const { return *batches_; }

protected:
    void refresh() override;

private:
    [[nodiscard]] std::vector<TableColumn> makeColumns() const;
    [[nodiscard]] std::span<const CollectedRow> rowsOf(std::size_t member) const;
    [[nodiscard]] std::size_t trianglesOf(std::size_t member) const;
    [[nodiscard]] QString whyNoMembers(Stage stage) const;

    std::vector<std::uint32_t> members_;
    FunnelCanvas* funnel_;
    QLabel* summary_;
    Table* table_;
    BatchesPane* batches_;
};

} // namespace fl
