// All that is open in the window, the engine and any traces, and which of them the profiler's panels show.
#pragma once

#include "widgets/workspace/traces/engine_source.h"
#include "widgets/workspace/traces/open_trace.h"

namespace fl {

class Sources : public QObject {
    Q_OBJECT

public:
    explicit Sources(const EngineSourceParts& parts);

    [[nodiscard]] EngineSource& engine() { return engine_; }
    [[nodiscard]] std::span<const std::unique_ptr<OpenTrace>> traces() const { return traces_; }
    /// Null while the engine is shown.
    [[nodiscard]] OpenTrace* currentTrace() const { return current_; }
    [[nodiscard]] ProfiledSource& current();

    /// It is shown once it has been read, or at once if there is nothing else to show.
    OpenTrace& open(const std::string& path, const TraceOpening& opening = {});
    /// Null is the engine, which is paused when it is left.
    void show(OpenTrace* trace);
    void close(OpenTrace& trace);

Q_SIGNALS:
    void added(fl::OpenTrace* trace);
    /// Its first reading has ended.
    void opened(fl::OpenTrace* trace);
    /// The cause is empty after a cancel. The trace has been closed.
    void openFailed(const QString& cause);
    /// Whatever refers to it must go now.
    void closing(fl::OpenTrace* trace);
    /// Which there are, or which is current.
    void changed();

private:
    EngineSourceParts parts_;
    EngineSource engine_;
    std::vector<std::unique_ptr<OpenTrace>> traces_;
    OpenTrace* current_ = nullptr;
};

} // namespace fl
