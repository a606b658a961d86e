#include "widgets/workspace/exports.h"

#include "core/io/chrome_trace_writer.h"
#include "widgets/common/words.h"
#include "widgets/workspace/workspace.h"

#include <QFileInfo>

namespace fl {
namespace {

void writeInBackground(Workspace& workspace, const QString& path, std::function<void(OutputFile&, Job&)> write) {
    const QString name = QFileInfo(path).fileName();
    workspace.jobs().start(
        Workspace::tr("Writing %1").arg(name), [&workspace, path, name, write = std::move(write)](Job& job) {
            OutputFile file(path.toStdString());
            write(file, job);
            return [&workspace, name, result = job.stop.stop_requested() ? Result<>() : file.commit()] {
                result ? Q_EMIT workspace.noted(Workspace::tr("Wrote %1").arg(name))
                       : Q_EMIT workspace.failed(plainText(result.error().message));
            };
        });
}

} // namespace

void exportTrace(Workspace& workspace, const QString& path) {
    TraceLoader& loader = workspace.traceLoader();
    const std::span<const RecordPtr> all = workspace.records();
    writeInBackground(
        workspace, path,
        [records = loader.session().range() ? loader.selectedRecords() : std::vector(all.begin(), all.end()),
         names = subjectNamesOf(workspace.state()), source = workspace.source()](OutputFile& file, Job& job) {
            ChromeTraceWriter writer(file, "FrameLens " + source, names);
            for (std::size_t i = 0; i < records.size() && file.status() && !job.stop.stop_requested(); ++i) {
                writer.add(records[i]);
                job.progress = static_cast<double>(i + 1) / static_cast<double>(records.size());
            }
            writer.finish();
        });
}

void exportText(Workspace& workspace, const QString& path, std::string text) {
    writeInBackground(workspace, path, [text = std::move(text)](OutputFile& file, Job&) { file.write(text); });
}

} // namespace fl
