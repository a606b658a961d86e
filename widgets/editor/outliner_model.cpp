#include "widgets/editor/outliner_model.h"

#include "core/analysis/explain/explain.h"
#include "core/base/text.h"
#include "core/model/scene/scene_query.h"
#include "widgets/common/markers.h"
#include "widgets/common/theme.h"
#include "widgets/common/words.h"
#include "widgets/editor/forms/offers.h"
#include "widgets/workspace/document/document.h"
#include "widgets/workspace/playhead.h"
#include "widgets/workspace/view_choices.h"

#include <QCoreApplication>
#include <QFontMetrics>
#include <QMimeData>
#include <QRegularExpression>

namespace fl {
namespace {

QString shortVerdictText(Verdict verdict) {
    switch (verdict) {
    case Verdict::Hidden: return OutlinerModel::tr("hidden");
    case Verdict::Distance: return OutlinerModel::tr("distance");
    case Verdict::Frustum: return OutlinerModel::tr("frustum");
    case Verdict::Occluded: return OutlinerModel::tr("occluded");
    case Verdict::Visible: return OutlinerModel::tr("visible");
    }
    unreachable();
}

} // namespace

OutlinerModel::OutlinerModel(const OutlinerModelParts& parts, QObject* parent)
    : QAbstractItemModel(parent), parts_(parts) {
    for (const Verdict verdict : allOf<Verdict>) {
        icons_[verdict] = verdictIcon(verdict);
    }
    connect(&parts.playhead(), &Playhead::sceneChanged, this, &OutlinerModel::reload);
    connect(&parts.document(), &Document::restructured, this, &OutlinerModel::reload);
    connect(&parts.document(), &Document::edited, this, [this](const SetProperty& change) {
        if (change.property == "mesh" && parts_.document().typeOf(change.object)->find("graph") != nullptr) {
            reload();
        }
    });
    reload();
}

void OutlinerModel::setFilter(const QString& text) {
    if (std::exchange(filter_, text) != text) {
        reload();
    }
}

void OutlinerModel::reload() {
    beginResetModel();
    root_ = {.isPopulated = true};
    attached_.clear();
    topRows_.clear();
    const auto addTop = [this](std::uint32_t source) {
        topRows_[source] = static_cast<int>(root_.children.size());
        root_.children.push_back({.object = {{source}}, .parent = &root_});
    };
    const Scene& scene = parts_.document().scene();
    for (const ActorDesc& actor : scene.actors) {
        const bool isTopRow =
            filter_.isEmpty() ? !actor.attachTo : toQt(actor.name).contains(filter_, Qt::CaseInsensitive);
        if (isTopRow) {
            addTop(actor.id);
        } else if (actor.attachTo) {
            attached_.emplace(*actor.attachTo, actor.id);
        }
    }
    // "Tree 12" keeps the rule named Tree.
    const QString stem = QString(filter_).remove(QRegularExpression(QStringLiteral(R"( \d+$)")));
    for (const ScatterDesc& rule : scene.scatters) {
        if (toQt(rule.name).contains(stem, Qt::CaseInsensitive)) {
            addTop(rule.id);
        }
    }
    endResetModel();
}

const Skeleton* OutlinerModel::skeletonOf(ObjectId object) const {
    const SkeletonId skeleton = fl::skeletonOf(parts_.document(), object);
    return skeleton != SkeletonId::None ? &(*parts_.document().assets())[skeleton] : nullptr;
}

std::vector<OutlinerModel::Row>& OutlinerModel::childrenOf(Row& row) const {
    if (std::exchange(row.isPopulated, true)) {
        return row.children;
    }
    const Scene& scene = parts_.document().scene();
    const Skeleton* skeleton = skeletonOf(row.object);
    const auto add = [&row](ObjectId object, Kind kind = Kind::Object) {
        row.children.push_back({object, kind, false, &row});
    };
    if (row.kind != Kind::Object) {
        for (std::uint32_t joint = 0; skeleton != nullptr && joint < skeleton->parents.size(); ++joint) {
            if (skeleton->parents[joint] == row.joint) {
                row.children.push_back({row.object, Kind::Bone, false, &row, {}, joint});
            }
        }
        return row.children;
    }
    const std::span components = componentsOf(scene, row.object.actor);
    for (std::uint32_t i = row.object.component + 1; i < components.size(); ++i) {
        if (components[i].parent == row.object.component) {
            add({row.object.actor, i});
        }
    }
    for (auto [child, last] = attached_.equal_range(row.object); child != last; ++child) {
        add({{child->second}});
    }
    if (skeleton != nullptr) {
        add(row.object, Kind::Bones);
    }
    if (row.object.component == 0 && isRule(scene, row.object.actor)) {
        const ScatterDesc& rule = *findScatter(scene, row.object.actor.source);
        for (std::uint32_t ordinal = 1; ordinal <= rule.count; ++ordinal) {
            if (!rule.omitted.contains(ordinal)) {
                add({{rule.id, ordinal}});
            }
        }
    }
    return row.children;
}

OutlinerModel::Row& OutlinerModel::rowAt(const QModelIndex& index) const {
    return index.isValid() ? *static_cast<Row*>(index.internalPointer()) : root_;
}

std::optional<ObjectId> OutlinerModel::objectAt(const QModelIndex& index) const {
    return index.isValid() && rowAt(index).kind == Kind::Object ? std::optional(rowAt(index).object) : std::nullopt;
}

QModelIndex OutlinerModel::indexOf(ObjectId object) const {
    const bool isSource = object.component == 0 && object.actor.ordinal == 0;
    if (const auto place = topRows_.find(object.actor.source); isSource && place != topRows_.end()) {
        return index(place->second, 0, {});
    }
    const std::optional<ObjectId> above = object.component == 0 && !isSource
                                              ? ObjectId{{object.actor.source}}
                                              : parentOf(parts_.document().scene(), object);
    const QModelIndex parent = above ? indexOf(*above) : QModelIndex();
    if (!parent.isValid()) {
        return {};
    }
    const std::vector<Row>& rows = childrenOf(rowAt(parent));
    const auto isBefore = [object](const Row& row) { return row.object.actor.ordinal < object.actor.ordinal; };
    const auto found =
        std::ranges::find(std::ranges::partition_point(rows, isBefore), rows.end(), object, &Row::object);
    return found != rows.end() ? index(rowNumberOf(*found), 0, parent) : QModelIndex();
}

QModelIndex OutlinerModel::index(int row, int column, const QModelIndex& parent) const {
    if (!hasIndex(row, column, parent)) {
        return QModelIndex();
    }
    return createIndex(row, column, &rowAt(parent).children[static_cast<std::size_t>(row)]);
}

QModelIndex OutlinerModel::parent(const QModelIndex& child) const {
    const Row* above = rowAt(child).parent;
    return above != nullptr && above != &root_ ? createIndex(rowNumberOf(*above), 0, above) : QModelIndex();
}

int OutlinerModel::rowCount(const QModelIndex& parent) const {
    return parent.column() > 0 ? 0 : static_cast<int>(childrenOf(rowAt(parent)).size());
}

QVariant OutlinerModel::headerData(int section, Qt::Orientation orientation, int role) const {
    if (role == Qt::DisplayRole && orientation == Qt::Horizontal) {
        return QStringList{tr("Name"), tr("Verdict")}.value(section);
    }
    return QVariant();
}

QVariant OutlinerModel::verdictData(ObjectId object, int role) const {
    const FrameState& state = parts_.playhead().state();
    const std::uint32_t component = state.indexOf(object);
    const ViewVisibility* view = state.view(parts_.choices().viewIndex());
    if (const MeshId mesh = state.game.components[component].mesh;
        mesh != MeshId::None && state.assets()[mesh].isPlaceholder) {
        if (role == Qt::DisplayRole) {
            return tr("missing");
        }
        if (role != Qt::ToolTipRole) {
            return QVariant();
        }
        return asToolTip(tr("The mesh %1 is missing.").arg(nameText(state.assets()[mesh].name)));
    }
    if (component == noIndex) {
        return role == Qt::DisplayRole ? tr("absent") : QVariant();
    }
    if (view == nullptr || !state.game.components[component].flags.has(ComponentFlag::Primitive)) {
        return {};
    }
    if (state.awaitsProxy(component)) {
        if (role == Qt::DisplayRole) {
            return tr("pending");
        }
        if (role != Qt::ToolTipRole) {
            return QVariant();
        }
        return tr("It gets its proxy, and a verdict, in the next frame (F10).");
    }
    const Verdict verdict = verdictOf(view->cullOf(component));
    switch (role) {
    case Qt::DisplayRole: return shortVerdictText(verdict);
    case Qt::DecorationRole: return icons_[verdict];
    case Qt::ToolTipRole:
        return asToolTip(plainText(explainVerdict(state, component, parts_.choices().viewIndex()).reason));
    default: return {};
    }
}

QString OutlinerModel::nameOfRow(const Row& row) const {
    const Scene& scene = parts_.document().scene();
    if (row.kind != Kind::Object) {
        const Skeleton* skeleton = skeletonOf(row.object);
        return skeleton != nullptr && row.joint < skeleton->jointNames.size() ? toQt(skeleton->jointNames[row.joint])
                                                                              : tr("Bones");
    }
    return toQt(row.object.component != 0 ? findComponent(scene, row.object)->name
                                          : actorName(scene, row.object.actor));
}

bool OutlinerModel::isOrphaned(const Row& row) const {
    const ObjectId object = row.object;
    if (row.kind != Kind::Object || object.component != 0 || object.actor.ordinal != 0) {
        return false;
    }
    const ActorDesc* actor = findActor(parts_.document().scene(), object.actor.source);
    return actor != nullptr && actor->isOrphaned();
}

QVariant OutlinerModel::nameData(const Row& row, int role) const {
    switch (role) {
    case Qt::DisplayRole: return isOrphaned(row) ? tr("%1 (orphaned)").arg(nameText(nameOfRow(row))) : nameOfRow(row);
    case Qt::EditRole: return nameOfRow(row);
    case Qt::ToolTipRole: return asToolTip(helpForRow(row));
    case Qt::FontRole: {
        QFont italic;
        italic.setItalic(true);
        return row.object.component != 0 ? italic : QVariant();
    }
    default: return {};
    }
}

QString OutlinerModel::helpForRow(const Row& row) const {
    const Document& document = parts_.document();
    if (row.kind != Kind::Object) {
        return tr("Drag an actor or a component onto a bone to attach it there.");
    }
    const QString name = nameText(nameOfRow(row));
    const QString type = toQt(document.typeOf(row.object)->name);
    if (isRule(document.scene(), row.object.actor)) {
        if (row.object.component == 0) {
            return tr("%1: a scatter rule, which places many actors").arg(name);
        }
        return tr("%1 (%2), in each of the rule's actors").arg(name, type);
    }
    if (isOrphaned(row)) {
        return tr("%1 (%2). Its node has gone from the model file. It is kept for your edits, until you delete it.")
            .arg(name, type);
    }
    const std::string bone = boneOf(document.scene(), row.object);
    return bone.empty() ? tr("%1 (%2)").arg(name, type) : tr("%1 (%2), on the bone %3").arg(name, type, nameText(bone));
}

QVariant OutlinerModel::data(const QModelIndex& index, int role) const {
    // Others may hear of a change before this does, and ask.
    if (!index.isValid() || findComponent(parts_.document().scene(), rowAt(index).object) == nullptr) {
        return {};
    }
    const Row& row = rowAt(index);
    const Scene& scene = parts_.document().scene();
    if (role == Qt::SizeHintRole) {
        // Otherwise all rows are as high as the first, which may or may not have an icon.
        return QSize(0, QFontMetrics(QFont()).height() + 3);
    }
    if (role == Qt::ForegroundRole) {
        return index.column() == VerdictColumn || row.kind != Kind::Object ? theme().dimText : QVariant();
    }
    if (index.column() == NameColumn) {
        return nameData(row, role);
    }
    if (row.kind == Kind::Object && !isRule(scene, row.object.actor)) {
        return verdictData(row.object, role);
    }
    const ScatterDesc* rule =
        row.kind == Kind::Object && row.object.component == 0 ? findScatter(scene, row.object.actor.source) : nullptr;
    if (role == Qt::DisplayRole && rule != nullptr) {
        const auto omitted = std::distance(rule->omitted.begin(), rule->omitted.upper_bound(rule->count));
        return tr("× %1").arg(countText(rule->count - omitted));
    }
    return QVariant();
}

Qt::ItemFlags OutlinerModel::flags(const QModelIndex& index) const {
    if (!index.isValid()) {
        return Qt::ItemIsDropEnabled;
    }
    if (rowAt(index).kind != Kind::Object) {
        return Qt::ItemIsEnabled | (rowAt(index).kind == Kind::Bone ? Qt::ItemIsDropEnabled : Qt::NoItemFlags);
    }
    return Qt::ItemIsEnabled | Qt::ItemIsSelectable | Qt::ItemIsDragEnabled | Qt::ItemIsDropEnabled |
           (index.column() == NameColumn ? Qt::ItemIsEditable : Qt::NoItemFlags);
}

bool OutlinerModel::setData(const QModelIndex& index, const QVariant& value, int role) {
    if (const std::optional<ObjectId> object = objectAt(index); object && role == Qt::EditRole) {
        Q_EMIT renameAsked(*object, value.toString().trimmed());
    }
    return false;
}

QStringList OutlinerModel::mimeTypes() const {
    return {QStringLiteral("application/x-framelens-selection-%1").arg(QCoreApplication::applicationPid())};
}

QMimeData* OutlinerModel::mimeData(const QModelIndexList& /*indexes*/) const {
    auto* dragged = new QMimeData;
    dragged->setData(mimeTypes().front(), {});
    return dragged;
}

bool OutlinerModel::dropMimeData(const QMimeData* /*data*/, Qt::DropAction /*action*/, int /*row*/, int /*column*/,
                                 const QModelIndex& parent) {
    const Row& target = rowAt(parent);
    Q_EMIT attachAsked(parent.isValid() ? std::optional(target.object) : std::nullopt,
                       target.kind == Kind::Bone ? nameOfRow(target) : QString());
    return true;
}

} // namespace fl
