#include "widgets/tours/tour_script.h"

#include "core/analysis/wording/task_wording.h"
#include "core/analysis/wording/wording.h"
#include "core/base/text.h"
#include "core/model/scene/scene_query.h"
#include "widgets/anim/graph/graph_editor.h"
#include "widgets/common/words.h"

#include <QAbstractButton>
#include <QAbstractItemView>
#include <QAction>
#include <QComboBox>
#include <QToolBar>

#include <map>

namespace fl {
namespace {

std::optional<ObjectId> objectAt(const TourScene& scene, const QString& path) {
    const Scene& authored = scene.workspace.document().scene();
    if (const std::uint32_t rule = indexOfName(authored.scatters, path.toStdString()); rule != noIndex) {
        return ObjectId{{authored.scatters[rule].id}};
    }
    const Result<ObjectId> object = findObjectByPath(authored, path.toStdString());
    return object ? std::optional(*object) : std::nullopt;
}

using Fact = std::function<QVariant(const TourScene&, const QString& of)>;

template <class Read>
Fact ofComponent(Read read) {
    return [read](const TourScene& scene, const QString& path) {
        const std::optional<ObjectId> object = objectAt(scene, path);
        const std::uint32_t component = object ? scene.workspace.playhead().state().indexOf(*object) : noIndex;
        return component != noIndex ? QVariant(read(scene.workspace.playhead().state(), component)) : QVariant();
    };
}

QVariant counterFact(const TourScene& scene, const QString& name) {
    const FrameRecord& record = scene.workspace.playhead().record();
    const std::optional<Counter> counter = counterNames.keyOf(name.toStdString());
    return record.isFinal() && counter ? QVariant(static_cast<double>(record.counter(*counter))) : QVariant();
}

QString taskName(const TourScene& scene, std::uint32_t task) {
    const Trace& trace = scene.workspace.traceLoader().session().trace();
    return task != noIndex ? toQt(trace.names[trace.tasks[task].name]) : QString();
}

/// The active state of its main graph's first state machine.
QString animStateOf(const FrameState& state, std::uint32_t component) {
    if (const AnimRow* row = state.animation(component); row != nullptr && row->instanceCount > 0) {
        const std::vector<NodeDesc>& nodes = state.graph(row->instance(0).graph).desc.nodes;
        for (std::size_t node = 0; node < nodes.size(); ++node) {
            if (const std::size_t active = row->instance(0).nodes()[node].active; active < nodes[node].states.size()) {
                return toQt(nodes[node].states[active]);
            }
        }
    }
    return {};
}

const std::map<QString, Fact>& tourFacts() {
    using Scene = const TourScene&;
    using Name = const QString&;
    using State = const FrameState&;
    static const std::map<QString, Fact> facts{
        {"selected",
         [](Scene scene, Name path) { return scene.workspace.selection().object() == objectAt(scene, path); }},
        {"phasesDone",
         [](Scene scene, Name) {
             const Cursor cursor = scene.workspace.playhead().cursor();
             return cursor.phases > 0 && cursor.events == 0 ? QString(phaseNames[allOf<Phase>[cursor.phases - 1]])
                                                            : QString();
         }},
        {"framesRun",
         [](Scene scene, Name) {
             return static_cast<double>(scene.workspace.playhead().cursor().frame) - scene.firstFrame;
         }},
        {"onEvent", [](Scene scene, Name) { return scene.workspace.playhead().currentEvent() != nullptr; }},
        {"workers",
         [](Scene scene, Name) {
             return static_cast<int>(scene.workspace.playhead().record().lanes.size()) - firstWorkerLane;
         }},
        {"counter", counterFact},
        {"cvar",
         [](Scene scene, Name name) {
             const Result<CVar> cvar = findCVar(name.toStdString());
             return cvar ? QVariant(scene.workspace.playhead().state().game.cvars.value(*cvar)) : QVariant();
         }},
        {"mark", ofComponent([](State state, std::uint32_t i) { return toQt(nameOf(state.game.components[i].mark)); })},
        {"proxyLags", ofComponent([](State state, std::uint32_t i) {
             return state.render.proxies[i].world != state.game.components[i].world;
         })},
        {"verdict", ofComponent([](State state, std::uint32_t i) {
             return state.view(0) != nullptr ? toQt(nameOf(verdictOf(state.view(0)->cullOf(i)))) : QString();
         })},
        {"animState", ofComponent(animStateOf)},
        {"montages", ofComponent([](State state, std::uint32_t i) {
             return state.animation(i) != nullptr ? int{state.animation(i)->montageCount} : 0;
         })},
        {"node", [](Scene scene,
                    Name) { return toQt(scene.workspace.animFocus().watchedNode().value_or(NodeAddress()).node); }},
        {"task", [](Scene scene, Name) { return taskName(scene, scene.workspace.traceLoader().session().task()); }},
        {"pathTask",
         [](Scene scene, Name) { return taskName(scene, scene.workspace.traceLoader().session().pathTask()); }},
        {"showsOccluded", [](Scene scene, Name) { return scene.workspace.drawFocus().isolated() == Stage::Occluded; }},
        {"compared", [](Scene scene, Name) { return scene.workspace.choices().comparison() != nullptr; }},
        {"choice", [](Scene scene, Name name) {
             const auto* box = scene.window.findChild<QComboBox*>(name);
             return box != nullptr ? box->currentData() : QVariant();
         }}};
    return facts;
}

void chooseRow(const TourScene& scene, const TourAct& act) {
    auto* table = scene.window.findChild<QAbstractItemView*>(act.on);
    const std::string english = act.name.toStdString();
    for (int column = 0; table != nullptr && column < table->model()->columnCount(); ++column) {
        for (const QModelIndex& match : table->model()->match(table->model()->index(0, column), Qt::DisplayRole,
                                                              plainText(say(english.c_str())))) {
            table->setCurrentIndex(match);
        }
    }
}

void pressControl(const TourScene& scene, const TourAct& act) {
    if (auto* button = scene.window.findChild<QAbstractButton*>(act.on)) {
        button->click();
    } else if (auto* action = scene.window.findChild<QAction*>(act.on)) {
        action->trigger();
    }
}

void chooseItem(const TourScene& scene, const TourAct& act) {
    if (auto* box = scene.window.findChild<QComboBox*>(act.on)) {
        box->setCurrentIndex(box->findData(act.value));
        Q_EMIT box->activated(box->currentIndex());
    }
}

void selectTaskNamed(const TourScene& scene, const TourAct& act) {
    TraceSession& session = scene.workspace.traceLoader().session();
    for (auto task = static_cast<std::uint32_t>(session.trace().tasks.size()); task-- > 0;) {
        if (taskName(scene, task) == act.on) {
            session.selectTask(task);
            return;
        }
    }
}

void editProperty(const TourScene& scene, const TourAct& act) {
    const QVariantList list = act.value.toList();
    const Value value = act.value.typeId() == QMetaType::QString
                            ? Value(act.value.toString().toStdString())
                            : Vec3(list.value(0).toFloat(), list.value(1).toFloat(), list.value(2).toFloat());
    const ObjectId object = objectAt(scene, act.on).value_or(ObjectId());
    if (const Result<> edited = scene.workspace.document().edit(object, act.name.toStdString(), value); !edited) {
        scene.workspace.notices().fail(plainText(edited.error().message));
    }
}

const std::map<QString, std::function<void(const TourScene&, const TourAct&)>>& tourActs() {
    using Scene = const TourScene&;
    using Act = const TourAct&;
    static const std::map<QString, std::function<void(Scene, Act)>> acts{
        {"press", pressControl},
        {"chooseItem", chooseItem},
        {"chooseRow", chooseRow},
        {"edit", editProperty},
        {"select", [](Scene scene, Act act) { scene.workspace.selection().select(objectAt(scene, act.on)); }},
        {"setCVar",
         [](Scene scene, Act act) {
             parseCVarWrite(act.on.toStdString(), shortest(act.value.toDouble()), CVarSource::Console)
                 .map([&scene](const CVarWrite& write) { scene.workspace.edits().post(write); });
         }},
        {"setWorkers", [](Scene scene, Act act) { scene.workspace.session().setWorkerCount(act.value.toInt()); }},
        {"setVariable",
         [](Scene scene, Act act) {
             scene.workspace.edits().post(SetAnimVariable{objectAt(scene, act.on).value_or(ObjectId()),
                                                          act.name.toStdString(), act.value.toDouble()});
         }},
        {"playMontage",
         [](Scene scene, Act act) {
             scene.workspace.edits().post(
                 PlayMontage{objectAt(scene, act.on).value_or(ObjectId()), act.name.toStdString()});
         }},
        {"chooseNode",
         [](Scene scene, Act act) { scene.window.findChild<GraphEditor*>()->choose({act.on.toStdString()}); }},
        {"selectTask", selectTaskNamed},
        {"followPrerequisite",
         [](Scene scene, Act) { scene.workspace.traceLoader().session().followDependency(false); }},
        {"endPathAtTask", [](Scene scene, Act) { scene.workspace.traceLoader().session().setPathToSelection(); }},
        {"showOccluded", [](Scene scene, Act) { scene.workspace.drawFocus().isolate(Stage::Occluded); }},
        {"showAll", [](Scene scene, Act) { scene.workspace.drawFocus().showAll(); }}};
    return acts;
}

} // namespace

QVariant readFact(const TourScene& scene, const TourCheck& check) {
    return tourFacts().at(check.fact)(scene, check.of);
}

void carryOut(const TourScene& scene, const TourAct& act) {
    tourActs().at(act.act)(scene, act);
}

QWidget* findShown(const QWidget& window, const QString& name) {
    QList<QWidget*> named = window.findChildren<QWidget*>(name);
    for (const QToolBar* bar : window.findChildren<QToolBar*>()) {
        if (auto* action = bar->findChild<QAction*>(name)) {
            named << bar->widgetForAction(action);
        }
    }
    // A dock behind another tab counts as visible, but has been moved off the window.
    const auto shown = std::ranges::find_if(named, [&window](const QWidget* widget) {
        return widget != nullptr && widget->isVisible() && widget->window() == &window &&
               window.rect().intersects({widget->mapTo(&window, QPoint()), widget->size()});
    });
    return shown != named.end() ? *shown : nullptr;
}

} // namespace fl
