// The places where one part of a scene names another: attachments, properties, timed actions and the viewpoint.
#pragma once

#include "core/base/text.h"
#include "core/model/scene/scene.h"

#include <functional>

namespace fl {

/// Gives what a reference is to name from now on, or nothing to remove it, and with it an action that it belongs to.
using Remap = std::function<std::optional<ObjectId>(ObjectId)>;

void remapReferences(Scene& scene, const Remap& remap);
/// Removes those to objects that the scene does not have.
void pruneReferences(Scene& scene);

/// Those that a timed action or a property names.
[[nodiscard]] std::set<ObjectId> namedObjects(const Scene& scene);

/// Adds the ids of the actors that are attached to one of these actors or rules, however indirectly.
void addAttached(const Scene& scene, std::set<std::uint32_t>& sources);

/// Calls `visit` for each value that a component, a rule, an action or a graph's node is given.
void forEachValue(const Scene& scene, const TypeCatalog& types, const std::set<std::string>& skippedGraphs,
                  const std::function<void(const PropertyDesc&, const Value&)>& visit);

/// Calls `visit` for each text that may name an asset, with what kind it would be. With no kind, it is a montage.
void forEachAssetName(Scene& scene, const TypeCatalog& types,
                      const std::function<void(std::optional<PropertyKind>, std::string&)>& visit);
/// Makes all that names an asset of that kind use its new name. With no kind, it is a montage.
void followRename(Scene& scene, const TypeCatalog& types, std::optional<PropertyKind> kind, const std::string& from,
                  const std::string& to);

/// Gives names that no other actor or rule has.
class NamePool {
public:
    explicit NamePool(const Scene& scene);

    [[nodiscard]] bool isFree(const std::string& name, bool forRule = false) const;
    /// `wanted` made fit for a path, with " (2)" or the like after it if need be.
    std::string take(std::string_view wanted, bool forRule = false);

private:
    std::set<std::string> names_;
    std::set<std::string> rules_;
    std::set<std::string> numbered_; ///< "Cart" for "Cart 1", which a rule named Cart would make again.
    std::map<std::string, int> lastCopies_;
};

/// With no "/", and not blank.
[[nodiscard]] std::string fitForName(std::string_view text);

/// The same among the names of a few items.
template <class Items>
std::string freeName(const Items& items, std::string_view wanted) {
    std::string name = fitForName(wanted);
    for (int copy = 2; indexOfName(items, name) != noIndex; ++copy) {
        name = fitForName(wanted) + " (" + std::to_string(copy) + ')';
    }
    return name;
}

/// One that no actor or rule has, and higher than any.
[[nodiscard]] std::uint32_t nextSourceId(const Scene& scene);

} // namespace fl
