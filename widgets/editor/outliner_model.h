// The document's actors and scatter rules, with each primitive's verdict at the cursor. It stores nothing per row, so a
// rule of a million actors costs no more than one.
#pragma once

#include "widgets/workspace/workspace.h"

#include <QAbstractItemModel>
#include <QIcon>

namespace fl {

class OutlinerModel : public QAbstractItemModel {
    Q_OBJECT

public:
    enum Column : std::uint8_t { NameColumn, VerdictColumn, ColumnCount };

    OutlinerModel(Workspace& workspace, QObject* parent);

    /// An actor's row stands for its root. A rule's row is no object.
    [[nodiscard]] std::optional<ObjectId> objectAt(const QModelIndex& index) const;
    [[nodiscard]] QModelIndex indexOf(ObjectId object) const;

    [[nodiscard]] QModelIndex index(int row, int column, const QModelIndex& parent) const override;
    [[nodiscard]] QModelIndex parent(const QModelIndex& child) const override;
    [[nodiscard]] int rowCount(const QModelIndex& parent) const override;
    [[nodiscard]] int columnCount(const QModelIndex& /*parent*/) const override { return ColumnCount; }
    [[nodiscard]] QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override;

private:
    /// A row at the top: a placed actor, or a rule.
    struct Source {
        std::uint32_t id = 0;
        QString name;
        std::uint32_t count = 0; ///< Of a rule's actors.
        bool isRule = false;
        std::vector<QString> components;
    };
    struct Place {
        std::size_t source = 0;
        std::uint32_t ordinal = 0;
        std::uint32_t component = 0;
    };

    void reload();
    [[nodiscard]] Place placeOf(const QModelIndex& index) const;
    [[nodiscard]] QVariant verdictData(ObjectId object, int role) const;

    Workspace& workspace_;
    std::vector<Source> sources_;
    std::array<QIcon, verdictCount> icons_;
};

} // namespace fl
