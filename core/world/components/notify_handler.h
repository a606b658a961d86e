// Game code that runs when a character of its actor fires a notify.
#pragma once

#include "core/tasks/busy_work.h"
#include "core/world/components/skeletal_mesh_component.h"
#include "core/world/world.h"

namespace fl {

class NotifyHandler : public StaticMeshComponent {
public:
    static void describeType(TypeBuilder<Component, NotifyHandler> type) {
        using Self = NotifyHandler;
        type.group(phrase("Notify"))
            .property(&Self::notify_, {"notify", phrase("The notify that it handles. With none, it handles all.")},
                      {.label = phrase("Notify"), .names = NamedThing::Notify})
            .property(&Self::shownUntil_,
                      {"shownUntil", phrase("If it names a notify, its mesh is shown from the "
                                            "handled one until that, as a weapon's trail is.")},
                      {.label = phrase("Shown Until"), .names = NamedThing::Notify})
            .property(&Self::variable_, {"variable", phrase("A variable of the character's graphs to set.")},
                      {.label = phrase("Variable to Set"), .names = NamedThing::Variable})
            .property(&Self::value_, {"value", phrase("What that variable is set to.")}, {phrase("Value")})
            .property(&Self::montage_, {"montage", phrase("A montage for the character to play.")},
                      {.label = phrase("Montage to Play"), .names = NamedThing::Montage})
            .property(&Self::cost_,
                      {"cost",
                       phrase("Microseconds of further work on the game thread, as for a trace or a sound."),
                       {},
                       0,
                       100'000},
                      {phrase("Cost"), "µs"});
        PrimitiveComponent::describeType(type);
    }

protected:
    [[nodiscard]] bool handlesNotifies() const override { return true; }

    void onSpawned() override {
        StaticMeshComponent::onSpawned();
        checkNames();
    }

    void onPropertyChanged(const PropertyDesc& property) override {
        StaticMeshComponent::onPropertyChanged(property);
        if (property.name == "notify" || property.name == "shownUntil") {
            checkNames();
        }
    }

    void onContentReplaced(const Assets& before) override {
        StaticMeshComponent::onContentReplaced(before);
        world()->noteChanged(index());
        checkNames();
    }

    void onNotify(const AnimNotify& notify) override {
        if (namesUnknownNotify_) {
            reportViolation(Violation::HandlerTargetMissing, index());
        }
        const bool isOwn = notify_.empty() || notify.name == notify_;
        if (!shownUntil_.empty() && (isOwn || notify.name == shownUntil_)) {
            static_cast<void>(world()->setProperty(*this, "hiddenInGame", notify.name == shownUntil_));
        }
        if (!isOwn) {
            return;
        }
        auto& character = *world()->edit<SkeletalMeshComponent>(notify.character);
        const bool hasSet = variable_.empty() || character.setVariable(variable_, value_);
        const bool hasPlayed = montage_.empty() || character.playMontage(montage_);
        if (!hasSet || !hasPlayed) {
            reportViolation(Violation::HandlerTargetMissing, index());
        }
        doBusyWork(cost_);
    }

private:
    void checkNames() {
        const auto isKnown = [this](const std::string& name) {
            return name.empty() || std::ranges::any_of(world()->assets().clips, [&name](const Clip& clip) {
                       return indexOfName(clip.notifies, name) != noIndex;
                   });
        };
        namesUnknownNotify_ = !isKnown(notify_) || !isKnown(shownUntil_);
    }

    bool namesUnknownNotify_ = false;
    std::string notify_;
    std::string shownUntil_;
    std::string variable_;
    float value_ = 1;
    std::string montage_;
    float cost_ = 0;
};

} // namespace fl
