#include "widgets/workspace/exports.h"

#include "core/io/chrome_trace_writer.h"
#include "widgets/workspace/workspace.h"

namespace fl {

void exportCapture(Workspace& workspace, const QString& path) {
    if (!workspace.store().allowsExportTo(path)) {
        return;
    }
    const std::optional<FrameRange> frames = workspace.chosenFrames();
    if (!frames) {
        Q_EMIT workspace.failed(
            Workspace::tr("There is no whole frame to save. Play or step first, or choose other frames."));
        return;
    }
    const std::span<const RecordPtr> all = workspace.records();
    workspace.jobs().startWriting(
        path,
        [path, frames = *frames, records = std::vector(all.begin(), all.end()),
         head = workspace.capture() != nullptr ? static_cast<const CaptureHead&>(*workspace.capture())
                                               : CaptureHead::of(workspace.planFrom(0).value(),
                                                                 workspace.store().name().toStdString())](Job& job) {
            return saveCapture(path.toStdString(), head, records, frames.first, frames.last, job.asProgress());
        });
}

void exportTrace(Workspace& workspace, const QString& path) {
    if (!workspace.store().allowsExportTo(path)) {
        return;
    }
    std::vector<RecordPtr> chosen;
    std::ranges::copy_if(
        workspace.records(), std::back_inserter(chosen),
        [range = workspace.range()](const RecordPtr& record) { return !range || range->holds(record->index); });
    workspace.jobs().startFilling(path, [records = std::move(chosen), names = subjectNamesOf(workspace.state()),
                                         source = fileNameOf(workspace.source())](OutputFile& file, Job& job) {
        ChromeTraceWriter writer(file, "FrameLens " + source, names);
        for (std::size_t i = 0; i < records.size() && file.status() && !job.stop.stop_requested(); ++i) {
            writer.add(records[i]);
            job.progress = static_cast<double>(i + 1) / static_cast<double>(records.size());
        }
        writer.finish();
    });
}

bool exportText(Workspace& workspace, const QString& path, std::string text) {
    return exportText(workspace, path, [text = std::move(text)] { return text; });
}

bool exportText(Workspace& workspace, const QString& path, std::function<std::string()> make) {
    const bool isAllowed = workspace.store().allowsExportTo(path);
    if (isAllowed) {
        workspace.jobs().startFilling(path, [make = std::move(make)](OutputFile& file, Job&) { file.write(make()); });
    }
    return isAllowed;
}

} // namespace fl
