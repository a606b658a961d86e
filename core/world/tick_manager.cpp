#include "core/world/tick_manager.h"

#include "core/record/span_names.h"
#include "core/world/world.h"

#include <ranges>

namespace fl {
namespace {

/// With fewer tasks than this in a group, the game thread's sleep is short, and the timeline shows the plain pattern.
constexpr std::size_t leastTasksWorthHelping = 256;
/// How far ahead to ask for memory, where each step takes hundreds of nanoseconds.
constexpr std::size_t stepsAhead = 2;

} // namespace

void TickContext::move(Handle target, const Move& move) {
    if (queue_ != nullptr) {
        queue_->push_back({target, move});
    } else if (auto* component = world_.edit<SceneComponent>(target)) {
        component->move(move);
    }
}

void TickManager::refresh(const Component& component) {
    if (component.registered_ && component.tickEnabled_ && !component.template_) {
        ticking_.insert(component.handle());
        orderIsStale_ = true;
    } else if (ticking_.erase(component.handle()) > 0) {
        orderIsStale_ = true;
    }
}

void TickManager::beginFrame(float deltaTime) {
    deltaTime_ = deltaTime;
    if (std::exchange(orderIsStale_, false)) {
        buildOrder();
    }
    for (const std::uint32_t component : inCycles_) {
        reportViolation(Violation::TickCycle, component);
    }
}

void TickManager::buildOrder() {
    const Span span("Order ticks");
    std::vector<TickNode> nodes;
    std::vector<const Component*> owners;
    std::map<Handle, std::uint32_t> lastNode; // What a dependent waits for: the completion, where there is one.
    for (const Handle handle : ticking_) {
        const Component* component = world_.find(handle);
        nodes.push_back({component->tickGroup_});
        if (component->hasTickCompletion()) {
            nodes.push_back({component->tickGroup_, true, {static_cast<std::uint32_t>(nodes.size() - 1)}});
        }
        owners.resize(nodes.size(), component);
        lastNode.emplace_hint(lastNode.end(), handle, nodes.size() - 1);
    }
    for (std::size_t node = 0; node < nodes.size(); ++node) {
        for (const ObjectId id : owners[node]->tickPrerequisites_) {
            const auto found = lastNode.find(world_.handleOf(id.seenFrom(owners[node]->id().actor)));
            if (found != lastNode.end() && !nodes[node].isCompletion) {
                nodes[node].prerequisites.push_back(found->second);
            }
        }
    }

    const TickOrder order = orderTicks(nodes);
    buildTable(nodes, owners);
    inCycles_.clear();
    for (const std::uint32_t node : order.inCycles) {
        inCycles_.push_back(owners[node]->index());
    }
    groups_ = {};
    std::vector<std::uint32_t> stepOf(nodes.size());
    for (const std::uint32_t node : order.nodes) {
        std::vector<Step>& steps = groups_[nodes[node].group].steps;
        stepOf[node] = static_cast<std::uint32_t>(steps.size());
        const Component& owner = *owners[node];
        Step step{.component = owner.handle(),
                  .isCompletion = nodes[node].isCompletion,
                  .anyThread = owner.tickOnAnyThread_,
                  .position = stepOf[node],
                  .actorRoot = owner.actorRoot(),
                  .objectBytes = world_.typeOf(owner).objectBytes};
        for (const std::uint32_t prerequisite : nodes[node].prerequisites) {
            if (nodes[prerequisite].group == nodes[node].group) {
                step.after.push_back(stepOf[prerequisite]);
            }
        }
        steps.push_back(std::move(step));
    }
    for (std::size_t node = 0; node < nodes.size(); ++node) {
        if (owners[node]->tickOnAnyThread_) {
            groups_[nodes[node].group].anyThreadByIndex.push_back(stepOf[node]);
        }
    }
}

void TickManager::buildTable(const std::vector<TickNode>& nodes, const std::vector<const Component*>& owners) {
    TickTable table;
    for (std::size_t node = 0; node < nodes.size(); ++node) {
        if (const Component& owner = *owners[node]; !nodes[node].isCompletion) {
            table.push_back(
                {owner.index(), owner.tickGroup_, nodes[node].group, owner.tickOnAnyThread_, owner.tickInterval_});
            for (const std::uint32_t prerequisite : nodes[node].prerequisites) {
                table.back().prerequisites.push_back(owners[prerequisite]->index());
            }
        }
    }
    table_ = std::make_shared<const TickTable>(std::move(table));
}

void TickManager::decideIfDue(Step& step, const Group& group) {
    Component* component = world_.edit(step.component);
    step.due = component != nullptr && component->registered_ && component->tickEnabled_;
    if (!step.due) {
        return;
    }
    if (step.isCompletion) {
        step.due = group.steps[step.after.front()].due && component->needsTickCompletion();
        return;
    }
    component->timeSinceTick_ += deltaTime_;
    constexpr float roundingSeconds = 1e-5F;
    // The allowance keeps an interval of exactly N steps from slipping to N + 1 by rounding.
    step.due = component->timeSinceTick_ >= component->tickInterval_ - roundingSeconds;
    if (step.due) {
        const auto* root = world_.find<SceneComponent>(component->actorRoot());
        step.deltaTime = std::exchange(component->timeSinceTick_, 0);
        step.actorSpeed = root != nullptr ? root->speed() : 0;
    }
}

void TickManager::runTick(Step& step, TaskContext& task) {
    const DeclaredTargetScope declared(step.anyThread ? Target::AnyWorker : Target::Game);
    Component& component = *world_.edit(step.component);
    if (step.isCompletion) {
        component.completeTick();
    } else if (step.anyThread || component.registered_) {
        count(Counter::TicksRun);
        TickContext context(world_, task, step.deltaTime, step.actorSpeed, step.anyThread ? &step.moves : nullptr);
        component.tick(context);
        if (step.onGameThread && !context.nested_.isDone()) {
            forWorkers_[step.position] = std::move(context.nested_);
            ++givenToWorkers_;
        }
    }
}

TaskHandle TickManager::makeTask(Step& step) {
    prerequisites_.clear();
    for (const std::uint32_t earlier : step.after) {
        prerequisites_.push_back(tasks_[earlier]);
    }
    step.onGameThread = step.due && !(step.anyThread && world_.cvars().isOn(CVar::AllowAsyncComponentTicks));
    if (!step.due) {
        // What waits for this step still has to wait for what it would have waited for.
        if (prerequisites_.size() > 1) {
            return world_.scheduler().join("Tick that is not due", prerequisites_);
        }
        if (prerequisites_.empty()) {
            return TaskHandle();
        }
        return prerequisites_.front();
    }
    return world_.scheduler().add({.name = step.isCompletion ? spans::tickCompletion : spans::tickComponent,
                                   .target = step.onGameThread ? Target::Game : Target::AnyWorker,
                                   .held = step.onGameThread,
                                   .subject = step.component.index},
                                  prerequisites_, [this, &step](TaskContext& task) { runTick(step, task); });
}

void TickManager::helpWorkersUntil(std::size_t step) {
    Scheduler& scheduler = world_.scheduler();
    if (givenToWorkers_ < leastTasksWorthHelping || scheduler.workerCount() == 0) {
        return;
    }
    scheduler.expedite(forWorkers_[step]);
    while (helpedFrom_ > step && !tasks_[step].isDone()) {
        --helpedFrom_;
        if (helpedFrom_ >= 2 * stepsAhead) {
            forWorkers_[helpedFrom_ - stepsAhead].prefetchBefore(forWorkers_[helpedFrom_ - 2 * stepsAhead]);
        }
        scheduler.expedite(forWorkers_[helpedFrom_]);
    }
}

void TickManager::runTasks(Group& group) {
    Scheduler& scheduler = world_.scheduler();
    for (const Step& step : group.steps) {
        if (!step.onGameThread) {
            continue;
        }
        if (step.position + 2 * stepsAhead < group.steps.size()) {
            const Step& ahead = group.steps[step.position + stepsAhead];
            world_.prefetch(ahead.component, ahead.objectBytes);
            tasks_[ahead.position].prefetchBefore(tasks_[ahead.position + stepsAhead]);
        }
        for (const std::uint32_t earlier : step.after) {
            helpWorkersUntil(earlier);
        }
        mover_ = step.component.index;
        scheduler.launchAndRun(tasks_[step.position]);
    }
    for (std::size_t step = tasks_.size(); step-- > 0;) {
        helpWorkersUntil(step);
    }
    // Last first, so that the game thread sleeps once and not once for each task.
    for (const TaskHandle& task : std::views::reverse(tasks_)) {
        scheduler.wait(task);
    }
}

void TickManager::notify(Handle handler, const AnimNotify& notify) {
    const Component* component = world_.find(handler);
    if (component == nullptr || !component->handlesNotifies() || !component->registered_ || component->template_) {
        return;
    }
    if (component->tickOnAnyThread_) {
        heldNotifies_.emplace_back(handler, notify);
    } else {
        runHandler(handler, notify);
    }
}

void TickManager::runHandler(Handle handler, const AnimNotify& notify) {
    const Span span(spans::notifyHandler, handler.index);
    const std::uint32_t outer = std::exchange(mover_, handler.index);
    world_.edit(handler)->onNotify(notify);
    mover_ = outer;
}

void TickManager::runGroup(TickGroup which) {
    Group& group = groups_[which];
    if (group.steps.empty()) {
        return;
    }
    {
        const Span span(spans::queueTicks);
        for (Step& step : group.steps) {
            if (step.position + prefetchDistance < group.steps.size()) {
                const Step& ahead = group.steps[step.position + prefetchDistance];
                world_.prefetch(ahead.component, sizeof(Component));
                world_.prefetch(ahead.actorRoot, sizeof(SceneComponent));
            }
            decideIfDue(step, group);
        }
        givenToWorkers_ = 0;
        helpedFrom_ = group.steps.size();
        forWorkers_.resize(group.steps.size());
        for (Step& step : group.steps) {
            tasks_.push_back(makeTask(step));
            if (step.due && !step.onGameThread) {
                forWorkers_[step.position] = tasks_.back();
                ++givenToWorkers_;
            }
        }
    }
    runTasks(group);
    tasks_.clear();
    forWorkers_.clear();
    prerequisites_.clear();

    if (!group.anyThreadByIndex.empty()) {
        const Span span(spans::applyQueuedMoves);
        for (const std::uint32_t position : group.anyThreadByIndex) {
            Step& step = group.steps[position];
            for (const QueuedMove& move : step.moves) {
                moves_.add(move, step.component.index);
            }
            step.moves.clear();
        }
        moves_.apply(mover_);
    }
    for (const auto& [handler, notify] : std::exchange(heldNotifies_, {})) {
        const Span span(spans::dispatchQueuedAnimEvents, notify.character.index);
        runHandler(handler, notify);
    }
    mover_ = noIndex;
}

} // namespace fl
