#include "core/findings/watcher.h"

#include "core/analysis/wording/comparison_wording.h"
#include "core/base/text.h"
#include "core/model/scene/scene_query.h"

#include <numeric>
#include <set>

namespace fl {
namespace {

Message wordsForValue(const Value& value) {
    if (const auto* on = std::get_if<bool>(&value)) {
        return *on ? say("on") : say("off");
    }
    const auto* text = std::get_if<std::string>(&value);
    if (text == nullptr) {
        return asValue(std::get<double>(value));
    }
    return text->empty() ? say("none") : asValue(*text);
}

} // namespace

double Suspects::count() const {
    return std::transform_reduce(begin(), end(), 0.0, std::plus(), std::mem_fn(&Suspect::count));
}

double Suspects::ms() const {
    return std::transform_reduce(begin(), end(), 0.0, std::plus(), std::mem_fn(&Suspect::ms));
}

Message Suspects::names() const {
    if (size() == 1) {
        return front().link();
    }
    if (size() == 2) {
        return say("%1 and %2", front().link(), back().link());
    }
    return say("%1 and %2 more", front().link(), size() - 1);
}

Finding Suspects::finding(FindingKind kind, const SeenRun& run, std::string span) const {
    Finding found{.kind = kind,
                  .objectCount = size(),
                  .frame = empty() ? run.frames.last : front().lastFrame,
                  .span = std::move(span),
                  .ms = run.perFrame(ms())};
    for (const Suspect& suspect : *this) {
        if (found.objects.size() < Finding::mostObjects) {
            found.objects.push_back({suspect.id, suspect.name});
        } else {
            found.furtherObjects.push_back(suspect.id);
        }
    }
    if (found.ms > 0 && !found.span.empty()) {
        found.times.push_back(timeLine(say("Their part of %1", found.span), found.ms));
    }
    return found;
}

void Tally::add(const FrameState& state, std::uint32_t frame, std::uint32_t component, double count) {
    const ComponentRow& row = state.game.components[component];
    if (!row.flags.has(ComponentFlag::Exists)) {
        return;
    }
    Suspect& suspect = entries_[row.id];
    if (std::exchange(suspect.component, component) != component) {
        suspect.id = row.id;
        suspect.name = state.pathOf(component);
    }
    suspect.count += count;
    suspect.frames += std::exchange(suspect.lastFrame, frame) != frame ? 1 : 0;
}

void Tally::addTime(const SeenFrame& frame, std::uint32_t component, double ms) {
    const auto entry = entries_.find(frame.state.game.components[component].id);
    if (entry != entries_.end() && entry->second.lastFrame == frame.record.index) {
        entry->second.ms += ms;
    }
}

void Tally::addTimes(const SeenFrame& frame, std::initializer_list<std::string_view> names) {
    for (const TimedWork& work : entries_.empty() ? std::span<const TimedWork>() : frame.work) {
        if (work.subject != noIndex && std::ranges::count(names, work.name) > 0) {
            addTime(frame, work.subject, work.ms);
        }
    }
}

Suspects Tally::suspects(std::size_t leastFrames) const {
    Suspects chosen;
    for (const auto& [id, suspect] : entries_) {
        if (suspect.frames >= leastFrames) {
            chosen.push_back(suspect);
        }
    }
    std::ranges::stable_sort(chosen, std::greater(), &Suspect::count);
    return chosen;
}

Message timeLine(const Message& what, double ms) {
    return say("%1: %2 in a frame.", what, millisecondWords(ms));
}

std::string percentOf(double part, double whole) {
    return roughly(whole > 0 ? 100 * part / whole : 0) + '%';
}

std::string roughly(double number) {
    if (number >= 10) {
        return decimal(number, 0);
    }
    const double steps = number < 1 ? 100 : 10;
    return shortest(std::round(number * steps) / steps);
}

std::optional<Value> valueIn(const SeenRun& run, ObjectId object, std::string_view property) {
    const ComponentDesc* component = findComponent(run.scene, object);
    const std::vector<TypeDesc>& types = run.state.context->types.components;
    const std::uint32_t type = component != nullptr ? indexOfName(types, component->type) : noIndex;
    const PropertyDesc* desc = type != noIndex ? types[type].find(property) : nullptr;
    if (desc == nullptr) {
        return std::nullopt;
    }
    return authoredValue(run.scene, object, property).value_or(desc->defaultValue);
}

std::optional<Fix> fixByCVars(const SeenRun& run, const std::vector<CVarWrite>& writes) {
    std::vector<CVarWrite> needed;
    std::ranges::copy_if(writes, std::back_inserter(needed), [&run](const CVarWrite& write) {
        return run.state.game.cvars.value(write.cvar) != write.value;
    });
    return needed.empty() ? std::nullopt : std::optional(Fix{wordsFor(needed), {needed.begin(), needed.end()}});
}

std::optional<Fix> fixByProperty(const SeenRun& run, std::span<const Suspect> suspects, const std::string& property,
                                 const Value& value) {
    Suspects changed;
    std::ranges::copy_if(suspects, std::back_inserter(changed), [&](const Suspect& suspect) {
        return valueIn(run, suspect.id, property).value_or(value) != value;
    });
    if (changed.empty()) {
        return std::nullopt;
    }
    Fix fix{say("%1 = %2 for %3", property, wordsForValue(value), changed.names())};
    for (const Suspect& suspect : changed) {
        fix.commands.emplace_back(SetProperty{suspect.id, property, value});
    }
    return fix;
}

std::optional<Fix> fixByActions(const SeenRun& run, Message words, std::vector<TimedAction> actions) {
    if (actions == run.scene.actions) {
        return std::nullopt;
    }
    return Fix{std::move(words),
               {RespawnActors{
                   {}, std::make_shared<const Scene>(Scene{.seed = run.scene.seed, .actions = std::move(actions)})}}};
}

std::optional<Fix> fixByLeavingAlone(const SeenRun& run, std::span<const Suspect> suspects) {
    std::set<ObjectId> objects;
    std::ranges::transform(suspects, std::inserter(objects, objects.end()), &Suspect::id);
    std::vector<TimedAction> actions = run.scene.actions;
    std::erase_if(actions, [&objects](const TimedAction& action) {
        const auto* set = std::get_if<SetProperty>(&action.command);
        const auto* act = std::get_if<ActOnComponent>(&action.command);
        return action.every > 0 &&
               ((set != nullptr && objects.contains(set->object)) ||
                (act != nullptr && act->act == Act::DirtyRenderState && objects.contains(act->object)));
    });
    return fixByActions(run, say("no timed action that keeps changing them"), std::move(actions));
}

std::optional<Fix> combined(std::optional<Fix> one, std::optional<Fix> other) {
    if (one && other) {
        one->words = say("%1; %2", one->words, other->words);
        std::ranges::move(other->commands, std::back_inserter(one->commands));
    }
    return one ? one : other;
}

} // namespace fl
