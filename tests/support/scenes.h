// An engine that runs a small scene, with the state of its latest record at hand.
#pragma once

#include "core/analysis/state/state_builder.h"
#include "core/engine/engine.h"
#include "core/io/scene/scene_file.h"
#include "tests/support/scene_builder.h"

#include <gmock/gmock.h>

namespace fl::test {

struct Timed {
    std::string name;
    Lane lane = 0;
    Tick start = 0;
    Tick end = 0;
    std::uint32_t subject = noIndex;
};

/// Every span, loop and task of a record, by start.
inline std::vector<Timed> timedOf(const FrameRecord& record, std::string_view name = {}) {
    std::vector<Timed> found;
    for (std::size_t lane = 0; lane < record.lanes.size(); ++lane) {
        record.lanes[lane].forEach([&](const Event& event) {
            if (event.is<SpanEvent>()) {
                const auto& span = event.get<SpanEvent>();
                found.push_back({span.name, static_cast<Lane>(lane), event.tick, span.end, event.subject});
            } else if (event.is<LoopEvent>()) {
                const auto& loop = event.get<LoopEvent>();
                found.push_back({loop.name, static_cast<Lane>(lane), event.tick, loop.end});
            } else if (event.is<TaskEvent>()) {
                const auto& task = event.get<TaskEvent>();
                found.push_back({task.name, task.ranOn, task.started, task.ended, event.subject});
            }
        });
    }
    std::erase_if(found, [name](const Timed& each) { return !name.empty() && each.name != name; });
    std::ranges::stable_sort(found, {}, &Timed::start);
    return found;
}

class Rig {
public:
    explicit Rig(const PreparedScenePtr& prepared, EngineOptions options = {.workers = 2})
        : scene(prepared), engine(prepared, std::move(options)) {}

    /// Runs whole frames, and gives the last one's record.
    const FrameRecord& run(int frames = 1) {
        for (int i = 0; i < frames; ++i) {
            engine.runFrame();
        }
        engine.stop();
        return *engine.history().find(engine.position().frame - 1);
    }

    void stepUntil(Phase next) {
        do {
            engine.stepPhase();
        } while (engine.position().phase != next);
    }

    const FrameState& state() {
        records_ = engine.history().records();
        return builder_.seek(records_, headOf(records_));
    }

    [[nodiscard]] ObjectId id(std::string_view path) const { return require(findObjectByPath(scene->scene, path)); }
    std::uint32_t index(std::string_view path) { return state().indexOf(id(path)); }
    ComponentRow row(std::string_view path) {
        const std::uint32_t component = index(path);
        return state().game.components[component];
    }
    ProxyRow proxy(std::string_view path) {
        const std::uint32_t component = index(path);
        return state().render.proxies[component];
    }
    Cull cull(std::string_view path, std::size_t view = 0) {
        const std::uint32_t component = index(path);
        return state().view(view)->cullOf(component);
    }

    void set(std::string_view path, const std::string& property, Value value) {
        engine.apply(SetProperty{id(path), property, std::move(value)});
    }
    void act(std::string_view path, Act act) { engine.apply(ActOnComponent{id(path), act}); }
    void cvar(CVar cvar, double value) { engine.apply(CVarWrite{cvar, value}); }

    std::vector<Violation> violations() {
        std::vector<Violation> kinds;
        std::ranges::transform(state().violations, std::back_inserter(kinds), &ViolationRow::violation);
        return kinds;
    }

    /// The decisions about one component in a record, in order.
    std::vector<EventCode> eventsOf(const FrameRecord& record, std::string_view path) {
        const std::uint32_t component = index(path);
        std::vector<EventCode> kinds;
        for (const LaneEvent& entry : FrameDecisions(record)) {
            if (entry.event->subject == component) {
                kinds.push_back(entry.event->code);
            }
        }
        return kinds;
    }

    PreparedScenePtr scene;
    Engine engine;

private:
    StateBuilder builder_;
    std::vector<RecordPtr> records_;
};

} // namespace fl::test
