#include "widgets/workspace/document.h"

#include "core/base/text.h"
#include "core/model/scene_query.h"
#include "widgets/common/words.h"

namespace fl {

/// Holds the value that is not in the scene: the new one before it is done, and the old one after.
class Document::Edit : public QUndoCommand {
public:
    Edit(Document& document, ObjectId object, const PropertyDesc& property, Value value, int gesture)
        : document_(document), object_(object), property_(property), before_(document.value(object, property)),
          other_(std::move(value)), gesture_(gesture) {
        setText(Document::tr("Set %1 of %2")
                    .arg(toQt(property.name), toQt(objectPath(document.scene_, object)).simplified()));
    }

    void redo() override { swap(); }
    void undo() override { swap(); }
    [[nodiscard]] int id() const override { return gesture_ != 0 ? gesture_ : -1; }

    bool mergeWith(const QUndoCommand* command) override {
        const auto* next = static_cast<const Edit*>(command);
        if (next->object_ != object_ || &next->property_ != &property_) {
            return false;
        }
        // A gesture that has come back to where it began leaves no trace.
        if (document_.value(object_, property_) == before_) {
            exchangeStoredValue(document_.scene_, object_, property_.name, other_);
            setObsolete(true);
        }
        return true;
    }

private:
    void swap() {
        other_ = exchangeStoredValue(document_.scene_, object_, property_.name, std::move(other_));
        Q_EMIT document_.edited({object_, property_.name, document_.value(object_, property_)});
    }

    Document& document_;
    ObjectId object_;
    const PropertyDesc& property_;
    Value before_;
    std::optional<Value> other_;
    int gesture_;
};

void Document::reset(Scene scene, std::shared_ptr<const RecordContext> context) {
    undoStack_.clear();
    scene_ = std::move(scene);
    context_ = std::move(context);
}

const TypeDesc* Document::typeOf(ObjectId object) const {
    const ComponentDesc* component = findComponent(scene_, object);
    return component != nullptr ? &context_->types.components[indexOfName(context_->types.components, component->type)]
                                : nullptr;
}

Value Document::value(ObjectId object, const PropertyDesc& property) const {
    return authoredValue(scene_, object, property.name).value_or(property.defaultValue);
}

Result<> Document::edit(ObjectId object, const std::string& property, const Value& value, int gesture) {
    const TypeDesc* type = typeOf(object);
    if (type == nullptr) {
        return fail(say("The scene has no such object."));
    }
    return type->require(property).and_then([&](const PropertyDesc* desc) {
        return checkValue(*desc, value, *context_->assets).map([&] {
            if (value != this->value(object, *desc)) {
                undoStack_.push(new Edit(*this, object, *desc, value, gesture));
            }
        });
    });
}

} // namespace fl
