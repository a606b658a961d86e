#include "widgets/editor/outliner_model.h"

#include "core/analysis/explain.h"
#include "widgets/common/markers.h"
#include "widgets/common/theme.h"
#include "widgets/common/words.h"

namespace fl {
namespace {

// An index's internal id names its parent: 0 for none, else the top row plus 1, and below that a rule's ordinal or 0.
quintptr parentId(std::size_t source, std::uint32_t ordinal) {
    return static_cast<quintptr>(source + 1) << 32 | ordinal;
}

} // namespace

OutlinerModel::OutlinerModel(Workspace& workspace, QObject* parent)
    : QAbstractItemModel(parent), workspace_(workspace) {
    for (std::size_t verdict = 0; verdict < verdictCount; ++verdict) {
        icons_[verdict] = verdictIcon(static_cast<Verdict>(verdict));
    }
    connect(&workspace, &Workspace::sceneChanged, this, &OutlinerModel::reload);
    reload();
}

void OutlinerModel::reload() {
    beginResetModel();
    sources_.clear();
    const auto add = [this](const auto& source, std::uint32_t count, bool isRule) {
        Source& added = sources_.emplace_back(Source{source.id, toQt(source.name), count, isRule});
        for (const ComponentDesc& component : source.components) {
            added.components.push_back(toQt(component.name));
        }
    };
    for (const ActorDesc& actor : workspace_.document().scene().actors) {
        add(actor, 0, false);
    }
    for (const ScatterDesc& rule : workspace_.document().scene().scatters) {
        add(rule, rule.count, true);
    }
    endResetModel();
}

OutlinerModel::Place OutlinerModel::placeOf(const QModelIndex& index) const {
    const auto row = static_cast<std::uint32_t>(index.row());
    if (index.internalId() == 0) {
        return {row};
    }
    const std::size_t source = (index.internalId() >> 32) - 1;
    const auto ordinal = static_cast<std::uint32_t>(index.internalId());
    return sources_[source].isRule && ordinal == 0 ? Place{source, row + 1} : Place{source, ordinal, row + 1};
}

std::optional<ObjectId> OutlinerModel::objectAt(const QModelIndex& index) const {
    if (!index.isValid()) {
        return std::nullopt;
    }
    const auto [source, ordinal, component] = placeOf(index);
    return sources_[source].isRule && ordinal == 0 ? std::nullopt
                                                   : std::optional(ObjectId{{sources_[source].id, ordinal}, component});
}

QModelIndex OutlinerModel::indexOf(ObjectId object) const {
    const auto source = std::ranges::find(sources_, object.actor.source, &Source::id);
    if (source == sources_.end()) {
        return {};
    }
    QModelIndex found = index(static_cast<int>(source - sources_.begin()), 0, {});
    for (const std::uint32_t step : {object.actor.ordinal, object.component}) {
        found = step != 0 && found.isValid() ? index(static_cast<int>(step - 1), 0, found) : found;
    }
    return found;
}

QModelIndex OutlinerModel::index(int row, int column, const QModelIndex& parent) const {
    if (!hasIndex(row, column, parent)) {
        return {};
    }
    return createIndex(row, column, parent.isValid() ? parentId(placeOf(parent).source, placeOf(parent).ordinal) : 0);
}

QModelIndex OutlinerModel::parent(const QModelIndex& child) const {
    if (!child.isValid() || child.internalId() == 0) {
        return {};
    }
    const Place place = placeOf(child);
    return place.ordinal != 0 && place.component != 0
               ? createIndex(static_cast<int>(place.ordinal - 1), 0, parentId(place.source, 0))
               : createIndex(static_cast<int>(place.source), 0, quintptr{0});
}

int OutlinerModel::rowCount(const QModelIndex& parent) const {
    if (!parent.isValid()) {
        return static_cast<int>(sources_.size());
    }
    const Place place = placeOf(parent);
    const Source& source = sources_[place.source];
    if (parent.column() != 0 || place.component != 0) {
        return 0;
    }
    return static_cast<int>(source.isRule && place.ordinal == 0 ? source.count : source.components.size() - 1);
}

QVariant OutlinerModel::headerData(int section, Qt::Orientation orientation, int role) const {
    return role == Qt::DisplayRole && orientation == Qt::Horizontal
               ? QStringList{tr("Name"), tr("Verdict")}.value(section)
               : QVariant();
}

QVariant OutlinerModel::verdictData(ObjectId object, int role) const {
    const FrameState& state = workspace_.state();
    const std::uint32_t component = state.indexOf(object);
    const ViewVisibility* view = state.view(workspace_.viewIndex());
    if (component == noIndex) {
        return role == Qt::DisplayRole ? tr("destroyed") : QVariant();
    }
    if (view == nullptr || !state.game.components[component].flags.has(ComponentFlag::Primitive)) {
        return {};
    }
    const Verdict verdict = verdictOf(view->cullOf(component));
    switch (role) {
    case Qt::DisplayRole:
        return QStringList{tr("hidden"), tr("distance"), tr("frustum"), tr("occluded"), tr("visible")}.value(
            raw(verdict));
    case Qt::DecorationRole: return icons_[raw(verdict)];
    case Qt::ToolTipRole: return asToolTip(plainText(explainVerdict(state, component, workspace_.viewIndex()).reason));
    default: return {};
    }
}

QVariant OutlinerModel::data(const QModelIndex& index, int role) const {
    if (!index.isValid()) {
        return {};
    }
    const auto [row, ordinal, component] = placeOf(index);
    const Source& source = sources_[row];
    const std::optional<ObjectId> object = objectAt(index);
    if (index.column() == VerdictColumn) {
        if (role == Qt::ForegroundRole) {
            return theme().dimText;
        }
        if (object) {
            return verdictData(*object, role);
        }
        return role == Qt::DisplayRole ? tr("× %1").arg(countText(source.count)) : QVariant();
    }
    if (role != Qt::DisplayRole && role != Qt::ToolTipRole) {
        return {};
    }
    const QString name = component != 0 ? source.components[component]
                         : ordinal != 0 ? source.name + u' ' + QString::number(ordinal)
                                        : source.name;
    if (role == Qt::DisplayRole) {
        return name;
    }
    const TypeDesc* type = object ? workspace_.document().typeOf(*object) : nullptr;
    return asToolTip(type != nullptr ? tr("%1 (%2)").arg(name, toQt(type->name))
                                     : tr("%1: a scatter rule, which places many actors").arg(name));
}

} // namespace fl
