#include "widgets/editor/inspector_view.h"

#include "core/analysis/wording/wording.h"
#include "core/model/scene/scene_query.h"
#include "widgets/common/units.h"
#include "widgets/common/words.h"
#include "widgets/editor/component_actions.h"
#include "widgets/editor/forms/live_form.h"
#include "widgets/editor/property_form.h"
#include "widgets/editor/rule_form.h"
#include "widgets/workspace/document/document.h"
#include "widgets/workspace/notices.h"

#include <QLineEdit>
#include <QTabBar>
#include <QVBoxLayout>

namespace fl {

InspectorView::InspectorView(const InspectorViewParts& parts, QWidget* parent)
    : WorkspaceView(parts, parent), search_(new QLineEdit(this)), ruleTabs_(new QTabBar(this)),
      form_(new LiveForm(parts, this)) {
    search_->setObjectName(QStringLiteral("inspectorSearch"));
    search_->setPlaceholderText(tr("Search properties"));
    search_->setAccessibleName(tr("Search properties"));
    search_->setClearButtonEnabled(true);
    ruleTabs_->addTab(tr("Scatter rule"));
    ruleTabs_->addTab(tr("Each actor"));
    ruleTabs_->setDrawBase(false);
    ruleTabs_->hide();
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 3, 0, 0);
    layout->setSpacing(2);
    layout->addWidget(search_);
    layout->addWidget(ruleTabs_);
    layout->addWidget(form_, 1);

    connect(search_, &QLineEdit::textChanged, form_, &LiveForm::setFilter);
    connect(ruleTabs_, &QTabBar::currentChanged, this, &InspectorView::invalidateNow);
    connect(form_, &LiveForm::acted, this, &InspectorView::invalidateNow);
    connect(&parts.document(), &Document::changed, this, &InspectorView::invalidateNow);
}

void InspectorView::setPropertiesFirst(bool first) {
    propertiesFirst_ = first;
    invalidateNow();
}

void InspectorView::refresh() {
    const Document& document = parts().document();
    const std::vector<ObjectId>& objects = parts().selection().objects();
    const ObjectId object = parts().selection().object().value_or(ObjectId());
    const TypeDesc* type = document.typeOf(object);
    const bool isOfRule = type != nullptr && isRule(document.scene(), object.actor);
    ruleTabs_->setVisible(isOfRule && object.component == 0);
    if (type == nullptr) {
        form_->setRows({}, {FormNote{tr("Select an actor or a component, in the viewport or the outliner.")}});
        return;
    }
    const QString subject = QStringLiteral("%1 %2 %3 %4")
                                .arg(object.actor.source)
                                .arg(object.actor.ordinal)
                                .arg(object.component)
                                .arg(objects.size());
    if (!ruleTabs_->isHidden() && ruleTabs_->currentIndex() == 0) {
        form_->setRows(u'r' + subject, ruleRows(parts().document(), object.actor.source));
        return;
    }

    const Playhead& playhead = parts().playhead();
    const PropertiesKey key{objects, document.revision(),
                            playhead.isAtHead() ? std::nullopt : std::optional(playhead.cursor()), showsCentimetres()};
    if (std::exchange(propertiesKey_, key) != key) {
        properties_ = propertyRows(parts(), objects);
    }
    std::vector<FormRow> rows = headRows(object, *type);
    const std::vector<FormRow> live = isOfRule ? std::vector<FormRow>() : liveRows(object);
    std::ranges::copy(propertiesFirst_ ? properties_ : live, std::back_inserter(rows));
    std::ranges::copy(propertiesFirst_ ? live : properties_, std::back_inserter(rows));
    form_->setRows(subject, std::move(rows));
}

std::vector<FormRow> InspectorView::headRows(ObjectId object, const TypeDesc& type) const {
    const Scene& scene = parts().document().scene();
    const QString kind = object.component == 0 ? tr("Root component %1 (%2)") : tr("Component %1 (%2)");
    std::vector<FormRow> rows{FormNote{.text = toQt(objectPath(scene, object)), .isTitle = true},
                              FormNote{.text = kind.arg(nameText(findComponent(scene, object)->name), toQt(type.name)),
                                       .help = plainText(say(type.help))}};
    if (const std::size_t count = parts().selection().objects().size(); count > 1) {
        rows.emplace_back(
            FormNote{tr("%1 are selected. An edit applies to all that have the property.").arg(countText(count))});
    }
    if (const ActorDesc* actor = findActor(scene, object.actor.source); actor != nullptr && actor->origin) {
        const QString pattern =
            actor->isOrphaned() ? tr("Orphaned: its node in the model %1 is gone, or holds nothing now. It is kept for "
                                     "your edits, until you delete it.")
                                : tr("From the model %1. Each value is marked as read from it, assumed, or edited.");
        rows.emplace_back(FormNote{pattern.arg(nameText(actor->origin->import))});
    }
    if (isRule(scene, object.actor)) {
        rows.emplace_back(
            FormNote{tr("All of the rule's actors have these values, unless they vary or were edited singly.")});
    }
    return rows;
}

std::vector<FormRow> InspectorView::liveRows(ObjectId object) {
    const FrameState& state = parts().playhead().state();
    const std::uint32_t component = parts().selection().component();
    const ComponentRow& row = state.game.components[component];
    const ProxyRow& proxy = state.render.proxies[component];
    QString mark = toQt(nameOf(row.mark));
    if (component == noIndex) {
        mark = tr("absent");
    } else if (row.slot != noIndex) {
        mark = tr("slot %2, %1").arg(mark, countText(row.slot));
    }
    return {FormSection{tr("At the cursor")},
            FormNote{mark, tr("Mark"), plainText(meaningOf(row.mark))},
            FormNote{plainText(wordsFor(row.dirty)), tr("Dirty")},
            FormNote{row.flags.has(ComponentFlag::Spatial) ? positionText(row.world.position()) : tr("none"),
                     tr("World position")},
            FormNote{proxy.flags.has(ProxyFlag::Exists) ? positionText(proxy.world.position()) : tr("no proxy"),
                     tr("Proxy position")},
            FormSection{tr("Act on the engine")},
            FormWidget{[this, object] { return new ComponentActions(parts(), object, displacement_); },
                       [](QWidget& actions) { static_cast<ComponentActions&>(actions).refresh(); }}};
}

} // namespace fl
