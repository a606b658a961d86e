#include "core/engine/engine.h"

#include "core/analysis/state/state_builder.h"
#include "core/analysis/wording/wording.h"
#include "core/base/overloaded.h"
#include "core/base/text.h"
#include "core/io/capture/capture.h"
#include "core/io/scene/scene_file.h"
#include "core/library/adapters.h"
#include "core/library/conversions.h"
#include "core/model/scene/scene_query.h"

namespace framelens {

struct Engine::Parts {
    Parts(std::string opened, fl::PreparedScenePtr prepared, const Options& options)
        : source(std::move(opened)), scene(std::move(prepared)),
          engine(scene, {.workers = options.workers, .historyBytes = options.historyBytes}) {}

    [[nodiscard]] fl::RecordPtr lastRecord() const {
        if (engine.position().frame == 0) {
            refuse(fl::say("No frame has run yet."));
        }
        return engine.history().find(engine.position().frame - 1);
    }

    /// The state at the end of the last frame, and the object's index in it.
    std::pair<const fl::FrameState&, std::uint32_t> find(std::string_view path) {
        const fl::Cursor end{lastRecord()->index};
        const fl::FrameState& state = builder.seek(engine.history().records(), end);
        const std::uint32_t index = state.indexOf(valueOf(fl::findObjectByPath(scene->scene, path)));
        if (index == fl::noIndex) {
            refuse(fl::say("%1 does not exist in frame %2.", path, end.frame));
        }
        return {state, index};
    }

    std::string source;
    fl::PreparedScenePtr scene;
    fl::Engine engine;
    fl::StateBuilder builder;
};

Engine::Engine(const std::string& source, const Types& types, const Options& options) {
    if (const int workers = options.workers.value_or(0); workers < 0 || workers > fl::EngineOptions::maxWorkers) {
        refuse(fl::say("%1 takes a whole number from %2 to %3, not \"%4\".", "workers", 0,
                       fl::EngineOptions::maxWorkers, workers));
    }
    parts_ = std::make_unique<Parts>(source, valueOf(fl::loadScene(source, {.types = Adapters::registryWith(types)})),
                                     options);
}

Engine::Engine(Engine&&) noexcept = default;
Engine& Engine::operator=(Engine&&) noexcept = default;
Engine::~Engine() = default;

void Engine::setCVar(std::string_view name, double value) {
    parts_->engine.post(valueOf(fl::parseCVarWrite(name, fl::shortest(value), fl::CVarSource::Code)));
}

void Engine::setProperty(std::string_view path, std::string_view property, const Value& value) {
    const fl::PreparedScene& prepared = *parts_->scene;
    const fl::ObjectId object = valueOf(fl::findObjectByPath(prepared.scene, path));
    const fl::TypeDesc& type = *std::ranges::find(prepared.context->types.components,
                                                  fl::findComponent(prepared.scene, object)->type, &fl::TypeDesc::name);
    const fl::Value given = std::visit(fl::Overloaded{[](Vec3 vector) -> fl::Value { return toCore(vector); },
                                                      [](const auto& other) -> fl::Value { return other; }},
                                       value);
    valueOf(fl::checkValue(*valueOf(type.require(property)), given, *prepared.context->assets));
    parts_->engine.post(fl::SetProperty{object, std::string(property), given});
}

void Engine::runFrames(std::uint32_t count) {
    for (std::uint32_t frame = 0; frame < count; ++frame) {
        parts_->engine.runFrame();
    }
    parts_->engine.stop();
}

std::uint32_t Engine::framesRun() const {
    return parts_->engine.position().frame;
}

std::uint64_t Engine::stateHash() const {
    return parts_->lastRecord()->stateHash;
}

std::int64_t Engine::counter(std::string_view name) const {
    const std::optional<fl::Counter> found = fl::counterNames.keyOf(name);
    if (!found) {
        refuse(fl::unknownName(fl::say("counter"), name,
                               std::vector<std::string>(fl::counterNames.begin(), fl::counterNames.end())));
    }
    return parts_->lastRecord()->counter(*found);
}

Transform Engine::worldTransform(std::string_view path) const {
    const auto [state, index] = parts_->find(path);
    return fromCore(fl::toTransform(state.game.components[index].world));
}

std::string Engine::verdict(std::string_view path) const {
    const auto [state, index] = parts_->find(path);
    if (state.view(0) == nullptr) {
        refuse(fl::say("The scene has no active camera, so nothing has a verdict."));
    }
    return std::string(fl::nameOf(fl::verdictOf(state.view(0)->cullOf(index))));
}

void Engine::saveCapture(const std::string& path) const {
    const fl::Engine& engine = parts_->engine;
    const fl::RunPlan plan{parts_->scene, {}, engine.commandLog(), engine.workerCount()};
    valueOf(fl::saveCapture(path, fl::CaptureHead::of(plan, parts_->source), engine.history().records(), 0,
                            parts_->lastRecord()->index));
}

} // namespace framelens
