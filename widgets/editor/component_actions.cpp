#include "widgets/editor/component_actions.h"

#include "core/analysis/wording/breakpoint_wording.h"
#include "core/analysis/wording/wording.h"
#include "core/base/text.h"
#include "widgets/common/units.h"
#include "widgets/common/words.h"
#include "widgets/editor/forms/form_rows.h"
#include "widgets/workspace/document/document.h"
#include "widgets/workspace/notices.h"
#include "widgets/workspace/playhead.h"
#include "widgets/workspace/run/breakpoints.h"
#include "widgets/workspace/run/edit_delivery.h"

#include <QBoxLayout>
#include <QLabel>
#include <QMenu>
#include <QPushButton>

namespace fl {

ComponentActions::ComponentActions(const ComponentActionsParts& parts, ObjectId object, Vec3& displacement)
    : parts_(parts), object_(object), displacement_(displacement) {
    auto* marks = new QHBoxLayout;
    marks->addWidget(plainLabel(this, tr("Mark"), true));
    addActButton(*marks, Act::DirtyRenderState, tr("Render state"), plainText(meaningOf(Dirty::RenderState)));
    addActButton(*marks, Act::DirtyTransform, tr("Transform"), plainText(meaningOf(Dirty::Transform)));
    addActButton(*marks, Act::DirtyDynamicData, tr("Dynamic data"), plainText(meaningOf(Dirty::DynamicData)));
    auto* lists = new QHBoxLayout;
    addActButton(*lists, Act::ForceGameThread, tr("Force game thread"),
                 tr("Asks for a slot in the game-thread list. One in the parallel list becomes a hole."));
    addActButton(*lists, Act::ClearMark, tr("Clear"),
                 tr("Takes it off its list, leaving a hole. Its dirty flags stay."));
    addMenuButton(*lists, "moreActions", tr("More ▾"),
                  tr("Unregister, destroy, hide, swap the mesh or material, flush now"),
                  &ComponentActions::fillMoreMenu);
    addMenuButton(*lists, "breakActions", tr("Break ▾"), tr("Breakpoints on this component"),
                  &ComponentActions::fillBreakMenu);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(3);
    layout->addLayout(marks);
    layout->addLayout(lists);
    if (object.component == 0 && parts.document().typeOf(object)->find("position") != nullptr) {
        layout->addLayout(makeMoveRow());
    }
}

const ComponentRow& ComponentActions::row() const {
    return parts_.playhead().state().game.components[parts_.playhead().state().indexOf(object_)];
}

void ComponentActions::refresh() {
    setEnabled(row().flags.has(ComponentFlag::Exists) && !row().flags.has(ComponentFlag::PendingKill));
    for (QWidget* widget : primitiveButtons_) {
        widget->setEnabled(row().flags.has(ComponentFlag::Primitive) || row().flags.has(ComponentFlag::HasRenderState));
    }
}

QPushButton* ComponentActions::addButton(QBoxLayout& layout, const QString& text, const QString& help) {
    auto* button = new QPushButton(text, this);
    button->setToolTip(asToolTip(help));
    const int width = button->fontMetrics().horizontalAdvance(text) + 10;
    button->setMinimumWidth(width);
    layout.addWidget(button, width);
    return button;
}

void ComponentActions::addActButton(QBoxLayout& layout, Act act, const QString& text, const QString& help) {
    QPushButton* button = addButton(layout, text, help);
    button->setObjectName(QLatin1String(actNames[act]));
    connect(button, &QPushButton::clicked, this, [this, act] { parts_.edits().post(ActOnComponent{object_, act}); });
    primitiveButtons_.push_back(button);
}

void ComponentActions::addMenuButton(QBoxLayout& layout, const char* id, const QString& text, const QString& help,
                                     void (ComponentActions::*fill)(QMenu&)) {
    QPushButton* button = addButton(layout, text, help);
    auto* menu = new QMenu(button);
    menu->setToolTipsVisible(true);
    button->setObjectName(QLatin1String(id));
    button->setMenu(menu);
    connect(menu, &QMenu::aboutToShow, this, [this, menu, fill] {
        qDeleteAll(menu->findChildren<QMenu*>(Qt::FindDirectChildrenOnly));
        menu->clear();
        (this->*fill)(*menu);
    });
}

QBoxLayout* ComponentActions::makeMoveRow() {
    const FieldDesc field{Described("displacement", phrase("Move by")).kind(PropertyKind::Vector).length()};
    const PropertyEditor editor = makePropertyEditor(field, {}, [this](const Result<Value>& entered) {
        if (entered) {
            displacement_ = std::get<Vec3>(*entered);
        } else {
            parts_.notices().fail(plainText(entered.error().message));
        }
        showDisplacement_(displacement_);
    });
    showDisplacement_ = editor.show;
    showDisplacement_(displacement_);
    editor.widget->setObjectName(QStringLiteral("displacement"));
    editor.widget->setToolTip(tr("Metres along the world's X, Y and Z"));
    auto* line = new QHBoxLayout;
    line->addWidget(plainLabel(this, showsCentimetres() ? tr("Move (cm)") : tr("Move by"), true));
    line->addWidget(editor.widget, 200);
    addMenuButton(*line, "moveActions", tr("Move ▾"),
                  tr("SetActorLocation, as game code calls it. It is not an edit, and cannot be undone."),
                  &ComponentActions::fillMoveMenu);
    return line;
}

void ComponentActions::fillMoveMenu(QMenu& menu) {
    const auto add = [&](const QString& text, const QString& help, MoveOptions options, std::uint32_t steps) {
        menu.addAction(text, this,
                       [this, options, steps] {
                           parts_.edits().post(MoveActor{object_.actor, displacement_, options, steps});
                       })
            ->setToolTip(asToolTip(help));
    };
    add(tr("With a sweep"),
        row().flags.has(ComponentFlag::Collides) ? tr("It stops at the first collision shape in its way.")
                                                 : tr("Its collision property is none, so it will just move."),
        {.sweep = true}, 1);
    add(tr("Without a sweep"), tr("It passes through everything. Animation and wheels read the move as speed."), {}, 1);
    add(tr("As a teleport"), tr("It passes through everything, and gets no speed from the move."), {.teleport = true},
        1);
    add(tr("With 4 sweeps in one scoped move"),
        tr("Four sweeps, which propagate to children and mark once, at the scope's end."), {.sweep = true}, 4);
}

void ComponentActions::edit(const char* property, const Value& value) {
    if (const Result<> done = parts_.document().edit(object_, property, value); !done) {
        parts_.notices().fail(plainText(done.error().message));
    }
}

void ComponentActions::fillMoreMenu(QMenu& menu) {
    const auto addAct = [&](Act act, const QString& text, const QString& help) {
        menu.addAction(text, this, [this, act] { parts_.edits().post(ActOnComponent{object_, act}); })
            ->setToolTip(asToolTip(help));
    };
    const TypeDesc& type = *parts_.document().typeOf(object_);
    if (const PropertyDesc* visible = type.find("visible")) {
        const bool shown = std::get<bool>(parts_.document().value(object_, *visible));
        menu.addAction(shown ? tr("Hide") : tr("Show"), this, [this, shown] { edit("visible", !shown); });
    }
    const auto addSwaps = [&](const char* property, const QString& text, const auto& assets) {
        if (const PropertyDesc* desc = type.find(property)) {
            QMenu* swaps = menu.addMenu(text);
            for (const std::string& name : namesOf(assets)) {
                QAction* action =
                    swaps->addAction(asMenuText(name), this, [this, property, name] { edit(property, name); });
                action->setEnabled(Value(name) != parts_.document().value(object_, *desc));
            }
        }
    };
    addSwaps("mesh", tr("Swap mesh"), parts_.document().assets()->meshes);
    addSwaps("material", tr("Swap material"), parts_.document().assets()->materials);
    menu.addSeparator();
    if (row().flags.has(ComponentFlag::Registered)) {
        addAct(Act::Unregister, tr("Unregister"), tr("Clears its mark, and removes its proxy by a command."));
    } else {
        addAct(Act::Register, tr("Register"), tr("Creates its render state, and calls AddPrimitive at once."));
    }
    addAct(Act::Destroy, tr("Destroy"),
           tr("Unregisters it, and frees it at the frame's end. Only opening the scene again brings it back."));
    menu.addSeparator();
    addAct(Act::MarkFromWorker, tr("Mark from a worker"), tr("A mistake, which the engine refuses as a violation."));
    menu.addAction(tr("Flush now"), this, [this] { parts_.edits().post(FlushNow{}); })
        ->setToolTip(asToolTip(tr("Sends all end-of-frame updates before the frame's end, as a scene capture does.")));
}

void ComponentActions::fillBreakMenu(QMenu& menu) {
    for (const BreakOn on : allOf<BreakOn>) {
        const Breakpoint breakpoint{.on = on, .object = object_};
        if (!canHappenTo(breakpoint.on, parts_.playhead().state(), parts_.playhead().state().indexOf(object_))) {
            continue;
        }
        QAction* action = menu.addAction(plainText(wordsFor(breakpoint.on)), this, [this, breakpoint](bool checked) {
            const Breakpoints::Entry* entry = parts_.breakpoints().findLike(breakpoint);
            if (checked || entry == nullptr) {
                parts_.breakpoints().add(breakpoint);
            } else {
                parts_.breakpoints().remove(entry->breakpoint.id);
            }
        });
        const Breakpoints::Entry* entry = parts_.breakpoints().findLike(breakpoint);
        action->setCheckable(true);
        action->setChecked(entry != nullptr && entry->enabled);
        action->setToolTip(asToolTip(plainText(meaningOf(breakpoint.on))));
    }
}

} // namespace fl
