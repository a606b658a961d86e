#include "tests/support/window/editor_fixture.h"
#include "tests/support/window/endless_job.h"
#include "widgets/common/table.h"
#include "widgets/common/units.h"
#include "widgets/editor/edit_actions.h"
#include "widgets/editor/outliner_model.h"
#include "widgets/editor/outliner_view.h"

#include <QAbstractItemModelTester>
#include <QLabel>
#include <QProgressBar>
#include <QPushButton>
#include <QStatusBar>
#include <QTabBar>
#include <gmock/gmock.h>

namespace fl::test {
namespace {

using testing::HasSubstr;

TEST_F(Editor, RenamingWhatOnlyAnEarlierFrameHasSaysSo) {
    open("demo:queues", 2);
    const ObjectId cleared = id("Cleared");
    workspace_.selection().select(cleared);
    auto& edits = find<EditActions>();
    edits.triggerByKey(Qt::Key_Delete);
    press(Qt::Key_F10);
    workspace_.transport().setCursor({0});
    workspace_.selection().select(cleared);
    QString note;
    const QObject listener;
    QObject::connect(&workspace_.notices(), &Notices::noted, &listener, [&note](const QString& text) { note = text; });
    Q_EMIT edits.renameStarted();
    EXPECT_THAT(note.toStdString(), testing::HasSubstr("no name of its own"));
}

TEST_F(Editor, EveryKindOfActorAndComponentCanBeSpawnedAndRuns) {
    openNew();
    for (const TypeDesc& type : workspace_.document().types().components) {
        if (type.find("position") != nullptr) {
            trigger(("addActor" + type.name).c_str());
        }
        trigger(("addComponent" + type.name).c_str());
        EXPECT_EQ(
            state().context->types.components[state().game.components[workspace_.selection().component()].type].name,
            type.name);
    }
    press(Qt::Key_F10);
    EXPECT_EQ(workspace_.playhead().record().counter(Counter::Violations), 0);
    workspace_.document().undoStack().setIndex(0);
    press(Qt::Key_F10);
    EXPECT_EQ(state().game.componentCount, 3);
}

/// Two boxes, of which the second has been dragged along X.
class SnappedGizmos : public Editor {
protected:
    void SetUp() override {
        openNew();
        runCommand("add mesh box");
        runCommand("duplicate");
        QTest::keyClick(&scene(), Qt::Key_W);
        trigger("gizmoSnap");
        dragGizmo(GizmoHandle::X, {2.9F, 0, 0});
        first_ = vectorOf("Box", "position");
    }

    void turnBoth() {
        workspace_.selection().toggle(id("Box"));
        QTest::keyClick(&scene(), Qt::Key_E);
        settle();
        const Vec3 grip = scene().gizmo().value_or(Gizmo()).gripOf(GizmoHandle::Y);
        drag(pixelOf(grip), pixelOf(first_ + fromEulerDegrees({0, 86, 0}) * (grip - first_)));
    }

    Vec3 first_{0};
};

TEST_F(SnappedGizmos, ADragMovesAnActorInSteps) {
    EXPECT_LT(glm::distance(vectorOf("Box (2)", "position"), first_ + Vec3(3, 0, 0)), 1e-4F);
}

TEST_F(SnappedGizmos, ADragTurnsSeveralActorsInStepsAsOneEdit) {
    const int steps = workspace_.document().undoStack().count();
    turnBoth();
    EXPECT_EQ(vectorOf("Box", "rotation"), Vec3(0, 90, 0));
    EXPECT_LT(glm::distance(row("Box (2)").world.position(), first_ + Vec3(0, 0, -3)), 1e-3F);
    EXPECT_EQ(workspace_.document().undoStack().count(), steps + 1);
}

TEST_F(SnappedGizmos, ADragScalesSeveralActorsInStepsAsOneEdit) {
    turnBoth();
    const int steps = workspace_.document().undoStack().count();
    QTest::keyClick(&scene(), Qt::Key_R);
    settle();
    dragGizmo(GizmoHandle::X, scene().gizmo().value_or(Gizmo()).gripOf(GizmoHandle::X) - first_);
    EXPECT_EQ(vectorOf("Box (2)", "scale"), Vec3(2, 1, 1));
    EXPECT_LT(glm::distance(row("Box (2)").world.position(), first_ + Vec3(0, 0, -6)), 1e-3F);
    EXPECT_EQ(workspace_.document().undoStack().count(), steps + 1);
}

TEST_F(Editor, NothingIsPaintedHalfwayThroughAnEditWhileAJobShowsProgress) {
    struct PaintCounter : QObject {
        bool eventFilter(QObject* /*watched*/, QEvent* event) override {
            paints += event->type() == QEvent::Paint ? 1 : 0;
            return false;
        }
        int paints = 0;
    };
    open("demo:town", 2);
    workspace_.selection().select(id("Cart 1/Load"));
    const auto job = workspace_.jobs().start(QStringLiteral("Work"), workUntilStopped);
    auto& bar = find<QProgressBar>(nullptr, window_.statusBar());
    job->progress = 0.25F;
    waitFor("the bar", [&] { return bar.isVisible() && bar.value() == 25; });

    PaintCounter counter;
    QCoreApplication::instance()->installEventFilter(&counter);
    const QModelIndex load = find<OutlinerModel>().indexOf(id("Cart 1/Load"));
    std::optional<QVariant> nameMeanwhile;
    QObject::connect(&workspace_.notices(), &Notices::noted, &counter,
                     [&] { nameMeanwhile = nameMeanwhile ? *nameMeanwhile : load.data(); });
    job->progress = 0.75F;
    workspace_.selection().select(id("Cart 1"));
    find<EditActions>().triggerByKey(Qt::Key_Delete);
    EXPECT_EQ(counter.paints, 0);
    EXPECT_EQ(nameMeanwhile, QVariant());
    waitFor("the bar to move", [&] { return bar.value() == 75; });
    job->stop.request_stop();
}

TEST_F(Editor, APasteIsDroppedIfTheLanguageChangesBeforeItIsRead) {
    open("demo:queues", 1);
    const std::size_t actors = authored().actors.size();
    workspace_.selection().select(id("Cleared"));
    QTest::keyClick(&scene(), Qt::Key_C, Qt::ControlModifier);
    find<QAction>("paste").trigger();
    window_.setLanguage(QStringLiteral("zh_CN"));
    window_.setLanguage(QStringLiteral("en"));
    settle();
    EXPECT_EQ(authored().actors.size(), actors);
    trigger("paste");
    EXPECT_EQ(authored().actors.size(), actors + 1);
}

class OutlinerEdits : public Editor {
protected:
    void SetUp() override {
        openNew();
        tester_.emplace(&model_, QAbstractItemModelTester::FailureReportingMode::Fatal);
        runCommand("add mesh person");
        runCommand("add mesh cone");
    }

    void dropConeOnHead() {
        const QModelIndex bones = model_.index(0, 0, model_.indexOf(id("Person")));
        model_.dropMimeData(
            nullptr, Qt::CopyAction, -1, -1,
            model_.match(model_.index(0, 0, bones), Qt::DisplayRole, QStringLiteral("head"), 1, Qt::MatchRecursive)
                .value(0));
        settle();
    }

    OutlinerModel& model_ = find<OutlinerModel>();
    std::optional<QAbstractItemModelTester> tester_;
};

TEST_F(OutlinerEdits, AnActorDroppedOnAnotherIsAttachedAndKeepsItsPlace) {
    const Vec3 place = row("Cone").world.position();
    model_.dropMimeData(nullptr, Qt::CopyAction, -1, -1, model_.indexOf(id("Sun")));
    settle();
    EXPECT_EQ(model_.indexOf(id("Cone")).parent(), model_.indexOf(id("Sun")));
    EXPECT_LT(glm::distance(row("Cone").world.position(), place), 1e-3F);
}

TEST_F(OutlinerEdits, AnActorDroppedOnABoneMovesToIt) {
    const Vec3 place = row("Cone").world.position();
    dropConeOnHead();
    EXPECT_NEAR(row("Cone").world.position().y - place.y, 1.6, 0.15);
}

TEST_F(OutlinerEdits, ANameThatIsTakenIsRefused) {
    model_.setData(model_.indexOf(id("Cone")), QStringLiteral("Sun"), Qt::EditRole);
    EXPECT_THAT(dismissMessage(), HasSubstr("is taken"));
}

TEST_F(OutlinerEdits, ACutActorIsPastedIntoAnotherSceneWithWhatHangsFromIt) {
    dropConeOnHead();
    model_.setData(model_.indexOf(id("Cone")), QStringLiteral("<b>Hat"), Qt::EditRole);
    settle();
    workspace_.selection().select(id("Person"));
    QTest::keyClick(&scene(), Qt::Key_X, Qt::ControlModifier);
    EXPECT_EQ(authored().actors.size(), 3);
    workspace_.opening().open({.source = "demo:queues", .pauseAfter = 1});
    settle();
    trigger("paste");
    EXPECT_EQ(row("<b>Hat").parent, index("Person"));
}

TEST_F(Editor, TheAssetTableCountsCopiesThatAreMadeWhilePaused) {
    open(std::string(newSceneSource), 1, Layout::Editor);
    workspace_.selection().select(id("Floor"));
    for (const char* copies : {"2", "3"}) {
        trigger("duplicate");
        EXPECT_EQ(find<Table>("meshTable").model()->index(0, 1).data().toString(), copies);
    }
}

TEST_F(Editor, ARuleIsMadeAndEditedInTheInspector) {
    openNew();
    runCommand("add mesh cone");
    trigger("scatter");
    typeInto(inInspector<QLineEdit>("count"), QStringLiteral("40"));
    settle();
    inInspector<QPushButton>("addVariation").click();
    settle();
    EXPECT_NE(row("Cone copy 40").world.column(0), axisX);
    inInspector<QTabBar>(nullptr).setCurrentIndex(1);
    typeInto(inInspector<QLineEdit>("maxDrawDistance"), QStringLiteral("0.5"));
    press(Qt::Key_F10);
    EXPECT_EQ(workspace_.playhead().record().counter(Counter::PrimsDistance), 40);
}

class NewMaterial : public Editor {
protected:
    void SetUp() override {
        openNew();
        runCommand("add mesh box");
        workspace_.edits().post(CVarWrite{CVar::DetailMode, 1});
        find<QWidget>("scene").raise();
        settle();
        find<QPushButton>("newDefinition").click();
        settle();
    }

    QWidget& form() { return find<QWidget>("definitionForm"); }
    QLineEdit& colorField() { return find<QLineEdit>(nullptr, &find<QWidget>("color", &form())); }
};

TEST_F(NewMaterial, KeepsTheHistoryTheCVarsAndTheSelection) {
    EXPECT_EQ(state().assets().materials.back().name, "Material");
    EXPECT_EQ(workspace_.playhead().records().front()->context->assets->materials.back().name, "Glass");
    EXPECT_EQ(state().game.cvars.value(CVar::DetailMode), 1);
    EXPECT_EQ(workspace_.selection().component(), index("Box"));
}

TEST_F(NewMaterial, ABadValueIsRefusedUnderItsRowWithTheCause) {
    const Scene before = authored();
    typeInto(colorField(), QStringLiteral("greenish"));
    EXPECT_THAT(find<QLabel>("formProblem", &form()).text().toStdString(), HasSubstr("not \"greenish\""));
    typeInto(find<QLineEdit>("name", &form()), QStringLiteral("Glass"));
    EXPECT_THAT(find<QLabel>("formProblem", &form()).text().toStdString(), HasSubstr("used twice"));
    EXPECT_EQ(find<QLineEdit>("name", &form()).text(), "Material");
    EXPECT_EQ(authored(), before);
}

TEST_F(NewMaterial, AValueThatLosesTheFocusDuringPlayIsAppliedAndCanBeUndone) {
    colorField().setFocus();
    colorField().selectAll();
    QTest::keyClicks(&colorField(), QStringLiteral("#00ff00"));
    workspace_.transport().play();
    colorField().clearFocus();
    waitFor("the scene to play on", [this] {
        return state().assets().materials.back().color == Vec3(0, 1, 0) && workspace_.playhead().cursor().frame > 3;
    });
    workspace_.transport().pause();
    workspace_.document().undoStack().setIndex(0);
    press(Qt::Key_F10);
    EXPECT_EQ(workspace_.document().assets()->materials.back().name, "Glass");
    EXPECT_EQ(state().game.componentCount, 3);
}

} // namespace
} // namespace fl::test
