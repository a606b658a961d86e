#include "app/cli/source.h"

#include "app/arguments/launch.h"
#include "core/assets/lods/build_cache.h"
#include "core/editing/model_following.h"
#include "core/editing/scene_imports.h"
#include "core/engine/pacer.h"
#include "core/io/file_types.h"
#include "core/io/scene/scene_file.h"

#include <thread>

namespace fl {
namespace {

constexpr std::uint32_t usualFrameCount = 100;
constexpr std::uint32_t framesFedAtOnce = 30;

/// An earlier engine's frames cannot be made again, but its scene and commands still run.
Result<RunPlan> planToRun(const CaptureHead& head, const std::string& path, Terminal& terminal) {
    if (head.engine >= engineVersion) {
        return planOf(head);
    }
    terminal.warn(
        say("%1: Version %2 of the engine recorded it, and this is version %3, so these frames may differ from "
            "the recorded ones.",
            asPath(path), head.engine, engineVersion));
    return prepareScene(head.scene, nullptr, head.context->assets).map([&head](PreparedScenePtr scene) {
        return RunPlan{std::move(scene), head.cvars, head.commands, head.workers};
    });
}

Result<Launch> launchCapture(const SourceArguments& source, Terminal& terminal) {
    if (source.scale != 1 || source.virtualize) {
        return fail(say("--scale and --virtualize are for scenes. A capture's commands are for the actors and meshes "
                        "that it has."));
    }
    CaptureReader reader;
    return reader.open(source.source).and_then([&] {
        FrameRange frames{reader.head().firstFrame};
        while (const RecordPtr record = reader.next()) {
            frames.last = record->index;
        }
        if (reader.warning()) {
            terminal.warn(*reader.warning());
        }
        return planToRun(reader.head(), source.source, terminal)
            .map([frames](RunPlan plan) { return Launch{std::move(plan), frames}; })
            .map_error([&source](const Error& error) { return Error{say("%1: %2", source.source, error.message)}; });
    });
}

void warnOfModels(const PreparedScene& prepared, Terminal& terminal) {
    bool hasFailure = false;
    for (const ImportDesc& import : prepared.scene.imports) {
        if (import.model->failure) {
            terminal.warn(say("%1 Placeholders stand in for it.", *import.model->failure));
            hasFailure = true;
        }
        for (const Message& warning : import.model->warnings) {
            terminal.warn(say("%1: %2", import.name, warning));
        }
        if (std::optional<Message> orphans = orphanWords(prepared.scene, import)) {
            terminal.warn(std::move(*orphans));
        }
    }
    if (const std::optional<std::string> name = firstPlaceholderIn(*prepared.context->assets); name && !hasFailure) {
        terminal.warn(say("\"%1\" is no longer in its model file. A placeholder stands in for it.", *name));
    }
}

Result<Launch> launchScene(const SourceArguments& source, Terminal& terminal) {
    const auto warnOfChanges = [&terminal](const ImportDesc& import, const Message& changes) {
        terminal.warn(say("%1 has changed since the scene was saved. %2", asValue(fileNameOf(import.path)), changes));
    };
    return loadScene(source.source, {.scale = source.scale,
                                     .virtualizes = source.virtualize,
                                     .buildCache = usersBuildCache(),
                                     .onModelChanged = warnOfChanges})
        .and_then([&](const PreparedScenePtr& prepared) {
            return terminal.outputs.checkInputs(modelFilesOf(prepared->scene)).map([&] {
                warnOfModels(*prepared, terminal);
                return Launch{{prepared}};
            });
        });
}

} // namespace

EngineOptions Launch::options() const {
    EngineOptions options = plan.options();
    options.historyBytes = std::size_t{256} << 20;
    return options;
}

FrameRange Launch::framesFor(const CliArguments& arguments) const {
    const std::uint32_t first = arguments.frame.value_or(recorded ? recorded->first : 0);
    const bool endsWithCapture = !arguments.frames && recorded && first <= recorded->last;
    return {first, endsWithCapture ? recorded->last : first + arguments.frames.value_or(usualFrameCount) - 1};
}

Result<std::vector<CVarWrite>> cvarsOf(const SourceArguments& source, Terminal& terminal) {
    return launchOptionsFor(source).map([&terminal](const LaunchOptions& options) {
        for (const IniEntry& entry : options.iniEntries) {
            if (entry.deservesWarning()) {
                terminal.warn(say("%1, line %2: %3", asPath(entry.file), entry.line.number, entry.why));
            }
        }
        for (const CVarWrite& write : options.engine.cvars) {
            if (write.cvar == CVar::MaxFps && write.value > 0 && write.value < leastFrameCap) {
                terminal.warn(say("t.MaxFPS is %1. Under %2 it is no cap.", write.value, leastFrameCap));
            }
        }
        return options.engine.cvars;
    });
}

Result<Launch> prepareLaunch(const SourceArguments& source, Terminal& terminal) {
    return cvarsOf(source, terminal).and_then([&](const std::vector<CVarWrite>& cvars) {
        return (fileTypeOf(source.source) == FileType::Capture ? launchCapture : launchScene)(source, terminal)
            .map([&](Launch launch) {
                if (source.workers) {
                    launch.plan.workers = source.workers;
                }
                for (CVarWrite write : cvars) {
                    // Over what the capture's own run began with, whatever set that.
                    for (const CVarWrite& own : launch.recorded ? launch.plan.cvars : std::vector<CVarWrite>()) {
                        if (own.cvar == write.cvar) {
                            write.source = std::max(write.source, own.source);
                        }
                    }
                    launch.plan.cvars.push_back(write);
                }
                return launch;
            });
    });
}

bool isTakenAsRecorded(const SourceArguments& source) {
    return fileTypeOf(source.source) == FileType::Capture && source.assignments.empty() && source.iniFiles.empty() &&
           !source.workers && source.scale == 1 && !source.virtualize;
}

Result<> FrameFeed::open(const SourceArguments& source, const CliArguments& arguments) {
    if (isTakenAsRecorded(source)) {
        return openCapture(source.source, arguments);
    }
    return prepareLaunch(source, terminal_).map([&](const Launch& launch) {
        const FrameRange frames = launch.framesFor(arguments);
        EngineOptions options = launch.options();
        options.onPublished = [this](const RecordPtr& record) {
            if (record->isFinal()) {
                ready_.push_back(record);
            }
        };
        plan_ = launch.plan;
        left_ = frames.count();
        engine_.emplace(runUpTo(plan_, frames.first), std::move(options));
    });
}

Result<> FrameFeed::openCapture(const std::string& path, const CliArguments& arguments) {
    return reader_.emplace().open(path).and_then([&]() -> Result<> {
        const std::uint32_t first = reader_->head().firstFrame;
        const std::uint32_t wanted = arguments.frame.value_or(first);
        left_ = arguments.frames.value_or(noIndex);
        RecordPtr record = nextRecorded();
        while (record && record->index < wanted) {
            const auto start =
                std::make_shared<const Keyframe>(Keyframe{reader_->state().game, reader_->state().render});
            if (record = nextRecorded(); record && record->index == wanted) {
                FrameRecord withStart = *record;
                withStart.keyframe = start;
                record = std::make_shared<const FrameRecord>(std::move(withStart));
            }
        }
        if (!record || wanted < first) {
            return fail(say("%1 does not have frame %2. Its frames begin at %3.", path, wanted, first));
        }
        ready_.push_back(record);
        return {};
    });
}

RecordPtr FrameFeed::nextRecorded() {
    RecordPtr record = reader_->next();
    if (!record && reader_->warning()) {
        terminal_.warn(*reader_->warning());
    }
    return record;
}

RecordPtr FrameFeed::next() {
    if (left_ == 0) {
        return nullptr;
    }
    if (ready_.empty() && engine_) {
        // The engine then stands still while the caller reads them, so that reading is in no frame's time.
        runFrames(*engine_, std::min(left_, framesFedAtOnce));
    } else if (ready_.empty()) {
        ready_.push_back(nextRecorded());
    }
    RecordPtr record = std::move(ready_.front());
    ready_.pop_front();
    left_ = record ? left_ - 1 : 0;
    return record;
}

Scene FrameFeed::scene() const {
    return reader_ ? lastSceneOf(reader_->head()) : sceneAfter(plan_.scene->scene, plan_.commands);
}

Result<RunPlan> FrameFeed::plan() const {
    return reader_ ? planOf(reader_->head()) : plan_;
}

void runFrames(Engine& engine, std::uint32_t frames, const std::function<bool()>& goesOn) {
    Pacer pacer;
    for (std::uint32_t frame = 0; frame < frames && (!goesOn || goesOn()); ++frame) {
        if (const std::optional<double> cap = frameCapOf(engine.cvars())) {
            const Tick sleptFrom = now();
            std::this_thread::sleep_until(pacer.nextFrame(*cap));
            pacer.beginFrame(*cap);
            engine.notePacing(sleptFrom);
        }
        engine.runFrame();
    }
    engine.stop();
}

} // namespace fl
