// Captures: recorded frames with their scene, assets and commands, as one `.flcap` file. docs/captures.md has the
// format.
#pragma once

#include "core/analysis/state/frame_state.h"
#include "core/engine/run_plan.h"

namespace fl {

/// All of a capture but its frames.
struct CaptureHead {
    std::string source; ///< What was opened, for people. A file keeps only its name.
    std::uint32_t engine = engineVersion;
    int workers = 0;
    Scene scene; ///< As it was at frame 0.
    std::vector<CVarWrite> cvars;
    std::shared_ptr<const RecordContext> context;
    std::uint32_t firstFrame = 0;
    CommandLog commands; ///< From frame 0, to the last frame that has been read.

    [[nodiscard]] static CaptureHead of(const RunPlan& plan, std::string source);
};

/// Enough for a capture of a whole history to open whole.
inline constexpr std::size_t usualCaptureMemory = std::size_t{2} << 30;

struct Capture : CaptureHead {
    std::vector<RecordPtr> records; ///< At least one.
    /// Why these are not all the frames that were meant to be there. It names the file.
    std::optional<Message> warning;
};

/// Writes each frame as it is given, so that a file which is cut short holds those before. Errors name the file.
class CaptureWriter : Pinned {
public:
    CaptureWriter(const std::string& path, CaptureHead head);
    ~CaptureWriter();

    /// Final records, with no gaps. The first needs the state at its start: `start`, or its own keyframe.
    void add(const FrameRecord& record, const Keyframe* start = nullptr);

    [[nodiscard]] Result<> status() const;
    [[nodiscard]] Result<> finish();
    /// Leaves nothing behind.
    void abandon();

private:
    struct Parts;
    std::unique_ptr<Parts> parts_;
};

/// The whole frames from `first` to `last` among the records of a history. If it is stopped, nothing is written.
[[nodiscard]] Result<> saveCapture(const std::string& path, CaptureHead head, std::span<const RecordPtr> records,
                                   std::uint32_t first, std::uint32_t last, const Progress& progress = {});

/// Gives a file's frames one by one, so that its length does not matter. Errors name the file.
class CaptureReader : Pinned {
public:
    CaptureReader();
    ~CaptureReader();

    /// Fails unless the file has a whole frame.
    [[nodiscard]] Result<> open(const std::string& path);

    [[nodiscard]] const CaptureHead& head() const;
    [[nodiscard]] std::uint32_t formatVersion() const;

    /// Null after the last frame that is whole. The first has a keyframe, as do others at intervals.
    [[nodiscard]] RecordPtr next();

    /// At the end of the frame that next() last gave.
    [[nodiscard]] const FrameState& state() const;
    /// How much of the file has been read, from 0 to 1.
    [[nodiscard]] double fractionRead() const;
    /// Once next() has given null: see Capture::warning.
    [[nodiscard]] const std::optional<Message>& warning() const;

private:
    struct Parts;
    std::unique_ptr<Parts> parts_;
};

/// It stops, with a warning, once the records take `mostBytes` of memory.
[[nodiscard]] Result<Capture> loadCapture(const std::string& path, std::size_t mostBytes = usualCaptureMemory,
                                          const Progress& progress = {});

/// For running its frames again, or more after them. It declines a capture of another version of the engine, or with
/// other types. The new records share the capture's names and graphs, so that they can follow its own.
[[nodiscard]] Result<RunPlan> planOf(const CaptureHead& capture,
                                     const std::shared_ptr<const TypeRegistry>& types = nullptr);

/// As the edits among its commands have left it.
[[nodiscard]] Scene lastSceneOf(const CaptureHead& capture);
[[nodiscard]] std::shared_ptr<const Assets> lastAssetsOf(const CaptureHead& capture);

} // namespace fl
