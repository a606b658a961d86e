#include "widgets/workspace/document/document.h"

#include "core/base/text.h"
#include "core/editing/scene_check.h"
#include "core/editing/scene_references.h"
#include "core/model/scene/scene_query.h"
#include "widgets/common/property_words.h"
#include "widgets/common/words.h"
#include "widgets/workspace/document/document_steps.h"

#include <QScopedValueRollback>

namespace fl {

/// Holds the values that are not in the scene: the new ones before it is done, and the old ones after.
class Document::Edit : public QUndoCommand {
public:
    struct Change {
        ObjectId object;
        const PropertyDesc* property = nullptr;
        Value before;
        std::optional<Value> other;
    };

    Edit(Document& document, const QString& title, std::vector<Change> changes, int gesture)
        : QUndoCommand(title), document_(document), changes_(std::move(changes)), gesture_(gesture) {}

    void redo() override { swap(); }
    void undo() override { swap(); }
    [[nodiscard]] int id() const override { return gesture_ != 0 ? gesture_ : -1; }

    bool mergeWith(const QUndoCommand* command) override {
        const auto target = [](const Change& change) { return std::pair(change.object, change.property); };
        if (!std::ranges::equal(changes_, static_cast<const Edit*>(command)->changes_, {}, target, target)) {
            return false;
        }
        // A gesture that has come back to where it began leaves no trace.
        if (changesNothing(changes_, [this](const Change& change) { return valueOf(change); })) {
            for (const Change& change : changes_) {
                exchangeStoredValue(document_.scene_, change.object, change.property->name, change.other);
            }
            setObsolete(true);
        }
        return true;
    }

    template <class After>
    static bool changesNothing(const std::vector<Change>& changes, After after) {
        return std::ranges::all_of(changes, [&](const Change& change) { return after(change) == change.before; });
    }

private:
    [[nodiscard]] Value valueOf(const Change& change) const { return document_.value(change.object, *change.property); }

    void swap() {
        for (Change& change : changes_) {
            const Value old = valueOf(change);
            document_.past_.erase({change.object, change.property->name});
            change.other =
                exchangeStoredValue(document_.scene_, change.object, change.property->name, std::move(change.other));
            if (Value now = valueOf(change); now != old) {
                Q_EMIT document_.edited({change.object, change.property->name, std::move(now)});
            }
        }
        const auto movesGround = [](const Change& change) {
            return change.object.actor.ordinal == 0 && shapesGround(change.property->name);
        };
        if (std::ranges::any_of(changes_, movesGround)) {
            document_.followGround();
        }
        document_.bumpRevision();
    }

    Document& document_;
    std::vector<Change> changes_;
    int gesture_;
};

Document::Document(QObject* parent) : QObject(parent) {
    const auto note = [this](Command command) {
        if (pushing_ && lastEdit_) {
            lastEdit_->commands.push_back(std::move(command));
        }
    };
    connect(this, &Document::edited, this, note);
    connect(this, &Document::commanded, this, note);
    connect(this, &Document::commanded, this, &Document::noteOverrides);
}

void Document::push(std::unique_ptr<QUndoCommand> step, int gesture) {
    if (lock_) {
        Q_EMIT refused();
        return;
    }
    if (gesture == 0 || !lastEdit_ || lastEdit_->gesture != gesture) {
        lastEdit_ = {.title = step->text(), .gesture = gesture};
    }
    const QScopedValueRollback pushing(pushing_, true);
    undoStack_.push(step.release());
}

void Document::reset(Scene scene, std::shared_ptr<const RecordContext> context, std::optional<Message> lock) {
    undoStack_.clear();
    lock_ = std::move(lock);
    past_.clear();
    scene_ = std::move(scene);
    // A scale below 1 may have left out actors that others name.
    pruneReferences(scene_);
    opened_ = std::make_shared<const Scene>(scene_);
    scene_.draftGraphs.clear();
    context_ = std::move(context);
    assets_ = context_->assets;
    observer_.reset();
    overrides_.clear();
    adoptGraphs();
    bumpRevision();
}

void Document::bumpRevision() {
    if (!pushing_) {
        lastEdit_.reset();
    }
    ++revision_;
    // Later, since the undo stack is not yet where this change will leave it.
    QMetaObject::invokeMethod(this, &Document::changed, Qt::QueuedConnection);
}

bool Document::isModified() const {
    const int clean = undoStack_.cleanIndex();
    if (clean < 0) {
        return true;
    }
    for (int step = std::min(clean, undoStack_.index()); step < std::max(clean, undoStack_.index()); ++step) {
        if (dynamic_cast<const Request*>(undoStack_.command(step)) == nullptr) {
            return true;
        }
    }
    return false;
}

void Document::markSaved(std::optional<std::uint64_t> revision) {
    if (revision == revision_) {
        undoStack_.setClean();
    } else {
        undoStack_.resetClean();
    }
    Q_EMIT changed();
}

const TypeDesc* Document::typeOf(ObjectId object) const {
    const ComponentDesc* component = findComponent(scene_, object);
    if (component == nullptr) {
        return nullptr;
    }
    return &context_->types.components[indexOfName(context_->types.components, component->type)];
}

Value Document::value(ObjectId object, const PropertyDesc& property) const {
    const auto past = past_.empty() ? past_.end() : past_.find({object, property.name});
    return (past != past_.end() ? past->second : authoredValue(scene_, object, property.name))
        .value_or(property.defaultValue);
}

Result<> Document::edit(ObjectId object, const std::string& property, const Value& value, int gesture) {
    const std::string path = typeOf(object) != nullptr ? objectPath(scene_, object) : std::string();
    const PropertyDesc* desc = typeOf(object) != nullptr ? typeOf(object)->find(property) : nullptr;
    return edit(tr("Set %1 of %2").arg(desc != nullptr ? titleOf(*desc) : toQt(property), nameText(path)),
                {{object, property, value}}, gesture);
}

Result<> Document::edit(const QString& title, const std::vector<SetProperty>& changes, int gesture) {
    std::vector<Edit::Change> checked;
    for (const SetProperty& change : changes) {
        const TypeDesc* type = typeOf(change.object);
        if (type == nullptr) {
            return fail(say("The scene has no such object."));
        }
        Result<> added = type->require(change.property).and_then([&](const PropertyDesc* desc) {
            checked.push_back({change.object, desc, value(change.object, *desc), change.value});
            return checkValue(*desc, change.value, *assets_);
        });
        if (!added) {
            return added;
        }
    }
    const auto needsWholeCheck = [this](const SetProperty& each) {
        const auto* objects = std::get_if<std::vector<ObjectId>>(&each.value);
        const auto isMissing = [&](ObjectId other) {
            return findComponent(scene_, other.seenFrom(each.object.actor)) == nullptr;
        };
        return isRule(scene_, each.object.actor) || addsInstances(each.property) ||
               (objects != nullptr && std::ranges::any_of(*objects, isMissing));
    };
    if (std::ranges::any_of(changes, needsWholeCheck)) {
        return editByChange(title, changes);
    }
    if (!Edit::changesNothing(checked, [](const Edit::Change& change) { return change.other; })) {
        push(std::make_unique<Edit>(*this, title, std::move(checked), gesture), gesture);
    }
    return {};
}

/// For what only the whole scene can judge. The actors are spawned again.
Result<> Document::editByChange(const QString& title, const std::vector<SetProperty>& changes) {
    return change(title, [&changes](Scene& scene) {
        for (const auto& [object, property, value] : changes) {
            if (isRule(scene, object.actor)) {
                findScatter(scene, object.actor.source)->components[object.component].properties[property] = value;
            } else {
                exchangeStoredValue(scene, object, property, value);
            }
        }
        return Result<>();
    });
}

bool Document::canRevert(ObjectId object, const PropertyDesc& property) const {
    const ComponentDesc& component = *findComponent(scene_, object);
    if (object.actor.ordinal != 0) {
        const std::map<ObjectId, Properties>& edits = findScatter(scene_, object.actor.source)->edits;
        return edits.contains(object) && edits.at(object).contains(property.name);
    }
    const auto own = component.properties.find(property.name);
    return own != component.properties.end() && (component.isFromFile() || own->second != property.defaultValue);
}

void Document::revert(const std::vector<ObjectId>& objects, const std::string& property) {
    const QString whose = objects.size() == 1 ? nameText(objectPath(scene_, objects.front()))
                                              : tr("%1 objects").arg(countText(objects.size()));
    const QString title = tr("Reset %1 of %2").arg(titleOf(*typeOf(objects.front())->find(property)), whose);
    if (std::ranges::any_of(objects, [this](ObjectId object) { return isRule(scene_, object.actor); })) {
        // Taking a value away cannot fail the checks.
        static_cast<void>(change(title, [&](Scene& scene) {
            for (const ObjectId object : objects) {
                if (isRule(scene, object.actor)) {
                    findScatter(scene, object.actor.source)->components[object.component].properties.erase(property);
                } else {
                    exchangeStoredValue(scene, object, property, std::nullopt);
                }
            }
            return Result<>();
        }));
        return;
    }
    std::vector<Edit::Change> changes;
    for (const ObjectId object : objects) {
        if (const std::optional<Value> stored = exchangeStoredValue(scene_, object, property, std::nullopt)) {
            exchangeStoredValue(scene_, object, property, stored);
            changes.push_back({object, typeOf(object)->find(property), *stored, std::nullopt});
        }
    }
    if (!changes.empty()) {
        push(std::make_unique<Edit>(*this, title, std::move(changes), 0));
    }
}

} // namespace fl
