// The document's actors, components and scatter rules as they hang from each other, with each primitive's verdict at
// the cursor. A row's children are listed only when a view asks for them.
#pragma once

#include "core/assets/assets.h"
#include "core/base/ids.h"
#include "core/model/events/reasons.h"
#include "widgets/workspace/parts.h"

#include <QAbstractItemModel>
#include <QIcon>

namespace fl {

using OutlinerModelParts = Parts<Playhead, Document, ViewChoices>;

class OutlinerModel : public QAbstractItemModel {
    Q_OBJECT

public:
    enum Column : std::uint8_t { NameColumn, VerdictColumn, ColumnCount };

    OutlinerModel(const OutlinerModelParts& parts, QObject* parent);

    /// With a text, the top rows are all the actors and rules whose names have it, attached or not.
    void setFilter(const QString& text);

    /// An actor's row stands for its root. The rows of bones are no objects.
    [[nodiscard]] std::optional<ObjectId> objectAt(const QModelIndex& index) const;
    [[nodiscard]] QModelIndex indexOf(ObjectId object) const;

    [[nodiscard]] QModelIndex index(int row, int column, const QModelIndex& parent) const override;
    [[nodiscard]] QModelIndex parent(const QModelIndex& child) const override;
    [[nodiscard]] int rowCount(const QModelIndex& parent) const override;
    [[nodiscard]] int columnCount(const QModelIndex& /*parent*/) const override { return ColumnCount; }
    [[nodiscard]] QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override;
    [[nodiscard]] Qt::ItemFlags flags(const QModelIndex& index) const override;
    bool setData(const QModelIndex& index, const QVariant& value, int role) override;

    [[nodiscard]] QStringList mimeTypes() const override;
    [[nodiscard]] QMimeData* mimeData(const QModelIndexList& indexes) const override;
    bool dropMimeData(const QMimeData* data, Qt::DropAction action, int row, int column,
                      const QModelIndex& parent) override;

Q_SIGNALS:
    // The model changes nothing itself. Connect to these by queue, since the edit that follows resets it.
    void renameAsked(fl::ObjectId object, const QString& name);
    /// For the selection, which is what is dragged.
    void attachAsked(std::optional<fl::ObjectId> parent, const QString& bone);

private:
    enum class Kind : std::uint8_t { Object, Bones, Bone };

    struct Row {
        ObjectId object;
        Kind kind = Kind::Object;
        bool isPopulated = false;
        Row* parent = nullptr;
        std::vector<Row> children;
        std::uint32_t joint = noIndex; ///< Of a bone.
    };

    void reload();
    [[nodiscard]] Row& rowAt(const QModelIndex& index) const;
    [[nodiscard]] static int rowNumberOf(const Row& row) {
        return static_cast<int>(&row - row.parent->children.data());
    }
    [[nodiscard]] std::vector<Row>& childrenOf(Row& row) const;
    [[nodiscard]] const Skeleton* skeletonOf(ObjectId object) const;
    [[nodiscard]] QString nameOfRow(const Row& row) const;
    [[nodiscard]] bool isOrphaned(const Row& row) const;
    [[nodiscard]] QVariant nameData(const Row& row, int role) const;
    [[nodiscard]] QString helpForRow(const Row& row) const;
    [[nodiscard]] QVariant verdictData(ObjectId object, int role) const;

    OutlinerModelParts parts_;
    QString filter_;
    mutable Row root_;
    std::multimap<ObjectId, std::uint32_t> attached_;
    std::unordered_map<std::uint32_t, int> topRows_; ///< Of top rows, by the id of their actor or rule.
    EnumArray<Verdict, QIcon> icons_;
};

} // namespace fl
