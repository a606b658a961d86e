// Reading and editing a scene's objects by id, whether they were placed or scattered.
#pragma once

#include "core/model/scene/scene.h"

namespace fl {

[[nodiscard]] const ActorDesc* findActor(const Scene& scene, std::uint32_t source);
[[nodiscard]] const ScatterDesc* findScatter(const Scene& scene, std::uint32_t source);
[[nodiscard]] ActorDesc* findActor(Scene& scene, std::uint32_t source);
[[nodiscard]] ScatterDesc* findScatter(Scene& scene, std::uint32_t source);
/// With the ordinal 0, a rule's id names the rule itself: the components that all its actors are copies of.
[[nodiscard]] bool isRule(const Scene& scene, ActorId actor);

/// Empty if there is no such actor.
[[nodiscard]] std::span<const ComponentDesc> componentsOf(const Scene& scene, ActorId actor);
[[nodiscard]] const ComponentDesc* findComponent(const Scene& scene, ObjectId object);

[[nodiscard]] std::string actorName(std::string_view sourceName, std::uint32_t ordinal);
[[nodiscard]] std::string actorName(const Scene& scene, ActorId actor);
/// "Actor" for a root, otherwise "Actor/Component".
[[nodiscard]] std::string objectPath(const Scene& scene, ObjectId object);
[[nodiscard]] Result<ActorId> findActorByName(const Scene& scene, std::string_view name);
/// The reverse of objectPath(). "/Component" is one of `siblings`, and gives an id whose source is 0.
[[nodiscard]] Result<ObjectId> findObjectByPath(const Scene& scene, std::string_view path,
                                                std::span<const ComponentDesc> siblings = {});

/// Where one of a rule's actors stands, unless that is on the ground or has been edited.
[[nodiscard]] Vec3 scatteredPosition(const ScatterDesc& rule, std::uint64_t seed, std::uint32_t ordinal);
/// Calls `set(component, property, value)` for all that sets one of a rule's actors apart; later calls win.
void forEachScatteredValue(const ScatterDesc& rule, std::uint64_t seed, std::uint32_t ordinal,
                           const std::function<void(std::uint32_t, std::string_view, const Value&)>& set);

/// The value that the object starts with, unless that is its type's default.
[[nodiscard]] std::optional<Value> authoredValue(const Scene& scene, ObjectId object, std::string_view property);

/// That, or else the default. Nothing if there is no such object, or its type has no such property.
[[nodiscard]] std::optional<Value> effectiveValue(const Scene& scene, const TypeCatalog& types, ObjectId object,
                                                  std::string_view property);
/// The user's, over those from a model file.
[[nodiscard]] Properties effectiveProperties(const ComponentDesc& component);
/// The actor as one of its own, which owes nothing to a rule or a model file.
[[nodiscard]] ActorDesc standaloneActor(const Scene& scene, ActorId id);
/// In its parent's space.
[[nodiscard]] Transform authoredTransform(const Scene& scene, ObjectId object);
/// Bones count as being at their mesh's origin.
[[nodiscard]] Affine authoredWorld(const Scene& scene, ObjectId object);
/// Of its parent, that it hangs from. Empty for none.
[[nodiscard]] std::string boneOf(const Scene& scene, ObjectId object);
[[nodiscard]] std::optional<ObjectId> parentOf(const Scene& scene, ObjectId object);

enum class Provenance : std::uint8_t { Read, Assumed, Edited };
/// Nothing for a component that is not from a model file.
[[nodiscard]] std::optional<Provenance> provenanceOf(const Scene& scene, ObjectId object, std::string_view property);

/// Stores a value on the object itself, or with none removes it, and returns what was stored before. Not for a rule
/// itself.
std::optional<Value> exchangeStoredValue(Scene& scene, ObjectId object, const std::string& property,
                                         std::optional<Value> value);

/// Multiplies every rule's count. A rule that had actors keeps at least one.
[[nodiscard]] Result<> scaleScatter(Scene& scene, double factor);
[[nodiscard]] std::size_t componentCount(const Scene& scene);

/// All but its actors, scatter rules, timed actions and viewpoint.
[[nodiscard]] Scene definitionsOf(const Scene& scene);
void takeDefinitions(Scene& scene, const Scene& from);

/// Null for one that is the scene's own.
[[nodiscard]] const ImportDesc* importOfAsset(const Scene& scene, std::string_view asset);
/// An asset's name, without the prefix of the model that it came from.
[[nodiscard]] std::string_view nameWithinModel(const Scene& scene, std::string_view asset);

} // namespace fl
