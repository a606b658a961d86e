// The camera of the view that is shown, as the user pilots it or gives it a flight. Both are edits, which can be
// undone.
#pragma once

#include "core/model/rows/frame_record.h"
#include "widgets/workspace/parts.h"

#include <QObject>

namespace fl {

using GameCameraParts = Parts<Playhead, Document, Transport, EditDelivery, ViewChoices>;

class GameCamera : public QObject {
    Q_OBJECT

public:
    static constexpr std::size_t mostFlightKeys = 601;

    explicit GameCamera(const GameCameraParts& parts);

    /// Nothing while the scene has no view.
    [[nodiscard]] std::optional<ObjectId> object() const;

    [[nodiscard]] bool isPiloted() const { return piloted_; }
    /// Piloting plays, since only a frame moves the view.
    void setPiloted(bool piloted);
    /// Where the pilot last put it, or else where the game side has it.
    [[nodiscard]] Affine pose() const;
    /// Whatever else moved the camera stops. The moves of one spell of piloting are undone as one.
    void moveTo(const Affine& world);

    /// One edit, which adds a camera if the scene has no view.
    void placeAt(const Affine& world);

    /// Plays, and notes where the camera goes.
    void beginRecording();
    [[nodiscard]] bool isRecording() const { return nextKeyFrame_.has_value(); }
    [[nodiscard]] std::size_t keysRecorded() const { return positions_.size(); }
    /// Makes that the camera's flight.
    [[nodiscard]] Result<> endRecording();

    [[nodiscard]] std::size_t flightKeys() const;
    /// Starts the flight again, and runs flat out to its end.
    void fly();
    [[nodiscard]] bool isFlying() const { return waitsToFly_ || flight_; }

Q_SIGNALS:
    /// It has begun or ceased to be piloted, recorded or flown.
    void changed();
    /// The flight that fly() began is over, or was cut short by a pause or a breakpoint.
    void landed(std::uint32_t firstFrame, std::uint32_t lastFrame);

private:
    /// What the pilot's edits are reckoned from.
    struct PilotStart {
        ObjectId camera;
        Vec3 position{0}; ///< In its parent's space, with whatever game code has added to `authored`.
        Vec3 authored{0};
        std::vector<Vec3> flight;
        int gesture = 0;
        Affine pose;
    };

    [[nodiscard]] Value valueOf(ObjectId camera, const char* property) const;
    [[nodiscard]] Affine inParentSpace(ObjectId camera, const Affine& world) const;
    [[nodiscard]] std::vector<SetProperty> stopFollowers(ObjectId camera) const;
    void recordKeys();
    void followFlight();

    GameCameraParts parts_;
    bool piloted_ = false;
    bool editing_ = false;
    std::optional<PilotStart> pilotStart_;

    ObjectId recorded_;
    std::optional<std::uint32_t> nextKeyFrame_;
    std::vector<Vec3> positions_;
    std::vector<Vec3> rotations_;

    bool waitsToFly_ = false;
    std::optional<std::pair<std::uint32_t, std::uint32_t>> flight_; ///< Its first and last frame.
};

} // namespace fl
