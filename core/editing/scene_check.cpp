#include "core/editing/scene_check.h"

#include "core/base/text.h"
#include "core/model/rows/instances.h"
#include "core/model/scene/scene_query.h"

#include <set>

namespace fl {
namespace {

/// Checks each item, and says which one failed.
template <class Items, class Check>
Result<> checkEach(const std::string& list, const Items& items, Check check) {
    for (std::size_t i = 0; i < items.size(); ++i) {
        if (const Result<> checked = check(items[i]); !checked) {
            return failWithin(list + '/' + std::to_string(i), checked.error());
        }
    }
    return {};
}

double instanceCountIn(const Value& value) {
    const auto* points = std::get_if<std::vector<Vec3>>(&value);
    const auto* number = std::get_if<double>(&value);
    if (points != nullptr) {
        return static_cast<double>(points->size());
    }
    return number != nullptr ? std::max(*number, 0.0) : 0;
}

/// No fewer than it has when it begins.
double mostInstancesIn(const Scene& scene) {
    double total = 0;
    const auto add = [&total](const Properties& properties, double copies) {
        for (const auto& [name, value] : properties) {
            if (addsInstances(name)) {
                total += instanceCountIn(value) * copies;
            }
        }
    };
    for (const ActorDesc& actor : scene.actors) {
        std::ranges::for_each(actor.components, [&](const ComponentDesc& each) {
            add(each.properties, 1);
            add(each.read, 1);
        });
    }
    for (const ScatterDesc& rule : scene.scatters) {
        std::ranges::for_each(rule.components, [&](const ComponentDesc& each) { add(each.properties, rule.count); });
        std::ranges::for_each(rule.edits, [&](const auto& edit) { add(edit.second, 1); });
        for (const Variation& variation : rule.variations) {
            if (addsInstances(variation.property) && !variation.values.empty()) {
                total += instanceCountIn(*std::ranges::max_element(variation.values, {}, instanceCountIn)) * rule.count;
            }
        }
    }
    return total;
}

bool isWithinCoordinateLimit(Vec3 point) {
    return glm::all(glm::lessThanEqual(glm::abs(point), Vec3(largestCoordinate)));
}

class SceneChecker {
public:
    SceneChecker(const Scene& scene, const TypeCatalog& types, const Assets& assets)
        : scene_(scene), types_(types), assets_(assets) {
        for (const Skeleton& skeleton : assets.skeletons) {
            bones_.insert(skeleton.jointNames.begin(), skeleton.jointNames.end());
        }
    }

    Result<> checkAll() {
        if (componentCount(scene_) > maxComponents) {
            return fail(say("A scene may have at most %1 components.", maxComponents));
        }
        if (!isWithinCoordinateLimit(scene_.viewpoint.eye) || !isWithinCoordinateLimit(scene_.viewpoint.target)) {
            return fail(say("A coordinate must be from %1 to %2.", -largestCoordinate, largestCoordinate),
                        "/viewpoint");
        }
        if (mostInstancesIn(scene_) > maxInstances) {
            return fail(say("A scene may have at most %1 instances.", maxInstances));
        }
        return checkEach("/actors", scene_.actors, [this](const ActorDesc& actor) { return checkSource(actor); })
            .and_then([this] {
                return checkEach("/scatter", scene_.scatters,
                                 [this](const ScatterDesc& rule) { return checkScatter(rule); });
            })
            .and_then([this] {
                return checkEach("/actors", scene_.actors,
                                 [this](const ActorDesc& actor) { return checkAttachment(actor); });
            })
            .and_then([this] {
                return checkEach("/actions", scene_.actions,
                                 [this](const TimedAction& action) { return checkAction(action); });
            });
    }

private:
    [[nodiscard]] const TypeDesc* typeOf(const ComponentDesc& component) const {
        const std::uint32_t index = indexOfName(types_.components, component.type);
        return index != noIndex ? &types_.components[index] : nullptr;
    }

    [[nodiscard]] bool isSpatial(const ComponentDesc& component) const {
        return typeOf(component)->find("position") != nullptr;
    }

    [[nodiscard]] Result<> checkProperty(const ComponentDesc& component, const std::string& name,
                                         const Value& value) const {
        return typeOf(component)->require(name).and_then([&](const PropertyDesc* property) -> Result<> {
            const auto* graph = property->kind == PropertyKind::Graph ? std::get_if<std::string>(&value) : nullptr;
            if (graph != nullptr && !graph->empty() &&
                graphIndex_.find(scene_.graphs, *graph, &GraphDesc::name) == noIndex) {
                return fail(unknownName(say("graph"), *graph, namesOf(scene_.graphs)));
            }
            // checkValue() asks each skeleton in turn.
            const auto* bone = property->kind == PropertyKind::Bone ? std::get_if<std::string>(&value) : nullptr;
            if (bone != nullptr && bones_.contains(*bone)) {
                return {};
            }
            return checkValue(*property, value, assets_);
        });
    }

    [[nodiscard]] Result<> checkProperties(const ComponentDesc& component, const Properties& properties) const {
        for (const auto& [name, value] : properties) {
            if (const Result<> checked = checkProperty(component, name, value); !checked) {
                return failWithin('/' + name, checked.error());
            }
        }
        return {};
    }

    [[nodiscard]] Result<> checkComponent(std::span<const ComponentDesc> all, const ComponentDesc& component) const {
        const auto index = static_cast<std::uint32_t>(&component - all.data());
        if (typeOf(component) == nullptr) {
            return fail(unknownName(say("component type"), component.type, namesOf(types_.components)), "/type");
        }
        if (index == 0 && !isSpatial(component)) {
            return fail(say("An actor's first component is its root, which a %1 cannot be.", component.type), "/type");
        }
        if (index > 0 && (component.parent >= index || !isSpatial(all[component.parent]))) {
            return fail(say("A component's parent must be an earlier one that has a transform."), "/parent");
        }
        return checkProperties(component, component.properties)
            .and_then([&] { return checkProperties(component, component.read); })
            .and_then([&] { return checkProperties(component, component.assumed); });
    }

    template <class Source>
    Result<> checkSource(const Source& source) {
        if (source.id == 0 || source.id > maxSourceId || !ids_.insert(source.id).second) {
            return fail(say("The id %1 is 0, is over %2, or is used twice.", source.id, maxSourceId), "/id");
        }
        if (source.components.empty() || source.components.size() > maxAttachmentDepth) {
            return fail(say("An actor has from 1 to %1 components.", maxAttachmentDepth));
        }
        return checkEach("/components", source.components,
                         [&](const ComponentDesc& component) { return checkComponent(source.components, component); });
    }

    [[nodiscard]] Result<> checkVariation(const ScatterDesc& rule, const Variation& variation) const {
        if (variation.component >= rule.components.size() || variation.values.empty()) {
            return fail(say("A variation needs a component of the rule and at least one value."));
        }
        const ComponentDesc& component = rule.components[variation.component];
        for (const Value& value : variation.values) {
            if (Result<> checked = checkProperty(component, variation.property, value); !checked) {
                return checked;
            }
        }
        const PropertyKind kind = typeOf(component)->find(variation.property)->kind;
        if (variation.isRange &&
            (variation.values.size() != 2 || (kind != PropertyKind::Float && kind != PropertyKind::Vector))) {
            return fail(say("A range is two numbers, or two vectors, of a property that takes fractions."));
        }
        return {};
    }

    Result<> checkScatter(const ScatterDesc& rule) {
        if (!isWithinCoordinateLimit(rule.from) || !isWithinCoordinateLimit(rule.to) ||
            !isWithinCoordinateLimit(Vec3(rule.heightAboveGround))) {
            return fail(say("A coordinate must be from %1 to %2.", -largestCoordinate, largestCoordinate));
        }
        Result<> checked = checkSource(rule).and_then([&] {
            return checkEach("/vary", rule.variations,
                             [&](const Variation& each) { return checkVariation(rule, each); });
        });
        for (auto edit = rule.edits.begin(); checked && edit != rule.edits.end(); ++edit) {
            if (edit->first.component >= rule.components.size()) {
                return fail(say("An edit names a component that the rule does not have."), "/edits");
            }
            if (const Result<> edited = checkProperties(rule.components[edit->first.component], edit->second);
                !edited) {
                return fail(edited.error().message, "/edits");
            }
        }
        return checked;
    }

    [[nodiscard]] Result<> checkAttachment(const ActorDesc& actor) const {
        std::size_t depth = 0;
        for (const ActorDesc* link = &actor; link != nullptr && link->attachTo;) {
            const ObjectId target = *link->attachTo;
            const ComponentDesc* parent = findComponent(scene_, target);
            if (parent != nullptr && !isSpatial(*parent)) {
                return fail(say("\"%1\" is attached to a component that has no transform.", link->name), "/attachTo");
            }
            depth += target.component + 1;
            link = target.actor.ordinal == 0 ? findActor(scene_, target.actor.source) : nullptr;
            if (link == &actor) {
                return fail(say("\"%1\" is attached to itself, directly or through others.", actor.name), "/attachTo");
            }
            if (depth > maxAttachmentDepth) {
                return fail(
                    say("\"%1\" hangs from a cycle, or from more than %2 components.", actor.name, maxAttachmentDepth),
                    "/attachTo");
            }
        }
        return {};
    }

    [[nodiscard]] Result<> checkAction(const TimedAction& action) const {
        if (raw(action.phase) >= gamePhaseCount) {
            return fail(say("Actions are applied before one of the game's phases, Input to Flush."), "/phase");
        }
        if (const auto* recipe = std::get_if<RunTasks>(&action.command)) {
            return checkRecipe(*recipe);
        }
        if (const auto* link = std::get_if<LinkGraph>(&action.command);
            link != nullptr && !link->graph.empty() && indexOfName(scene_.graphs, link->graph) == noIndex) {
            return fail(unknownName(say("graph"), link->graph, namesOf(scene_.graphs)), "/graph");
        }
        if (const auto* play = std::get_if<PlayMontage>(&action.command); play != nullptr && !play->section.empty()) {
            const std::uint32_t montage = indexOfName(scene_.montages, play->montage);
            if (montage != noIndex && indexOfName(scene_.montages[montage].sections, play->section) == noIndex) {
                return fail(
                    say("A timed action starts %1 at the section %2, which it lacks.", play->montage, play->section),
                    "/section");
            }
        }
        const auto* set = std::get_if<SetProperty>(&action.command);
        const ComponentDesc* component = set != nullptr ? findComponent(scene_, set->object) : nullptr;
        return component != nullptr ? checkProperty(*component, set->property, set->value) : Result<>();
    }

    const Scene& scene_;
    const TypeCatalog& types_;
    const Assets& assets_;
    std::set<std::uint32_t> ids_;
    NameIndex graphIndex_;
    std::set<std::string_view> bones_;
};

} // namespace

Result<> checkScene(const Scene& scene, const TypeCatalog& types, const Assets& assets) {
    return SceneChecker(scene, types, assets).checkAll();
}

} // namespace fl
