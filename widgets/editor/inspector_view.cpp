#include "widgets/editor/inspector_view.h"

#include "core/analysis/wording.h"
#include "core/model/scene_query.h"
#include "widgets/common/theme.h"
#include "widgets/common/words.h"
#include "widgets/editor/component_actions.h"

#include <QFormLayout>
#include <QLabel>
#include <QScrollArea>

namespace fl {
namespace {

void addHeading(QFormLayout& form, const QString& text) {
    QLabel* heading = plainLabel(nullptr, text);
    heading->setFont(strongFont());
    heading->setContentsMargins(0, 7, 0, 1);
    form.addRow(heading);
}

/// A long name must not widen the panel.
QLabel* narrowLabel(const QString& text, bool dim = false) {
    QLabel* label = plainLabel(nullptr, text, dim);
    label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    return label;
}

} // namespace

InspectorView::InspectorView(Workspace& workspace, QWidget* parent)
    : WorkspaceView(workspace, parent), scroll_(new QScrollArea(this)) {
    scroll_->setWidgetResizable(true);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(scroll_);
    connect(&workspace, &Workspace::sceneChanged, this, [this] {
        // The editors refer to the old scene's types, so they go at once, even if the view is hidden.
        built_ = false;
        editors_.clear();
        object_.reset();
        if (QWidget* old = scroll_->takeWidget()) {
            old->deleteLater();
        }
    });
    connect(&workspace.document(), &Document::edited, this, &InspectorView::showProperties);
}

void InspectorView::refresh() {
    if (!built_ || object_ != workspace().selection()) {
        rebuild();
    }
    showFacts();
}

void InspectorView::rebuild() {
    // Taking the old page away makes a field that was being typed in commit to the object that it was for.
    if (QWidget* old = scroll_->takeWidget()) {
        old->deleteLater();
    }
    built_ = true;
    object_ = workspace().selection();
    editors_.clear();
    facts_ = {};
    const TypeDesc* type = object_ ? workspace().document().typeOf(*object_) : nullptr;
    if (!object_ || type == nullptr) {
        object_.reset();
        QLabel* note =
            plainLabel(nullptr, tr("Select an actor or a component, in the viewport or the outliner."), true);
        note->setAlignment(Qt::AlignCenter);
        note->setWordWrap(true);
        scroll_->setWidget(note);
        return;
    }
    auto* page = new QWidget;
    auto* form = new QFormLayout(page);
    form->setContentsMargins(8, 6, 8, 8);
    form->setVerticalSpacing(3);
    form->setFieldGrowthPolicy(QFormLayout::AllNonFixedFieldsGrow);
    const Scene& scene = workspace().document().scene();
    QLabel* title = narrowLabel(toQt(objectPath(scene, *object_)));
    QFont large = strongFont();
    large.setPointSizeF(large.pointSizeF() * 1.25);
    title->setFont(large);
    form->addRow(title);
    QLabel* kind = narrowLabel((object_->component == 0 ? tr("Root component %1, a %2") : tr("Component %1, a %2"))
                                   .arg(toQt(findComponent(scene, *object_)->name), toQt(type->name)),
                               true);
    kind->setToolTip(asToolTip(plainText(say(type->help))));
    form->addRow(kind);
    addFacts(*form);
    addHeading(*form, tr("Act on the engine"));
    form->addRow(actions_ = new ComponentActions(workspace(), *object_, displacement_));
    addProperties(*form, *object_, *type);
    scroll_->setWidget(page);
    showProperties();
}

void InspectorView::addFacts(QFormLayout& form) {
    addHeading(form, tr("At the cursor"));
    const std::array names{tr("Mark"), tr("Dirty"), tr("World position"), tr("Proxy position")};
    for (std::size_t fact = 0; fact < FactCount; ++fact) {
        facts_[fact] = narrowLabel({});
        facts_[fact]->setAccessibleName(names[fact]);
        form.addRow(plainLabel(nullptr, names[fact], true), facts_[fact]);
    }
}

void InspectorView::addProperties(QFormLayout& form, ObjectId object, const TypeDesc& type) {
    std::string_view group;
    for (const PropertyDesc& property : type.properties) {
        if (std::exchange(group, property.group) != property.group) {
            addHeading(form, plainText(say(property.group)));
        }
        // The context keeps the description alive, and tells whether the scene is still the same.
        const auto commit = [this, object, &property,
                             context = workspace().state().context](const Result<Value>& entered) {
            if (context != workspace().state().context) {
                return;
            }
            const Result<> done = entered.and_then(
                [&](const Value& value) { return workspace().document().edit(object, property.name, value); });
            showProperties();
            if (!done) {
                Q_EMIT workspace().failed(
                    plainText(entered ? done.error().message : say("%1: %2", property.name, done.error().message)));
            }
        };
        PropertyEditor editor =
            makePropertyEditor(property, object, workspace().document().scene(), workspace().state().assets(), commit);
        QLabel* label = plainLabel(nullptr, toQt(property.name), true);
        for (QWidget* widget : {static_cast<QWidget*>(label), editor.widget}) {
            widget->setToolTip(asToolTip(plainText(say(property.help))));
        }
        editor.widget->setObjectName(toQt(property.name));
        editor.widget->setAccessibleName(toQt(property.name));
        form.addRow(label, editor.widget);
        editors_.emplace_back(&property, std::move(editor));
    }
}

void InspectorView::showProperties() {
    for (const auto& [property, editor] : editors_) {
        editor.show(workspace().document().value(object_.value_or(ObjectId()), *property));
    }
}

void InspectorView::showFacts() {
    if (facts_[MarkFact] == nullptr) {
        return;
    }
    actions_->refresh();
    const FrameState& state = workspace().state();
    const std::uint32_t component = workspace().selectedComponent();
    const ComponentRow& row = state.game.components[component];
    const ProxyRow& proxy = state.render.proxies[component];
    const QString mark = toQt(nameOf(row.mark));
    facts_[MarkFact]->setText(component == noIndex  ? tr("destroyed")
                              : row.slot == noIndex ? mark
                                                    : tr("slot %2, %1").arg(mark, countText(row.slot)));
    facts_[MarkFact]->setToolTip(asToolTip(plainText(meaningOf(row.mark))));
    facts_[DirtyFact]->setText(plainText(wordsFor(row.dirty)));
    facts_[PositionFact]->setText(row.flags.has(ComponentFlag::Spatial) ? positionText(row.world.position())
                                                                        : tr("none"));
    facts_[ProxyFact]->setText(proxy.flags.has(ProxyFlag::Exists) ? positionText(proxy.world.position())
                                                                  : tr("no proxy"));
}

} // namespace fl
