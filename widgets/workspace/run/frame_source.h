// Where the frames come from: an engine that is running, or a capture.
#pragma once

#include "core/engine/runner.h"
#include "core/io/capture/capture.h"

#include <numeric>

namespace fl {

class FrameSource : Pinned {
public:
    virtual ~FrameSource() = default;

    /// As they are now.
    [[nodiscard]] virtual std::vector<RecordPtr> records() const = 0;
    [[nodiscard]] virtual CommandLog commands() const = 0;
    [[nodiscard]] virtual std::size_t bytes() const = 0;
    /// What a new engine that takes over at this frame keeps as its past.
    [[nodiscard]] virtual std::vector<History::Entry> entriesBefore(std::uint32_t frame) const = 0;
    /// Null if it has to be reached from frame 0.
    [[nodiscard]] virtual SnapshotPtr snapshotBefore(std::uint32_t /*frame*/) const { return nullptr; }

    /// Null if no further frames can come.
    [[nodiscard]] virtual std::shared_ptr<Runner> runner() const { return nullptr; }
    [[nodiscard]] virtual const Capture* capture() const { return nullptr; }
};

class LiveFrames final : public FrameSource {
public:
    explicit LiveFrames(std::shared_ptr<Runner> runner) : runner_(std::move(runner)) {}

    [[nodiscard]] std::vector<RecordPtr> records() const override { return runner_->history().records(); }
    [[nodiscard]] CommandLog commands() const override { return runner_->commandLog(); }
    [[nodiscard]] std::size_t bytes() const override { return runner_->history().bytes(); }
    [[nodiscard]] std::vector<History::Entry> entriesBefore(std::uint32_t frame) const override {
        return runner_->history().entriesBefore(frame);
    }
    [[nodiscard]] SnapshotPtr snapshotBefore(std::uint32_t frame) const override {
        return runner_->history().snapshotBefore(frame);
    }
    [[nodiscard]] std::shared_ptr<Runner> runner() const override { return runner_; }

private:
    std::shared_ptr<Runner> runner_;
};

class CapturedFrames final : public FrameSource {
public:
    explicit CapturedFrames(Capture capture) : capture_(std::move(capture)) {}

    [[nodiscard]] std::vector<RecordPtr> records() const override { return capture_.records; }
    [[nodiscard]] CommandLog commands() const override { return capture_.commands; }
    [[nodiscard]] std::size_t bytes() const override {
        return std::transform_reduce(capture_.records.begin(), capture_.records.end(), std::size_t{0}, std::plus(),
                                     std::mem_fn(&FrameRecord::bytes));
    }
    [[nodiscard]] std::vector<History::Entry> entriesBefore(std::uint32_t frame) const override {
        std::vector<History::Entry> entries;
        for (const RecordPtr& record : capture_.records) {
            if (record->index < frame) {
                entries.push_back({record});
            }
        }
        return entries;
    }
    [[nodiscard]] const Capture* capture() const override { return &capture_; }

private:
    Capture capture_;
};

} // namespace fl
