#include "widgets/workspace/game_camera.h"

#include "core/editing/scene_edits.h"
#include "core/model/scene/flight.h"
#include "core/model/scene/scene_query.h"
#include "widgets/common/words.h"
#include "widgets/workspace/document/document.h"
#include "widgets/workspace/playhead.h"
#include "widgets/workspace/run/edit_delivery.h"
#include "widgets/workspace/run/transport.h"
#include "widgets/workspace/view_choices.h"

#include <QScopedValueRollback>

namespace fl {
namespace {

/// To three decimals, which a file and the inspector can show. Adding 0 turns -0 into 0.
Vec3 roundToThousandths(Vec3 value) {
    return glm::round(glm::dvec3(value) * 1000.0) / 1000.0 + 0.0;
}

} // namespace

GameCamera::GameCamera(const GameCameraParts& parts) : parts_(parts) {
    connect(&parts.playhead(), &Playhead::changed, this, &GameCamera::recordKeys);
    connect(&parts.document(), &Document::restructured, this, [this] { pilotStart_.reset(); });
    connect(&parts.playhead(), &Playhead::changed, this, &GameCamera::followFlight, Qt::QueuedConnection);
    connect(&parts.playhead(), &Playhead::sceneChanged, this, [this] {
        nextKeyFrame_.reset();
        waitsToFly_ = false;
        flight_.reset();
        setPiloted(false);
    });
    connect(&parts.document(), &Document::edited, this, [this](const SetProperty& change) {
        if (!editing_ && pilotStart_ && change.object.actor == pilotStart_->camera.actor) {
            pilotStart_.reset();
        }
    });
}

std::optional<ObjectId> GameCamera::object() const {
    const ViewVisibility* view =
        parts_.playhead().hasScene() ? parts_.playhead().state().view(parts_.choices().viewIndex()) : nullptr;
    if (view == nullptr) {
        return std::nullopt;
    }
    const ComponentRow& row = parts_.playhead().state().game.components[view->view.camera];
    // The records may be of a camera that has since been deleted.
    const TypeDesc* type = parts_.document().typeOf(row.id);
    if (row.flags.has(ComponentFlag::Camera) && type != nullptr && type->find("flightPositions") != nullptr) {
        return row.id;
    }
    return std::nullopt;
}

void GameCamera::setPiloted(bool piloted) {
    piloted_ = piloted && object();
    pilotStart_.reset();
    if (piloted_) {
        parts_.transport().goToHead();
        parts_.transport().resume();
    }
    Q_EMIT changed();
}

Value GameCamera::valueOf(ObjectId camera, const char* property) const {
    return parts_.document().value(camera, *parts_.document().typeOf(camera)->find(property));
}

Affine GameCamera::inParentSpace(ObjectId camera, const Affine& world) const {
    const SharedTable<ComponentRow>& rows = parts_.playhead().state().game.components;
    return inverse(rows[rows[parts_.playhead().state().indexOf(camera)].parent].world) * world;
}

Affine GameCamera::pose() const {
    const std::optional<ObjectId> camera = object();
    const FrameState& state = parts_.playhead().state();
    if (pilotStart_ && pilotStart_->camera == camera) {
        return pilotStart_->pose;
    }
    return state.game.components[camera ? state.indexOf(*camera) : noIndex].world;
}

std::vector<SetProperty> GameCamera::stopFollowers(ObjectId camera) const {
    std::vector<SetProperty> changes;
    const std::span components = parts_.playhead().state().game.directory->componentsOf(camera.actor);
    // They move only the root.
    if (components.front().id != camera) {
        return changes;
    }
    for (const Directory::Entry& entry : components.subspan(1)) {
        const TypeDesc* type = parts_.document().typeOf(entry.id);
        if (type != nullptr && type->movesRoot) {
            changes.push_back({entry.id, "tickEnabled", false});
        }
    }
    return changes;
}

void GameCamera::moveTo(const Affine& world) {
    const std::optional<ObjectId> camera = object();
    if (!camera) {
        return;
    }
    if (!pilotStart_ || pilotStart_->camera != *camera) {
        pilotStart_ = {*camera, inParentSpace(*camera, pose()).position(), std::get<Vec3>(valueOf(*camera, "position")),
                       std::get<std::vector<Vec3>>(valueOf(*camera, "flightPositions")),
                       parts_.document().newGesture()};
    }
    const Lens local{inParentSpace(*camera, world)};
    const Vec3 position = roundToThousandths(pilotStart_->authored + local.world.position() - pilotStart_->position);
    // A flight is reckoned from the authored position, and has to stay where it was flown.
    std::vector<Vec3> flight = pilotStart_->flight;
    for (Vec3& key : flight) {
        key = roundToThousandths(key - (position - pilotStart_->authored));
    }
    std::vector<SetProperty> changes = stopFollowers(*camera);
    changes.insert(changes.end(), {{*camera, "followFlight", false},
                                   {*camera, "flightPositions", std::move(flight)},
                                   {*camera, "position", position},
                                   {*camera, "rotation", roundToThousandths(local.eulerDegrees())}});
    const QScopedValueRollback editing(editing_, true);
    const QString name = nameText(objectPath(parts_.document().scene(), *camera));
    const Affine before = pose();
    // A move past the limit on coordinates just stops there.
    const bool moved = parts_.document().edit(tr("Pilot %1").arg(name), changes, pilotStart_->gesture).has_value();
    if (pilotStart_) {
        pilotStart_->pose = moved ? world : before;
    }
}

void GameCamera::placeAt(const Affine& world) {
    if (!parts_.playhead().hasScene()) {
        return;
    }
    parts_.transport().goToHead();
    if (object()) {
        pilotStart_.reset();
        moveTo(world);
        pilotStart_.reset();
        return;
    }
    const Lens lens{world};
    // It is within the limits, as the observer is.
    static_cast<void>(parts_.document().change(tr("Add a camera"), [&lens](Scene& scene) {
        addActor(scene, "Camera",
                 {{"Camera",
                   "Camera",
                   0,
                   {{"position", roundToThousandths(lens.world.position())},
                    {"rotation", roundToThousandths(lens.eulerDegrees())}}}});
        return Result<>();
    }));
}

void GameCamera::beginRecording() {
    if (const std::optional<ObjectId> camera = object()) {
        recorded_ = *camera;
        positions_.clear();
        rotations_.clear();
        nextKeyFrame_ = parts_.playhead().records().back()->index;
        setPiloted(true);
    }
}

void GameCamera::recordKeys() {
    while (nextKeyFrame_ && positions_.size() < mostFlightKeys) {
        const std::span records = parts_.playhead().records();
        const std::uint32_t frame = std::max(*nextKeyFrame_, records.front()->index);
        if (frame > records.back()->index || !records[frame - records.front()->index]->isFinal()) {
            return;
        }
        for (const ViewVisibility& each : *records[frame - records.front()->index]->visibility) {
            if (each.view.camera == parts_.playhead().state().indexOf(recorded_)) {
                const Lens local{inParentSpace(recorded_, each.view.unfrozen.value_or(each.view.lens).world)};
                positions_.push_back(local.world.position());
                rotations_.push_back(roundToThousandths(local.eulerDegrees()));
            }
        }
        nextKeyFrame_ = frame + framesPerFlightKey;
    }
}

Result<> GameCamera::endRecording() {
    nextKeyFrame_.reset();
    setPiloted(false);
    if (positions_.size() < 2 || object() != recorded_) {
        return fail(positions_.size() < 2 ? say("A flight needs more than %1 frames.", framesPerFlightKey)
                                          : say("The camera that was being recorded is no longer the view's."));
    }
    const Vec3 authored = std::get<Vec3>(valueOf(recorded_, "position"));
    for (Vec3& key : positions_) {
        key = roundToThousandths(key - authored);
    }
    std::vector<SetProperty> changes = stopFollowers(recorded_);
    changes.insert(changes.end(), {{recorded_, "flightPositions", positions_},
                                   {recorded_, "flightRotations", rotations_},
                                   {recorded_, "followFlight", true}});
    return parts_.document().edit(tr("Record a flight"), changes);
}

std::size_t GameCamera::flightKeys() const {
    const std::optional<ObjectId> camera = object();
    return camera ? std::get<std::vector<Vec3>>(valueOf(*camera, "flightPositions")).size() : 0;
}

void GameCamera::fly() {
    // While the engine runs it is ahead of the records, so they cannot say in which frame the flight would begin.
    waitsToFly_ = true;
    flight_.reset();
    parts_.transport().pause();
    setPiloted(false);
}

void GameCamera::followFlight() {
    if (!parts_.transport().isEngineStopped()) {
        return;
    }
    if (flight_) {
        const auto [first, last] = *flight_;
        flight_.reset();
        Q_EMIT landed(first, last);
        Q_EMIT changed();
    } else if (std::exchange(waitsToFly_, false)) {
        parts_.transport().goToHead();
        const FrameRecord& last = *parts_.playhead().records().back();
        // A frame that has begun may be past its ticks.
        const std::uint32_t start = last.index + (last.phasesDone > 0 ? 1 : 0);
        if (const std::optional<ObjectId> camera = object()) {
            static_cast<void>(parts_.document().edit(*camera, "followFlight", true));
            // Even where that is no change, it starts the flight again.
            parts_.edits().post(SetProperty{*camera, "followFlight", true});
        }
        const auto end = static_cast<std::uint32_t>(start + framesOfFlight(flightKeys()));
        parts_.transport().runTo(end);
        flight_ = {start + framesBeforeFlight, end - 1};
    }
}

} // namespace fl
