#include "core/analysis/state/state_builder.h"
#include "core/io/capture/capture_parts.h"

namespace fl {

CaptureHead CaptureHead::of(const RunPlan& plan, std::string source) {
    return {std::move(source),
            engineVersion,
            plan.workers.value_or(0),
            plan.scene->scene,
            plan.cvars,
            plan.scene->context,
            0,
            plan.commands};
}

struct CaptureWriter::Parts {
    std::string path;
    CaptureHead head;
    OutputFile file{path, OutputFile::IfCutShort::Keep};
    ChunkWriter chunks{file};
    Archive archive{Archive::Direction::Write};
    StoredCounts stored;
    Result<> problem;

    void write(std::string_view tag, const std::function<void()>& fill) {
        if (!problem || !file.status()) {
            return;
        }
        try {
            archive.beginChunk();
            fill();
            if (archive.written().size() > maxChunkBytes) {
                throw BadCapture(chunkTooLarge());
            }
            chunks.write(tag, archive.written());
        } catch (const BadCapture& failure) {
            problem = fail(say("%1: %2", path, failure.message));
        }
    }

    void writeStart(const FrameRecord& first, const Keyframe& start) {
        head.workers = static_cast<int>(first.lanes.size()) - firstWorkerLane;
        head.firstFrame = first.index;
        head.source = fileNameOf(head.source);
        std::erase_if(head.commands, [&first](const LoggedCommand& logged) { return logged.frame >= first.index; });
        write(sceneChunk, [this] {
            sceneChunkFields(archive, head, toWrite(head.context->types), toWrite(*head.context->assets));
        });
        archive.context = first.context.get();
        write(startChunk, [&] {
            editedAssetFields(archive, head.commands);
            newNameAndGraphFields(archive, stored, {});
            archive(head.firstFrame, head.commands, toWrite(start));
        });
    }
};

CaptureWriter::CaptureWriter(const std::string& path, CaptureHead head) : parts_(new Parts{path, std::move(head)}) {}

CaptureWriter::~CaptureWriter() = default;

void CaptureWriter::add(const FrameRecord& record, const Keyframe* start) {
    Archive& archive = parts_->archive;
    if (archive.context == nullptr) {
        parts_->writeStart(record, start != nullptr ? *start : *record.keyframe);
    }
    archive.context = record.context.get();
    parts_->write(frameChunk, [&] {
        editedAssetFields(archive, record.commands);
        newNameAndGraphFields(archive, parts_->stored, {});
        archive(toWrite(record));
        writeEvents(archive, record);
    });
}

Result<> CaptureWriter::status() const {
    return parts_->problem ? parts_->file.status() : parts_->problem;
}

Result<> CaptureWriter::finish() {
    parts_->write(endChunk, [] {});
    return parts_->problem.and_then([this] { return parts_->file.commit(); });
}

void CaptureWriter::abandon() {
    parts_->file.abandon();
}

Result<> saveCapture(const std::string& path, CaptureHead head, std::span<const RecordPtr> records, std::uint32_t first,
                     std::uint32_t last, const Progress& progress) {
    std::vector<RecordPtr> chosen;
    std::ranges::copy_if(records, std::back_inserter(chosen), [&](const RecordPtr& record) {
        return record->isFinal() && record->index >= first && record->index <= last;
    });
    if (chosen.empty()) {
        return fail(say("There is no whole frame to save yet."));
    }
    StateBuilder builder;
    const FrameState& state = builder.seek(records, {chosen.front()->index, 0});
    const Keyframe start{state.game, state.render};
    CaptureWriter writer(path, std::move(head));
    for (std::size_t i = 0; i < chosen.size() && writer.status(); ++i) {
        if (!progress.reached(static_cast<double>(i) / static_cast<double>(chosen.size()))) {
            writer.abandon();
            return {};
        }
        writer.add(*chosen[i], &start);
    }
    return writer.finish();
}

} // namespace fl
