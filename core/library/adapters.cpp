#include "core/library/adapters.h"

#include "core/anim/anim_proxy.h"
#include "core/base/overloaded.h"
#include "core/library/conversions.h"
#include "core/world/components/primitive_component.h"
#include "core/world/components/skeletal_mesh_component.h"
#include "core/world/world.h"

namespace framelens {
namespace {

/// A user's object, which is copied with its adapter.
template <class Base>
class ClonePtr {
public:
    using Copy = std::unique_ptr<Base> (*)(const Base&);

    ClonePtr() = default;
    ClonePtr(std::unique_ptr<Base> object, Copy copy) : object_(std::move(object)), copy_(copy) {}
    ClonePtr(const ClonePtr& other)
        : object_(other.object_ ? other.copy_(*other.object_) : nullptr), copy_(other.copy_) {}
    ClonePtr(ClonePtr&&) noexcept = default;
    ClonePtr& operator=(ClonePtr&&) noexcept = default;
    ~ClonePtr() = default;

    Base* operator->() const { return object_.get(); }

private:
    std::unique_ptr<Base> object_;
    Copy copy_ = nullptr;
};

class CollectorAdapter final : public Collector {
public:
    CollectorAdapter(const fl::Assets& assets, const fl::ProxyRow& row, fl::MeshCollector& collector, int lod,
                     std::optional<double> time)
        : assets_(assets), row_(row), collector_(collector), lod_(lod), time_(time) {}

    [[nodiscard]] int lodCount() const override { return static_cast<int>(assets_[row_.mesh].coarser.size()) + 1; }
    [[nodiscard]] int lod() const override { return lod_; }
    [[nodiscard]] double time() const override { return time_.value_or(0); }

    void addMesh(int lod, std::string_view material) override {
        fl::ProxyRow row = row_;
        if (const std::uint32_t named = fl::raw(assets_.materialNamed(material)); named != fl::noIndex) {
            row.material = fl::MaterialId{named};
        }
        // The cache keeps each batch under the LOD that it is of.
        const int drawn = time_ ? std::clamp(lod, 0, lodCount() - 1) : lod_;
        collector_.addMesh(assets_, row, static_cast<std::uint8_t>(drawn), fl::VertexFactory::Static);
    }

private:
    const fl::Assets& assets_;
    const fl::ProxyRow& row_;
    fl::MeshCollector& collector_;
    int lod_;
    std::optional<double> time_; ///< Only on the dynamic path.
};

class ProxyAdapter final : public fl::PrimitiveProxy {
public:
    explicit ProxyAdapter(std::shared_ptr<const Proxy> user) : user_(std::move(user)) {}

    [[nodiscard]] const std::type_info& shownType() const override {
        const Proxy& user = *user_;
        return typeid(user);
    }

    [[nodiscard]] fl::ViewRelevance relevance(const fl::Assets& assets) const override {
        fl::ViewRelevance relevance = PrimitiveProxy::relevance(assets);
        relevance.dynamicPath = user_->isDynamic();
        return relevance;
    }

    void drawStaticElements(const fl::Assets& assets, fl::MeshCollector& collector) const override {
        for (std::size_t lod = 0; lod <= assets[row.mesh].coarser.size(); ++lod) {
            CollectorAdapter adapter(assets, row, collector, static_cast<int>(lod), std::nullopt);
            user_->collect(adapter);
        }
    }

    void getDynamicMeshElements(const fl::Assets& assets, const fl::CullingView& cullingView,
                                fl::MeshCollector& collector) const override {
        CollectorAdapter adapter(assets, row, collector, cullingView.lods.lodOf(assets[row.mesh], row.sphere()),
                                 cullingView.time);
        user_->collect(adapter);
    }

private:
    std::shared_ptr<const Proxy> user_;
};

class TickAdapter final : public Tick {
public:
    TickAdapter(fl::SceneComponent& component, fl::TickContext& context) : component_(component), context_(context) {}

    [[nodiscard]] float deltaTime() const override { return context_.deltaTime(); }
    [[nodiscard]] Transform placed() const override { return fromCore(component_.base()); }
    void move(Vec3 position, Quat rotation) override {
        context_.move(component_.handle(), {toCore(position), toCore(rotation)});
    }
    void markRenderStateDirty() override { component_.markDirty(fl::Dirty::RenderState); }

private:
    fl::SceneComponent& component_;
    fl::TickContext& context_;
};

class NotifyAdapter final : public Notify {
public:
    NotifyAdapter(fl::SceneComponent& component, const fl::AnimNotify& notify)
        : component_(component), notify_(notify),
          character_(*component.world()->edit<fl::SkeletalMeshComponent>(notify.character)) {}

    [[nodiscard]] std::string_view name() const override { return notify_.name; }
    [[nodiscard]] float weight() const override { return notify_.weight; }
    bool setVariable(std::string_view variable, float value) override {
        return character_.setVariable(variable, value);
    }
    bool playMontage(std::string_view montage) override { return character_.playMontage(montage); }
    void move(Vec3 position, Quat rotation) override { component_.move({toCore(position), toCore(rotation)}); }
    void markRenderStateDirty() override { component_.markDirty(fl::Dirty::RenderState); }

private:
    fl::SceneComponent& component_;
    const fl::AnimNotify& notify_;
    fl::SkeletalMeshComponent& character_;
};

class ComponentAdapter final : public fl::StaticMeshComponent {
public:
    ComponentAdapter() { tickEnabled_ = true; }

    ClonePtr<framelens::Component> user;

protected:
    void tick(fl::TickContext& context) override {
        TickAdapter adapter(*this, context);
        user->tick(adapter);
    }

    [[nodiscard]] bool handlesNotifies() const override { return true; }
    void onNotify(const fl::AnimNotify& notify) override {
        NotifyAdapter adapter(*this, notify);
        user->onNotify(adapter);
    }

    [[nodiscard]] std::unique_ptr<fl::PrimitiveProxy> createProxy() const override {
        std::unique_ptr<Proxy> proxy = mesh() != fl::MeshId::None ? user->createProxy() : nullptr;
        return proxy ? std::make_unique<ProxyAdapter>(std::move(proxy)) : StaticMeshComponent::createProxy();
    }
};

class PoseAdapter final : public Pose {
public:
    PoseAdapter(const fl::AnimProxy& proxy, fl::Pose& pose) : proxy_(proxy), pose_(pose) {}

    [[nodiscard]] int jointCount() const override { return static_cast<int>(pose_.jointCount()); }
    [[nodiscard]] std::optional<int> findJoint(std::string_view name) const override {
        const std::uint32_t joint = proxy_.requiredJoint(name);
        return joint != fl::noIndex ? std::optional(static_cast<int>(joint)) : std::nullopt;
    }
    [[nodiscard]] Transform joint(int index) const override {
        const bool isRequired = std::cmp_less(index, proxy_.requiredJoints());
        return fromCore((isRequired ? pose_ : proxy_.skeleton().rest).joint(index));
    }
    void setJoint(int index, const Transform& transform) override { pose_.setJoint(index, toCore(transform)); }

private:
    const fl::AnimProxy& proxy_;
    fl::Pose& pose_;
};

class NodeAdapter final : public fl::AnimNode {
public:
    void update(fl::AnimProxy& proxy, fl::NodeUpdate update) override {
        user->update(update.deltaTime, pinsIn(proxy));
        updateInput(proxy, 0, update);
    }

    void evaluate(fl::AnimProxy& proxy, fl::Pose& out) override {
        evaluateInput(proxy, 0, out);
        PoseAdapter pose(proxy, out);
        user->evaluate(pose, pinsIn(proxy));
    }

    ClonePtr<framelens::AnimNode> user;

private:
    [[nodiscard]] std::span<const float> pinsIn(const fl::AnimProxy& proxy) const {
        return proxy.values().subspan(info().firstValue, info().shape.pins.size());
    }
};

void describeMember(const Property& property, fl::PropertyDesc& desc) {
    using fl::PropertyKind;
    using Described = std::pair<PropertyKind, fl::Value>;
    std::tie(desc.kind, desc.defaultValue) =
        std::visit(fl::Overloaded{[](bool* on) { return Described(PropertyKind::Bool, *on); },
                                  [](int* number) { return Described(PropertyKind::Int, fl::widened(*number)); },
                                  [](float* number) { return Described(PropertyKind::Float, fl::widened(*number)); },
                                  [](Vec3* vector) { return Described(PropertyKind::Vector, toCore(*vector)); },
                                  [](std::string* text) { return Described(PropertyKind::Text, *text); }},
                   property.member);
}

void setMember(const Property& property, const fl::Value& value) {
    std::visit(fl::Overloaded{[&](bool* on) { *on = std::get<bool>(value); },
                              [&](int* number) { *number = static_cast<int>(std::get<double>(value)); },
                              [&](float* number) { *number = static_cast<float>(std::get<double>(value)); },
                              [&](Vec3* vector) { *vector = fromCore(std::get<fl::Vec3>(value)); },
                              [&](std::string* text) { *text = std::get<std::string>(value); }},
               property.member);
}

template <class Adapter, class Base>
fl::TypeBuilder<Base, Adapter> addType(fl::TypeList<Base>& types, const char* name, const char* help) {
    if (types.find(name) != nullptr) {
        refuse(fl::say("There is a type named \"%1\" already.", name));
    }
    return types.template add<Adapter>(name, help);
}

/// Makes the type's objects hold one of the user's, and gives it that one's properties.
template <class Base, class Adapter, class Kind>
void bindUserType(fl::TypeBuilder<Base, Adapter>& type, const Kind& kind) {
    type.group(kind.name).madeBy([kind] {
        auto adapter = std::make_unique<Adapter>();
        adapter->user = {kind.create(), kind.copy};
        return adapter;
    });
    const auto sample = kind.create();
    std::size_t index = 0;
    for (const Property& property : sample->properties()) {
        if (type.desc().find(property.name) != nullptr) {
            refuse(fl::say("%1 has a property named \"%2\" already.", kind.name, property.name));
        }
        const auto effect =
            std::same_as<Base, fl::Component> ? fl::PropertyEffect::RenderState : fl::PropertyEffect::None;
        fl::PropertyDesc desc{property.name, property.help, effect, property.min, property.max};
        describeMember(property, desc);
        type.property(std::move(desc), [place = index++](Base& object, const fl::Value& value, const fl::Assets&) {
            setMember(static_cast<Adapter&>(object).user->properties().at(place), value);
        });
    }
}

} // namespace

std::shared_ptr<const fl::TypeRegistry> Adapters::registryWith(const Types& types) {
    const std::shared_ptr<fl::TypeRegistry> registry = fl::builtInTypes();
    for (const auto& kind : types.components_) {
        auto type = addType<ComponentAdapter>(registry->components, kind.name, kind.help);
        fl::PrimitiveComponent::describeType(type);
        fl::Component::describeTick(type);
        bindUserType(type, kind);
    }
    if (!types.components_.empty()) {
        addType<ProxyAdapter>(registry->proxies, "UnnamedProxy",
                              fl::phrase("A proxy whose type its program did not register."));
    }
    for (const auto& kind : types.proxies_) {
        addType<ProxyAdapter>(registry->proxies, kind.name, kind.help).shownFor(*kind.id);
    }
    for (const auto& kind : types.nodes_) {
        fl::NodeShape shape{.inputs = {fl::phrase("pose")}};
        for (const Pin& pin : kind.create()->pins()) {
            shape.pins.push_back({pin.name, pin.help, pin.initial});
        }
        auto type = addType<NodeAdapter>(registry->nodes, kind.name, kind.help);
        bindUserType(type.shape(std::move(shape)), kind);
    }
    return registry;
}

} // namespace framelens
