#include "widgets/cvars/cvar_model.h"

#include "core/analysis/explain/console.h"
#include "widgets/common/theme.h"
#include "widgets/common/words.h"
#include "widgets/cvars/cvar_editor.h"
#include "widgets/workspace/notices.h"
#include "widgets/workspace/playhead.h"
#include "widgets/workspace/run/edit_delivery.h"

#include <QLocale>

namespace fl {
namespace {

Qt::Alignment alignmentOf(int column) {
    if (column == CVarModel::ValueColumn) {
        return Qt::AlignRight;
    }
    return column == CVarModel::NameColumn ? Qt::AlignLeft : Qt::AlignHCenter;
}

} // namespace

void CVarModel::refresh() {
    const CVars before = std::exchange(cvars_, parts_.playhead().state().game.cvars);
    for (const CVarInfo& info : allCVars()) {
        if (before.value(info.id) != cvars_.value(info.id) || before.setBy(info.id) != cvars_.setBy(info.id)) {
            Q_EMIT dataChanged(index(raw(info.id), 0), index(raw(info.id), ColumnCount - 1));
        }
    }
}

QVariant CVarModel::headerData(int section, Qt::Orientation orientation, int role) const {
    if (role != Qt::DisplayRole || orientation != Qt::Horizontal) {
        return {};
    }
    return QStringList{tr("Name"), tr("Value"), tr("Default"), tr("Set by")}.value(section);
}

QVariant CVarModel::data(const QModelIndex& index, int role) const {
    if (!index.isValid()) {
        return {};
    }
    const CVarInfo& info = allCVars()[index.row()];
    switch (role) {
    case Qt::DisplayRole:
    case Qt::EditRole:
        return QStringList{toQt(info.name), toQt(shortest(cvars_.value(info.id))), toQt(shortest(info.defaultValue)),
                           toQt(nameOf(cvars_.setBy(info.id)))}
            .value(index.column());
    case Qt::CheckStateRole:
        if (index.column() == ValueColumn && info.type == CVarType::Bool) {
            return cvars_.isOn(info.id) ? Qt::Checked : Qt::Unchecked;
        }
        return {};
    case Qt::TextAlignmentRole: return static_cast<int>(Qt::AlignVCenter | alignmentOf(index.column()));
    case Qt::FontRole: return cvars_.isDefault(info.id) || index.column() > ValueColumn ? QVariant() : strongFont();
    case Qt::ForegroundRole: return index.column() > ValueColumn ? theme().dimText : QVariant();
    case Qt::ToolTipRole: return asToolTip(plainText(describeCVar(cvars_, info.id)) + u'\n' + plainText(helpFor(info)));
    case searchRole: return toQt(info.name) + u' ' + plainText(helpFor(info));
    case CVarDelegate::cvarRole: return index.row();
    default: return {};
    }
}

Qt::ItemFlags CVarModel::flags(const QModelIndex& index) const {
    Qt::ItemFlags result = QAbstractTableModel::flags(index);
    if (index.column() == ValueColumn) {
        result |= Qt::ItemIsEditable;
        result.setFlag(Qt::ItemIsUserCheckable, allCVars()[index.row()].type == CVarType::Bool);
    }
    return result;
}

bool CVarModel::setData(const QModelIndex& index, const QVariant& value, int role) {
    if (index.column() != ValueColumn) {
        return false;
    }
    const int switchValue = value.toInt() == Qt::Checked ? 1 : 0;
    QString text = role == Qt::CheckStateRole ? QString::number(switchValue) : value.toString();
    text.replace(QLocale().decimalPoint(), QStringLiteral("."));
    const Result<CVarWrite> write =
        parseCVarWrite(allCVars()[index.row()].name, text.toStdString(), CVarSource::Console);
    if (!write) {
        parts_.notices().fail(plainText(write.error().message));
    } else if (write->value != cvars_.value(write->cvar) || !parts_.playhead().isAtHead()) {
        parts_.edits().post(*write);
    }
    return write.has_value();
}

} // namespace fl
