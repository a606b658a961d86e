// Random use of the real window. FRAMELENS_MONKEY_ACTIONS and FRAMELENS_MONKEY_SEED make a longer or another run.
#include "core/analysis/state/slot_check.h"
#include "core/io/scene/scene_writer.h"
#include "tests/support/window/missing_translations.h"
#include "tests/support/window/window_fixture.h"
#include "widgets/editor/edit_actions.h"

#include <QDialog>
#include <QDockWidget>

#include <random>

namespace fl::test {
namespace {

int settingOr(const char* name, int otherwise) {
    return qEnvironmentVariableIsSet(name) ? qEnvironmentVariableIntValue(name) : otherwise;
}

/// A layout that was pending may shrink a window between a press and its release.
QPoint within(const QWindow& window, QPoint point) {
    return {std::max(std::min(point.x(), window.width() - 1), 1),
            std::max(std::min(point.y(), window.height() - 1), 1)};
}

class Monkey : public Window {
protected:
    Monkey() {
        QObject::connect(&workspace_.opening(), &Opening::opened, &listener_, [this] {
            opened_ = sceneAsText();
            if (workspace_.opening().source().ends_with(".flcap")) {
                noteHelpOfCapture();
            }
        });
    }

    /// A capture describes its properties as the engine that recorded it did, in words that may since have changed.
    void noteHelpOfCapture() {
        for (const TypeDesc& type : workspace_.document().types().components) {
            for (const PropertyDesc& property : type.properties) {
                helpOfCaptures_.insert(std::string("core: ") + property.help);
            }
        }
    }

    [[nodiscard]] std::set<std::string> untranslated() const {
        std::set<std::string> texts = spy_.missing();
        std::erase_if(texts, [this](const std::string& text) { return helpOfCaptures_.contains(text); });
        return texts;
    }

    std::size_t below(std::size_t count) { return random_() % count; }
    template <class Items>
    auto anyOf(const Items& items) {
        return items[below(std::size(items))];
    }
    float number() { return anyOf(std::array{0.0F, 1.0F, 0.01F, 2.5F, -3.0F, 7.0F, 40.0F}); }

    void step() {
        using Key = std::pair<Qt::Key, Qt::KeyboardModifiers>;
        const auto [key, modifiers] = anyOf(std::vector<Key>{{Qt::Key_F5, {}},
                                                             {Qt::Key_F10, {}},
                                                             {Qt::Key_F10, {}},
                                                             {Qt::Key_F11, {}},
                                                             {Qt::Key_F11, {}},
                                                             {Qt::Key_Period, {}},
                                                             {Qt::Key_Comma, {}},
                                                             {Qt::Key_F10, Qt::ShiftModifier},
                                                             {Qt::Key_F5, Qt::ShiftModifier}});
        QTest::keyClick(window_.windowHandle(), key, modifiers);
    }

    void rewind() {
        const std::uint32_t first = workspace_.playhead().records().front()->index;
        workspace_.transport().setCursor(
            {first + static_cast<std::uint32_t>(below(workspace_.playhead().records().size())), below(phaseCount + 1)});
        if (below(3) == 0) {
            find<QAction>("resume").trigger();
        }
    }

    void selectAny() {
        workspace_.selection().selectComponent(static_cast<std::uint32_t>(below(state().game.components.size() + 1)));
    }

    Value valueFor(const PropertyDesc& property) {
        const Assets& assets = *workspace_.document().assets();
        switch (property.kind) {
        case PropertyKind::Bool: return below(2) == 0;
        case PropertyKind::Int:
        case PropertyKind::Float: return double{number()};
        case PropertyKind::Vector: return Vec3{number(), number(), number()};
        case PropertyKind::Points: return std::vector<Vec3>(below(4), Vec3{number(), number(), 0});
        case PropertyKind::Choice: return anyOf(property.choices);
        case PropertyKind::Mesh: return assets.meshes.empty() ? "" : assets.meshes[below(assets.meshes.size())].name;
        case PropertyKind::Material: return assets.materials.empty() ? "" : anyOf(assets.materials).name;
        case PropertyKind::Objects:
            return std::vector{state().game.components[static_cast<std::uint32_t>(below(20))].id};
        default: return property.defaultValue;
        }
    }

    void editProperty() {
        const std::optional<ObjectId> object = workspace_.selection().object();
        if (const TypeDesc* type = object ? workspace_.document().typeOf(*object) : nullptr) {
            const PropertyDesc property = anyOf(type->properties);
            static_cast<void>(workspace_.document().edit(*object, property.name, valueFor(property)));
        }
    }

    void editStructure() {
        const auto& edits = find<EditActions>();
        QList<QAction*> actions = below(3) == 0 ? edits.addMenu().actions() : edits.actions();
        QAction* action = anyOf(actions);
        if (action->menu() != nullptr && !action->menu()->actions().empty()) {
            action = anyOf(action->menu()->actions());
        }
        // Each scatter multiplies the scene.
        if (action->isEnabled() && componentCount(workspace_.document().scene()) < 3000) {
            action->trigger();
        }
    }

    void undoOrRedo() {
        if (below(3) == 0) {
            workspace_.document().undoStack().redo();
        } else {
            workspace_.document().undoStack().undo();
        }
    }

    void changeCVar() {
        const CVarInfo info = anyOf(allCVars());
        const double value =
            std::clamp<double>(info.type == CVarType::Float ? number() : std::round(number()), info.min, info.max);
        if (below(2) == 0) {
            workspace_.edits().post(ResetCVar{info.id});
        } else {
            workspace_.edits().post(CVarWrite{info.id, value});
        }
    }

    /// A click, a drag, the wheel or a key, on whatever is at a point.
    void useAnyWidget() {
        const QPoint point(static_cast<int>(below(window_.width())),
                           60 + static_cast<int>(below(window_.height() - 60)));
        const QPoint inScene = scene().mapFromGlobal(window_.mapToGlobal(point));
        const bool isScene = scene().isExposed() && QRect({}, scene().size()).contains(inScene);
        QWindow* target = isScene ? &scene() : window_.windowHandle();
        const QPoint at = isScene ? inScene : point;
        const QWidget* under = window_.childAt(point);
        // Dragging a dock by its title would need a window manager.
        if (under == nullptr || under->inherits("QDockWidget") || under->inherits("QDockWidgetTitleButton")) {
            return;
        }
        if (const std::size_t kind = below(6); kind == 0) {
            QWheelEvent wheel(at, target->mapToGlobal(at), {}, {0, below(2) == 0 ? 120 : -120}, {}, {},
                              Qt::NoScrollPhase, false);
            QCoreApplication::sendEvent(target, &wheel);
        } else if (kind == 1 && (isScene || under->inherits("fl::Canvas"))) {
            const QPoint to = at + QPoint(static_cast<int>(below(161)) - 80, static_cast<int>(below(81)) - 40);
            QTest::mousePress(target, Qt::LeftButton, {}, at);
            QTest::mouseMove(target, within(*target, to));
            QTest::mouseRelease(target, Qt::LeftButton, {}, within(*target, to));
        } else if (kind == 2) {
            QTest::keyClick(target, anyOf(std::array{Qt::Key_Up, Qt::Key_Down, Qt::Key_Left, Qt::Key_Right,
                                                     Qt::Key_Return, Qt::Key_Escape, Qt::Key_Tab, Qt::Key_Delete,
                                                     Qt::Key_F, Qt::Key_1, Qt::Key_BracketLeft}));
        } else {
            QTest::mousePress(target, Qt::LeftButton, {}, at);
            QTest::mouseRelease(target, Qt::LeftButton, {}, within(*target, at));
        }
    }

    void rearrange() {
        if (below(3) == 0) {
            window_.setLayoutPreset(static_cast<Layout>(below(layoutNames.size())));
        } else {
            QDockWidget* dock = anyOf(window_.findChildren<QDockWidget*>());
            dock->show();
            dock->raise();
        }
    }

    void changeSetUp() {
        switch (below(12)) {
        case 0: {
            spy_.isListening = false;
            window_.setLanguage(currentLanguage() == u"en" ? QStringLiteral("zh_CN") : QStringLiteral("en"));
            spy_.isListening = currentLanguage() != u"en";
            break;
        }
        case 1:
            workspace_.session().setOmissions(
                Omissions::fromBits(static_cast<std::uint32_t>(below(8) < 4 ? 0 : below(4))));
            break;
        case 2:
            workspace_.breakpoints().add(
                {.on = static_cast<BreakOn>(below(enumCount<BreakOn>)), .object = workspace_.selection().object()});
            break;
        case 3:
        case 4:
            while (!workspace_.breakpoints().entries().empty()) {
                workspace_.breakpoints().remove(workspace_.breakpoints().entries().front().breakpoint.id);
            }
            break;
        case 5:
            workspace_.choices().toggleStatGroup(below(2) == 0 ? std::nullopt
                                                               : std::optional(static_cast<StatGroup>(below(7))));
            break;
        case 6: workspace_.edits().setAsksBeforeDiscarding(!workspace_.edits().asksBeforeDiscarding()); break;
        default: workspace_.session().setWorkerCount(static_cast<int>(below(4)));
        }
    }

    void load() {
        if (below(2) == 0) {
            expectUndoToGiveWhatWasOpened();
        }
        workspace_.opening().open(
            {.source = anyOf(std::array{"demo:queues", "demo:queues", "demo:tasks", "demo:character", "demo:character",
                                        "demo:occlusion", "demo:uro", "demo:town", "demo:water-naive",
                                        "new:", "demo:missing", FRAMELENS_SOURCE_DIR "/tests/data/version1.flcap",
                                        FRAMELENS_SOURCE_DIR "/tests/data/version2.flcap",
                                        FRAMELENS_SOURCE_DIR "/tests/data/sign.gltf"}),
             .pauseAfter = below(2) == 0 ? std::nullopt : std::optional<std::uint32_t>(below(20))});
    }

    [[nodiscard]] std::string sceneAsText() const {
        return sceneText(workspace_.document().scene(), workspace_.document().types());
    }

    void expectUndoToGiveWhatWasOpened() {
        workspace_.document().undoStack().setIndex(0);
        EXPECT_EQ(sceneAsText(), opened_);
    }

    void expectInvariants() {
        const std::span<const RecordPtr> records = workspace_.playhead().records();
        ASSERT_NE(records.front()->keyframe, nullptr);
        ASSERT_EQ(records.back()->index - records.front()->index + 1, records.size());
        ASSERT_TRUE(
            (FrameRange{records.front()->index, records.back()->index}.holds(workspace_.playhead().cursor().frame)));
        const SlotCheck check = checkSlots(state());
        ASSERT_EQ(check.faults, 0) << check.firstFault.english();
    }

    /// Whatever is still loading, starting again or rewinding may begin to play, so one pause is not enough.
    void pauseUntil(const char* what, const std::function<bool()>& holds) {
        waitFor(what, [&] {
            if (workspace_.playhead().isPlaying()) {
                workspace_.transport().pause();
            }
            return holds();
        });
    }

    /// Menus and questions are shown, and then turned down.
    static void dismissWhatIsOpen() {
        if (QWidget* popup = QApplication::activePopupWidget()) {
            popup->close();
        }
        for (QWidget* top : QApplication::topLevelWidgets()) {
            if (auto* dialog = qobject_cast<QDialog*>(top); dialog != nullptr && dialog->isVisible()) {
                dialog->reject();
            }
        }
    }

    void act() {
        const std::array<std::pair<int, void (Monkey::*)()>, 11> acts{{{60, &Monkey::step},
                                                                       {15, &Monkey::rewind},
                                                                       {30, &Monkey::selectAny},
                                                                       {35, &Monkey::editProperty},
                                                                       {12, &Monkey::editStructure},
                                                                       {15, &Monkey::undoOrRedo},
                                                                       {20, &Monkey::changeCVar},
                                                                       {60, &Monkey::useAnyWidget},
                                                                       {6, &Monkey::rearrange},
                                                                       {4, &Monkey::changeSetUp},
                                                                       {3, &Monkey::load}}};
        auto chosen = static_cast<int>(below(260));
        (this->*std::ranges::find_if(acts, [&chosen](const auto& each) {
                    return (chosen -= each.first) < 0;
                })->second)();
    }

    std::mt19937 random_{static_cast<unsigned>(settingOr("FRAMELENS_MONKEY_SEED", 1))};
    MissingTranslations spy_;
    std::string opened_;
    std::set<std::string> helpOfCaptures_;
    QObject listener_;
};

TEST_F(Monkey, BreaksNothing) {
    QTimer dismisser;
    QObject::connect(&dismisser, &QTimer::timeout, &Monkey::dismissWhatIsOpen);
    dismisser.start(20);
    workspace_.session().setHistoryBudget(std::size_t{64} << 20);
    open("demo:queues", 3);
    const int actions = settingOr("FRAMELENS_MONKEY_ACTIONS", 1000);
    for (int action = 1; action <= actions && !HasFailure(); ++action) {
        act();
        // Otherwise the next action comes while this one's work is still queued.
        if (below(8) == 0) {
            QTest::qWait(0);
        }
        if (below(100) == 0) {
            pauseUntil("the engine to stop", [this] {
                return workspace_.transport().isEngineStopped() && !workspace_.opening().isOpening();
            });
            dismissWhatIsOpen();
            window_.activateWindow();
        }
        expectInvariants();
        if (action % 1000 == 0) {
            std::cout << action << " actions" << std::endl; // NOLINT(performance-avoid-endl): it shows progress
        }
    }
    expectUndoToGiveWhatWasOpened();
    pauseUntil("all work to end", [this] { return workspace_.isSettled(); });
    EXPECT_THAT(untranslated(), testing::IsEmpty());
}

TEST_F(Monkey, OfAnOlderCaptureOnlyItsOwnHelpStaysInEnglish) {
    window_.setLanguage(QStringLiteral("zh_CN"));
    spy_.isListening = true;
    open(FRAMELENS_SOURCE_DIR "/tests/data/version1.flcap", 0);
    find<QDockWidget>("inspector").show();
    find<QDockWidget>("inspector").raise();
    for (std::uint32_t component = 0; component < state().game.components.size(); ++component) {
        workspace_.selection().selectComponent(component);
        settle();
    }
    EXPECT_THAT(spy_.missing(), testing::Contains("core: Blocks the walkability grid under its bounds."));
    EXPECT_THAT(untranslated(), testing::IsEmpty());
}

TEST(AnyPhase, IsAsGoodAsAnotherForLoadingASceneOrClosingTheWindow) {
    for (std::size_t phases = 0; phases < phaseCount; ++phases) {
        MainWindow window;
        window.show();
        Workspace& workspace = window.workspace();
        for (const std::string source : {"demo:queues", "demo:tasks"}) {
            workspace.opening().open({.source = source, .workers = 2, .pauseAfter = 1});
            waitFor("the scene", [&] { return workspace.opening().source() == source && workspace.isSettled(); });
            EXPECT_EQ(workspace.playhead().cursor(), (Cursor{0}));
            for (std::size_t phase = 0; phase < phases; ++phase) {
                workspace.transport().stepPhase();
            }
            waitFor("the phases", [&] { return workspace.isSettled(); });
            EXPECT_EQ(workspace.playhead().cursor().phases % phaseCount, phases);
            // With the next phase under way.
            workspace.transport().stepPhase();
        }
        EXPECT_TRUE(window.close());
    }
}

} // namespace
} // namespace fl::test
