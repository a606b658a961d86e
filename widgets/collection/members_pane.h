// The primitives in the chosen stage of the funnel, beside the selected one's batches.
#pragma once

#include "widgets/collection/batch_tree.h"

namespace fl {

class MembersPane : public CollectionPane {
    Q_OBJECT

public:
    explicit MembersPane(Workspace& workspace);

Q_SIGNALS:
    void drawRequested(fl::DrawStep step);

protected:
    void refresh() override;

private:
    [[nodiscard]] std::vector<TableColumn> makeColumns() const;
    [[nodiscard]] std::span<const CollectedRow> rowsOf(std::size_t member) const;
    [[nodiscard]] std::size_t trianglesOf(std::size_t member) const;
    [[nodiscard]] QString whyNoMembers(Stage stage) const;
    [[nodiscard]] QString whyNoBatches(std::uint32_t component) const;

    std::vector<std::uint32_t> members_;
    QLabel* summary_;
    Table* table_;
    BatchTree* tree_;
};

} // namespace fl
