#pragma once

#include <QStyledItemDelegate>

namespace fl {

/// Edits a CVar in a spin box that steps by its type and within its range. What is typed is passed on as it is, so that
/// a bad value is refused with its cause.
class CVarDelegate : public QStyledItemDelegate {
    Q_OBJECT

public:
    /// Gives the row's CVar.
    static constexpr int cvarRole = Qt::UserRole + 1;

    using QStyledItemDelegate::QStyledItemDelegate;

    [[nodiscard]] QWidget* createEditor(QWidget* parent, const QStyleOptionViewItem& option,
                                        const QModelIndex& index) const override;
    void setEditorData(QWidget* editor, const QModelIndex& index) const override;
    void setModelData(QWidget* editor, QAbstractItemModel* model, const QModelIndex& index) const override;
    void updateEditorGeometry(QWidget* editor, const QStyleOptionViewItem& option,
                              const QModelIndex& index) const override;
};

} // namespace fl
