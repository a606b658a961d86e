// The engine's frames as the profiler's views see them, whether they are live or from a capture.
#pragma once

#include "widgets/workspace/parts.h"
#include "widgets/workspace/traces/profiled_source.h"

namespace fl {

struct Comparison;

using EngineSourceParts =
    Parts<Playhead, Transport, Session, Opening, ViewChoices, Notices, Navigation, Jobs, SceneStore, TraceLoader>;

class EngineSource final : public ProfiledSource {
    Q_OBJECT

public:
    explicit EngineSource(const EngineSourceParts& parts);

    [[nodiscard]] TraceSession& session() override;
    [[nodiscard]] bool isReady() const override;
    [[nodiscard]] bool isPlaying() const override;
    void requestTrace() override;
    [[nodiscard]] const FrameSeries& series() override;
    [[nodiscard]] FrameAccount accountOf(std::uint32_t frame) const override;
    [[nodiscard]] std::optional<FrameTimes> threadTimes() const override;
    [[nodiscard]] std::uint32_t currentFrame() const override;
    void goToFrame(std::uint32_t frame) override;
    [[nodiscard]] std::optional<FrameRange> chosenFrames() const override;
    void chooseFrames(std::optional<FrameRange> frames) override;
    [[nodiscard]] SumsRequest requestFor(const SumScope& scope) override;
    [[nodiscard]] PlotWork plotWork(const std::string& timer, FrameRange frames) const override;
    void compareWith(const QString& path) override;
    [[nodiscard]] std::optional<ComparedSources> comparison() const override;
    [[nodiscard]] ReportOptions reportOptions() const override;
    void write(const QString& path, std::function<std::string()> make) override;

private:
    [[nodiscard]] std::vector<RecordPtr> recordsIn(std::span<const FrameRange> frames) const;

    EngineSourceParts parts_;
    std::optional<FrameSeries> series_; ///< Made when it is first needed after a change.
    std::weak_ptr<const Comparison> announced_;
};

} // namespace fl
