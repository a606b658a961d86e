#include "widgets/workspace/selection.h"

#include "widgets/workspace/document/document.h"
#include "widgets/workspace/playhead.h"

namespace fl {

Selection::Selection(const Parts<Playhead, Document>& parts) : parts_(parts) {
    connect(&parts.document(), &Document::restructured, this, &Selection::dropDeleted);
}

std::optional<ObjectId> Selection::object() const {
    return objects_.empty() ? std::nullopt : std::optional(objects_.back());
}

std::uint32_t Selection::component() const {
    const Playhead& playhead = parts_.playhead();
    return !objects_.empty() && playhead.hasScene() ? playhead.state().indexOf(objects_.back()) : noIndex;
}

std::uint32_t Selection::instance() const {
    const Playhead& playhead = parts_.playhead();
    const InstanceSet* set = playhead.hasScene() ? playhead.state().instancesOf(component()) : nullptr;
    return set != nullptr && instance_ < set->transforms.size() ? instance_ : noIndex;
}

void Selection::select(std::optional<ObjectId> object, std::uint32_t instance) {
    selectAll(object ? std::vector{*object} : std::vector<ObjectId>(), instance);
}

void Selection::selectAll(std::vector<ObjectId> objects, std::uint32_t instance) {
    if (objects != objects_ || instance != instance_) {
        objects_ = std::move(objects);
        instance_ = instance;
        Q_EMIT changed();
    }
}

void Selection::toggle(ObjectId object) {
    std::vector<ObjectId> objects = objects_;
    if (std::erase(objects, object) == 0) {
        objects.push_back(object);
    }
    selectAll(std::move(objects));
}

void Selection::selectComponent(std::uint32_t component) {
    if (!parts_.playhead().hasScene()) {
        return;
    }
    const ComponentRow& row = parts_.playhead().state().game.components[component];
    if (row.flags.has(ComponentFlag::Exists)) {
        select(row.id);
    }
}

void Selection::reset(std::vector<ObjectId> objects) {
    objects_ = std::move(objects);
    instance_ = noIndex;
}

void Selection::dropDeleted() {
    if (std::erase_if(objects_, [this](ObjectId object) { return parts_.document().typeOf(object) == nullptr; }) > 0) {
        // Queued, so that the views hear of the new structure first.
        QMetaObject::invokeMethod(this, &Selection::announce, Qt::QueuedConnection);
    }
}

} // namespace fl
