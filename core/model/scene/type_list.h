// The registered types of one family (components, proxies, animation nodes or classes). Each has a name, a copy
// function and property descriptions; the copy function is what lets a snapshot hold objects of types that the engine
// has never seen.
//
//     types.add<Lamp>("Lamp", phrase("Gives light."))
//         .property(&Lamp::power, {.name = "power", .help = phrase("In watts."), .min = 0}, {phrase("Power"), "W"});
//
// Register everything before an engine is made. From then on any thread may read the list.
#pragma once

#include "core/base/text.h"
#include "core/model/scene/fields.h"
#include "core/model/scene/properties.h"

#include <algorithm>
#include <cassert>
#include <deque>
#include <memory>
#include <typeinfo>

namespace fl {

template <class Base>
struct Type {
    using Setter = std::function<void(Base&, const Value&, const Assets&)>;

    TypeDesc desc;
    std::uint16_t index = 0;
    const std::type_info* id = nullptr;
    std::size_t objectBytes = 0;
    std::function<std::unique_ptr<Base>()> create; ///< Empty for a type that only code can make.
    std::unique_ptr<Base> (*copy)(const Base&) = nullptr;
    /// One for each of desc.properties. The value has passed checkValue().
    std::vector<Setter> setters;

    void set(Base& object, const PropertyDesc& property, const Value& value, const Assets& assets) const {
        setters[static_cast<std::size_t>(&property - desc.properties.data())](object, value, assets);
    }
};

/// Owns an object of a registered type, and copies it when it is copied.
template <class Base>
class Owned {
public:
    Owned() = default;
    Owned(const Type<Base>& type, std::unique_ptr<Base> object) : type_(&type), object_(std::move(object)) {}
    Owned(const Owned& other) : type_(other.type_), object_(other ? type_->copy(*other) : nullptr) {}
    Owned(Owned&&) noexcept = default;
    Owned& operator=(Owned other) noexcept {
        type_ = other.type_;
        object_ = std::move(other.object_);
        return *this;
    }
    ~Owned() = default;

    explicit operator bool() const { return object_ != nullptr; }
    [[nodiscard]] const Type<Base>& type() const { return *type_; }
    Base& operator*() { return *object_; }
    const Base& operator*() const { return *object_; }
    Base* operator->() { return object_.get(); }
    const Base* operator->() const { return object_.get(); }

private:
    const Type<Base>* type_ = nullptr;
    std::unique_ptr<Base> object_;
};

/// Adds properties to a type. A member's C++ type gives the property's kind, and its initial value the default.
template <class Base, class T>
class TypeBuilder {
public:
    explicit TypeBuilder(Type<Base>& type) : type_(type) {}

    TypeBuilder& group(const char* heading) {
        group_ = heading;
        return *this;
    }

    TypeBuilder& shape(NodeShape shape) {
        type_.desc.shape = std::move(shape);
        return *this;
    }

    TypeBuilder& setsVariables(std::vector<std::string> names) {
        type_.desc.variablesSet = std::move(names);
        return *this;
    }

    /// Says which of the properties so far are in metres.
    TypeBuilder& lengths(std::initializer_list<std::string_view> names) {
        for (PropertyDesc& property : type_.desc.properties) {
            property.isLength = property.isLength || std::ranges::count(names, property.name) > 0;
        }
        return *this;
    }

    TypeBuilder& movesRoot() {
        type_.desc.movesRoot = true;
        return *this;
    }

    [[nodiscard]] const TypeDesc& desc() const { return type_.desc; }

    // These three are for one C++ type that stands for many, as the library's adapters do.
    TypeBuilder& madeBy(std::function<std::unique_ptr<Base>()> create) {
        type_.create = std::move(create);
        return *this;
    }
    TypeBuilder& shownFor(const std::type_info& id) {
        type_.id = &id;
        return *this;
    }
    TypeBuilder& property(PropertyDesc desc, typename Type<Base>::Setter set) {
        desc.group = group_;
        type_.setters.push_back(std::move(set));
        type_.desc.properties.push_back(std::move(desc));
        return *this;
    }

    /// An enum member needs `desc.choices`, in the enum's order.
    template <class Member, std::derived_from<Base> Owner>
    TypeBuilder& property(Member Owner::* member, PropertyDesc desc, Presentation shown = {}) {
        desc.shown = std::move(shown);
        const T initial{};
        describeMember(desc, initial.*member);
        return property(desc, [member, choices = desc.choices](Base& object, const Value& value, const Assets& assets) {
            static_cast<Owner&>(object).*member = memberFrom<Member>(value, choices, assets);
        });
    }

private:
    Type<Base>& type_;
    const char* group_ = "";
};

template <class Base>
class TypeList {
public:
    template <std::derived_from<Base> T>
    TypeBuilder<Base, T> add(std::string name, const char* help) {
        assert(find(name) == nullptr);
        Type<Base>& type = types_.emplace_back();
        type.desc = {std::move(name), help, {}};
        type.index = static_cast<std::uint16_t>(types_.size() - 1);
        type.id = &typeid(T);
        type.objectBytes = sizeof(T);
        if constexpr (std::default_initializable<T>) {
            type.create = []() -> std::unique_ptr<Base> { return std::make_unique<T>(); };
        }
        type.copy = [](const Base& object) -> std::unique_ptr<Base> {
            return std::make_unique<T>(static_cast<const T&>(object));
        };
        return TypeBuilder<Base, T>(type);
    }

    [[nodiscard]] const Type<Base>* find(std::string_view name) const {
        const auto found =
            std::ranges::find(types_, name, [](const Type<Base>& type) -> auto& { return type.desc.name; });
        return found != types_.end() ? &*found : nullptr;
    }

    /// The object's own type must be registered, unless the one that it is shown as is.
    [[nodiscard]] Owned<Base> adopt(std::unique_ptr<Base> object) const {
        const auto find = [this](const std::type_info& id) {
            return std::ranges::find_if(types_, [&id](const Type<Base>& type) { return *type.id == id; });
        };
        const Base& made = *object;
        auto found = find(made.shownType());
        if (found == types_.end()) {
            found = find(typeid(made));
        }
        assert(found != types_.end());
        return {*found, std::move(object)};
    }

    [[nodiscard]] std::vector<TypeDesc> descriptions() const {
        std::vector<TypeDesc> all;
        all.reserve(types_.size());
        for (const Type<Base>& type : types_) {
            all.push_back(type.desc);
        }
        return all;
    }

private:
    std::deque<Type<Base>> types_;
};

} // namespace fl
