#include "core/analysis/state/event_list.h"
#include "core/assets/asset_merging.h"
#include "core/base/files/text_file.h"
#include "core/base/text.h"
#include "core/editing/scene_check.h"
#include "core/engine/engine.h"
#include "core/io/capture/capture_parts.h"
#include "core/record/span_names.h"

namespace fl {

namespace {

constexpr std::uint32_t framesBetweenKeyframes = 60;
constexpr std::size_t bytesBetweenKeyframes = std::size_t{128} << 20;

/// Views follow parents up to a root.
bool hasRoot(const FrameState& state, std::uint32_t component) {
    for (std::size_t depth = 0; component != noIndex && depth <= 2 * maxAttachmentDepth; ++depth) {
        component = state.game.components[component].parent;
    }
    return component == noIndex;
}

/// A pose is that of its proxy's skeleton.
bool fitsItsPose(const FrameState& state, std::uint32_t primitive) {
    const PoseRow* pose = state.pose(primitive);
    const MeshId mesh = state.render.proxies[primitive].mesh;
    if (pose == nullptr || mesh == MeshId::None || state.assets()[mesh].skeleton == SkeletonId::None) {
        return pose == nullptr;
    }
    const Skeleton& skeleton = state.assets()[state.assets()[mesh].skeleton];
    return pose->jointCount <= skeleton.parents.size() && pose->curveCount == skeleton.curveNames.size();
}

/// For a record of format 1, which has the threads' own times, and the stand-in's only as tasks.
void completeOldTimes(FrameRecord& record, const CVars& cvars) {
    FrameTimes& ms = record.ms;
    ms.frame = ms.lengthOfThreads(record.lanes.size() == firstWorkerLane || !cvars.isOn(CVar::OneFrameThreadLag));
    ms.work = ms.lengthOfThreads(true);
    for (const LaneEvents& lane : record.lanes) {
        lane.forEach([&](const Event& event) {
            if (const auto* task = event.as<TaskEvent>(); task != nullptr && spans::isOfStandIn(task->name)) {
                ms.standIn += static_cast<double>(task->ended - task->started) * record.clock.nanosecondsPerTick / 1e6;
            }
        });
    }
}

bool editsDefinitions(const LoggedCommand& logged) {
    return std::holds_alternative<ReplaceDefinitions>(logged.command);
}

} // namespace

struct CaptureReader::Parts {
    std::string path;
    ChunkReader chunks;
    Archive archive{Archive::Direction::Read};
    std::shared_ptr<BlockPool> blocks = std::make_shared<BlockPool>();
    StoredCounts stored;
    CaptureHead head;
    std::shared_ptr<const RecordContext> context; ///< The head's, with the edits to assets that have been read.
    std::vector<GraphDesc> graphs;                ///< As the latest of those left them.
    FrameState state;
    std::shared_ptr<const Keyframe> lastKeyframe;
    std::size_t bytesSinceKeyframe = 0;
    std::uint32_t framesRead = 0;
    RecordPtr first; ///< Read by open(), and not yet given.
    Nanoseconds lastStart = 0;
    bool hasEnded = false;
    std::optional<Message> warning;

    /// `take` gets the chunk's tag, with the archive at its bytes.
    Result<> read(const std::function<void(std::string_view)>& take) {
        const std::uint64_t position = chunks.position();
        try {
            return chunks.next().map([&](const Chunk& chunk) {
                archive.beginChunk(chunk.bytes);
                take(chunk.tag);
                archive.require(archive.isAtEnd(), phrase("length"));
            });
        } catch (const BadCapture& failure) {
            return fail(say("Its chunk at byte %1 cannot be used. %2", position, failure.message));
        } catch (const std::bad_alloc&) {
            return fail(say("There is not enough memory for its chunk at byte %1.", position));
        }
    }

    void checkActors(const Scene& scene) const {
        if (const Result<> checked = checkScene(scene, context->types, *context->assets); !checked) {
            throw BadCapture(checked.error().message);
        }
    }

    /// An engine takes the actors of an edit on trust.
    void checkCommands(std::span<const LoggedCommand> commands) {
        for (const LoggedCommand& logged : commands) {
            archive.require(raw(logged.phase) < gamePhaseCount, phrase("command"));
            if (const auto* replace = std::get_if<ReplaceDefinitions>(&logged.command)) {
                graphs = replace->definitions->graphs;
            }
            if (const auto* respawn = std::get_if<RespawnActors>(&logged.command);
                respawn != nullptr && respawn->part) {
                Scene part = *respawn->part;
                part.graphs = graphs;
                checkActors(part);
            }
        }
    }

    void readScene(std::string_view tag) {
        archive.require(tag == sceneChunk, phrase("order of chunks"));
        const auto assets = std::make_shared<Assets>();
        const auto stated = std::make_shared<RecordContext>(
            RecordContext{assets, std::make_shared<NameTable>(), {}, std::make_shared<GraphTable>()});
        sceneChunkFields(archive, head, stated->types, *assets);
        archive.require(head.workers >= 0 && head.workers <= EngineOptions::maxWorkers, phrase("number of threads"));
        checkAssets(archive, *assets);
        for (ImportDesc& import : head.scene.imports) {
            import.path = absolutePath(folderOf(path) / pathFromUtf8(import.path));
        }
        head.context = stated;
        context = stated;
        graphs = head.scene.graphs;
        archive.context = context.get();
        checkActors(head.scene);
    }

    void readEditedAssets() {
        for (const std::shared_ptr<const Assets>& edited : editedAssetFields(archive, {})) {
            archive.require(edited != nullptr, phrase("asset"));
            checkAssets(archive, *edited);
            context = context->withAssets(std::make_shared<const Assets>(mergeAssets(*context->assets, *edited)));
            archive.context = context.get();
        }
    }

    void readStart(std::string_view tag) {
        archive.require(tag == startChunk, phrase("order of chunks"));
        Keyframe start;
        readEditedAssets();
        newNameAndGraphFields(archive, stored, head.scene.graphs);
        archive(head.firstFrame, head.commands, start);
        archive.require(head.firstFrame < noIndex / 2, phrase("frame"));
        checkCommands(head.commands);
        state = {context, std::move(start.game), std::move(start.render)};
        for (std::uint32_t component = 0; component < std::max(state.game.components.size(), state.render.poses.size());
             ++component) {
            archive.require(hasRoot(state, component) && fitsItsPose(state, component), phrase("component"));
        }
    }

    /// A file has no keyframes but the first: the state that the events lead to is as good.
    void addKeyframeIfDue(FrameRecord& record) {
        if (framesRead % framesBetweenKeyframes == 0 || bytesSinceKeyframe > bytesBetweenKeyframes) {
            const Keyframe none;
            const Keyframe& last = lastKeyframe ? *lastKeyframe : none;
            record.bytes += state.game.components.bytesApartFrom(last.game.components) +
                            state.render.proxies.bytesApartFrom(last.render.proxies);
            lastKeyframe = std::make_shared<const Keyframe>(Keyframe{state.game, state.render});
            record.keyframe = lastKeyframe;
            bytesSinceKeyframe = 0;
        }
        bytesSinceKeyframe += record.bytes;
    }

    void followEvents(const FrameRecord& record) {
        state.violations.clear();
        state.context = record.context;
        for (const LaneEvent& entry : FrameDecisions(record)) {
            const std::uint32_t subject = entry.event->subject;
            archive.require(!isMarkRequest(*entry.event, MarkOutcome::Demoted) ||
                                state.game.components[subject].slot != noIndex,
                            phrase("event"));
            applyEvent(state, entry);
            archive.require((!entry.is<ComponentChanged>() || hasRoot(state, subject)) &&
                                ((!entry.is<ProxyPosed>() && !entry.is<ProxyChanged>()) || fitsItsPose(state, subject)),
                            phrase("component"));
        }
    }

    RecordPtr readFrame() {
        readEditedAssets();
        const auto record = std::make_shared<FrameRecord>(FrameRecord{.phasesDone = phaseCount, .context = context});
        newNameAndGraphFields(archive, stored, head.scene.graphs);
        archive(*record);
        archive.require(record->index == head.firstFrame + framesRead &&
                            std::exchange(lastStart, record->start) <= record->start,
                        phrase("frame"));
        archive.require(record->context == state.context || std::ranges::any_of(record->commands, editsDefinitions),
                        phrase("asset"));
        checkCommands(record->commands);
        readEvents(archive, *record, blocks);
        record->bytes = sizeof(FrameRecord) + record->storage->bytes() + record->columnBytes();
        addKeyframeIfDue(*record);
        followEvents(*record);
        if (archive.isOlderThan(2)) {
            completeOldTimes(*record, state.game.cvars);
        }
        return record;
    }

    /// Null at the end.
    Result<RecordPtr> readNext() {
        RecordPtr record;
        return read([&](std::string_view tag) {
                   archive.require(tag == frameChunk || tag == endChunk, phrase("order of chunks"));
                   record = tag == frameChunk ? readFrame() : nullptr;
               })
            .and_then([&]() -> Result<RecordPtr> {
                if (!record) {
                    if (chunks.position() == chunks.size()) {
                        return Result<RecordPtr>();
                    }
                    return fail(say("It goes on after its end, at byte %1.", chunks.position()));
                }
                ++framesRead;
                std::ranges::remove_copy_if(record->commands, std::back_inserter(head.commands), &LoggedCommand::timed);
                return record;
            });
    }
};

CaptureReader::CaptureReader() : parts_(std::make_unique<Parts>()) {}

CaptureReader::~CaptureReader() = default;

Result<> CaptureReader::open(const std::string& path) {
    Parts& parts = *parts_;
    parts.path = path;
    if (const Result<> opened = parts.chunks.open(path); !opened) {
        return fail(say("%1: %2", path, opened.error().message));
    }
    parts.archive.versionRead = parts.chunks.version();
    const Result<RecordPtr> first =
        parts.read([&parts](std::string_view tag) { parts.readScene(tag); })
            .and_then([&parts] { return parts.read([&parts](std::string_view tag) { parts.readStart(tag); }); })
            .and_then([&parts] { return parts.readNext(); });
    parts.first = first.value_or(nullptr);
    if (parts.first) {
        return Result<>();
    }
    if (first) {
        return fail(say("%1: It has no frames.", path));
    }
    return fail(say("%1: %2 No frame before that is whole.", path, first.error().message));
}

RecordPtr CaptureReader::next() {
    Parts& parts = *parts_;
    if (parts.first || parts.hasEnded) {
        return std::exchange(parts.first, nullptr);
    }
    const Result<RecordPtr> record = parts.readNext();
    if (!record) {
        parts.warning =
            say("%1: %2 Frames %3 to %4 are whole, and only those are used.", asPath(parts.path),
                record.error().message, parts.head.firstFrame, parts.head.firstFrame + parts.framesRead - 1);
    }
    parts.hasEnded = !record || !*record;
    return record.value_or(nullptr);
}

const CaptureHead& CaptureReader::head() const {
    return parts_->head;
}

std::uint32_t CaptureReader::formatVersion() const {
    return parts_->chunks.version();
}

const FrameState& CaptureReader::state() const {
    return parts_->state;
}

double CaptureReader::fractionRead() const {
    return static_cast<double>(parts_->chunks.position()) / static_cast<double>(parts_->chunks.size());
}

const std::optional<Message>& CaptureReader::warning() const {
    return parts_->warning;
}

Result<Capture> loadCapture(const std::string& path, std::size_t mostBytes, const Progress& progress) {
    CaptureReader reader;
    return reader.open(path).and_then([&]() -> Result<Capture> {
        std::vector<RecordPtr> records;
        std::size_t bytes = 0;
        while (RecordPtr record = reader.next()) {
            if (!progress.reached(reader.fractionRead())) {
                return fail(say("Reading it was cancelled."));
            }
            bytes += record->bytes;
            if (bytes > mostBytes && !records.empty()) {
                return Capture{reader.head(), records,
                               say("%1: Only frames %2 to %3 are loaded, since those fill the %4 MiB that it may take.",
                                   asPath(path), records.front()->index, records.back()->index, mostBytes >> 20)};
            }
            records.push_back(std::move(record));
        }
        return Capture{reader.head(), std::move(records), reader.warning()};
    });
}

Scene lastSceneOf(const CaptureHead& capture) {
    // A program may have sent edits that its engine refused.
    Scene edited = sceneAfter(capture.scene, capture.commands);
    return checkScene(edited, capture.context->types, *lastAssetsOf(capture)) ? edited : capture.scene;
}

std::shared_ptr<const Assets> lastAssetsOf(const CaptureHead& capture) {
    const auto last = std::find_if(capture.commands.rbegin(), capture.commands.rend(), editsDefinitions);
    return last != capture.commands.rend() ? std::get<ReplaceDefinitions>(last->command).assets
                                           : capture.context->assets;
}

} // namespace fl
