#include "core/base/text.h"
#include "tests/support/temporary_folder.h"
#include "tests/support/window/window_fixture.h"
#include "widgets/anim/graph/graph_canvas.h"
#include "widgets/anim/graph/machine_pane.h"
#include "widgets/anim/tracks_view.h"

#include <QDockWidget>
#include <QLabel>
#include <QPushButton>
#include <QToolButton>

namespace fl::test {
namespace {

using testing::HasSubstr;

class AnimWindow : public Window {
protected:
    [[nodiscard]] const GraphDesc& shownGraph() { return find<GraphEditor>().shown()->graph->desc; }
    const NodeBox& box(const char* node) { return find<GraphCanvas>().box(indexOfName(shownGraph().nodes, node)); }
    QPoint pixelIn(QPointF point) { return find<GraphCanvas>().pixelOf(point); }

    void clickNode(const char* node) {
        QTest::mouseClick(&find<GraphCanvas>(), Qt::LeftButton, {}, pixelIn(box(node).rect.center()));
        settle();
    }

    void dragOn(QWidget& canvas, QPoint from, QPoint to) {
        QTest::mousePress(&canvas, Qt::LeftButton, {}, from);
        QTest::mouseRelease(&canvas, Qt::LeftButton, {}, to);
        settle();
    }

    void enterInto(const char* field, const QString& text) {
        typeInto(find<QLineEdit>(field), text);
        find<GraphCanvas>().setFocus();
        settle();
    }

    void pick(const char* field, const QString& words) {
        find<QPushButton>(field).click();
        pickByTyping(words);
    }

    void add(const QString& words) {
        find<QToolButton>("addToGraph").click();
        pickByTyping(words);
    }

    void enterLocomotion() {
        clickNode("Locomotion");
        QTest::keyClick(&find<GraphCanvas>(), Qt::Key_Return);
        settle();
    }

    void expectUndoingAllGives(const GraphDesc& original) {
        workspace_.document().undoStack().setIndex(0);
        press(Qt::Key_F10);
        EXPECT_TRUE(runAlike(state().graph(hero().instance(0).graph).desc, original));
        EXPECT_TRUE(shownGraph() == original);
    }

    std::string cell(const char* table, int row, int column) {
        return find<Table>(table).model()->index(row, column).data().toString().toStdString();
    }
    std::string status() { return find<QLabel>("graphStatus").text().toStdString(); }
    const AnimRow& hero() { return *state().animation(index("Hero")); }
    void undo() { press(Qt::Key_Z, Qt::ControlModifier); }
};

TEST_F(AnimWindow, RaisingTheSpeedFiresATransitionAndUndoingItFiresTheOneBack) {
    open("demo:character", 5, Layout::Animation);
    enterLocomotion();
    EXPECT_EQ(cell("transitions", 0, 3), "speed is 0");
    EXPECT_THAT(cell("transitions", 0, 4), HasSubstr("its rule is false"));
    enterInto("variable.speed", "2");
    EXPECT_EQ(find<QLineEdit>("variable.speed").text(), "2");
    press(Qt::Key_F10);
    EXPECT_EQ(cell("transitions", 0, 3), "speed is 2");
    EXPECT_THAT(cell("transitions", 0, 4), HasSubstr("Fired"));

    undo();
    press(Qt::Key_F10);
    EXPECT_THAT(cell("transitions", 1, 4), HasSubstr("Fired"));
}

TEST_F(AnimWindow, TheTracksShowEachFramesStateAndLeadToThatFrame) {
    open("demo:character", 5, Layout::Animation);
    enterLocomotion();
    enterInto("variable.speed", "2");
    press(Qt::Key_F10);
    auto& tracks = find<TracksCanvas>();
    const auto states = std::ranges::find(tracks.tracks(), TrackGroup::State, &TracksCanvas::Track::group);
    EXPECT_EQ(states->cells.at(4).label, "Idle");
    EXPECT_EQ(states->cells.at(5).label, "Move");
    QTest::mouseClick(&tracks, Qt::LeftButton, {}, {tracks.xOf(3) + 1, 20});
    settle();
    EXPECT_EQ(workspace_.playhead().cursor().frame, 3);
    EXPECT_EQ(cell("transitions", 0, 3), "speed is 0");
}

TEST_F(AnimWindow, APinThatBecomesAnExpressionLosesItsBadgeUntilThatIsUndone) {
    open("demo:character", 5, Layout::Animation);
    const std::int64_t interpreted = workspace_.playhead().record().counter(Counter::AnimInterpreted);
    clickNode("Breathing");
    EXPECT_TRUE(box("Breathing").hasBadge());
    enterInto("pin.alpha", "tired * 2");
    EXPECT_FALSE(box("Breathing").hasBadge());
    EXPECT_THAT(box("Breathing").toolTip().toStdString(), HasSubstr("Off the fast path: alpha = tired * 2"));
    press(Qt::Key_F10);
    EXPECT_EQ(workspace_.playhead().record().counter(Counter::AnimInterpreted), interpreted + 1);
    undo();
    EXPECT_TRUE(box("Breathing").hasBadge());
    press(Qt::Key_F10);
    EXPECT_EQ(workspace_.playhead().record().counter(Counter::AnimInterpreted), interpreted);
}

TEST_F(AnimWindow, AnErrorIsMarkedOnItsNodeAndIsTheSameAfterReopening) {
    open("demo:character", 5, Layout::Animation);
    add("two bone");
    GraphDesc misspelt = shownGraph();
    misspelt.nodes.back().properties["bone"] = std::string("hnad_l");
    workspace_.document().editGraph({}, misspelt);
    settle();
    EXPECT_THAT(box("TwoBoneIK").toolTip().toStdString(), HasSubstr("The nearest is \"hand_l\""));

    const std::string before = status();
    const TemporaryFolder folder;
    workspace_.store().save(toQt(folder.path("saved.flscene")));
    settle();
    open(folder.path("saved.flscene"), 5, Layout::Animation);
    workspace_.selection().select(id("Hero"));
    settle();
    EXPECT_EQ(status(), before);
}

TEST_F(AnimWindow, AWireOfTheWrongSpaceIsMarkedWhileTheLastGoodGraphRuns) {
    open("demo:character", 5, Layout::Animation);
    const GraphDesc original = shownGraph();
    add("two bone");
    pick("bone", "hand_l");
    const std::uint32_t lastGood = hero().instance(0).graph;
    dragOn(find<GraphCanvas>(), pixelIn(box("TwoBoneIK").outputPort()), pixelIn(box("Output pose").inputPort(0)));
    EXPECT_THAT(box("Output pose").toolTip().toStdString(), HasSubstr("gives one in component space"));
    EXPECT_THAT(status(), HasSubstr("This version runs once it is mended"));
    press(Qt::Key_F10);
    EXPECT_EQ(hero().instance(0).graph, lastGood);
    EXPECT_EQ(workspace_.playhead().record().counter(Counter::Violations), 0);
    expectUndoingAllGives(original);
}

TEST_F(AnimWindow, ACycleIsNamedInTheStatus) {
    open("demo:character", 5, Layout::Animation);
    clickNode("Head");
    pick("input0", "Full body");
    EXPECT_THAT(status(), HasSubstr("that is a cycle"));
}

TEST_F(AnimWindow, ANewStateIsEnteredByItsNewTransition) {
    open("demo:character", 5, Layout::Animation);
    const GraphDesc original = shownGraph();
    enterLocomotion();
    add("empty state");
    auto& ring = find<MachineCanvas>();
    dragOn(ring, ring.boxOf(0).center().toPoint(), ring.boxOf(3).center().toPoint());
    enterInto("rule", "tired > 0.4");
    press(Qt::Key_F10);
    EXPECT_EQ(hero().instance(0).nodes()[indexOfName(original.nodes, "Locomotion")].active, 3);
    expectUndoingAllGives(original);
}

TEST_F(AnimWindow, AMontagePlayedAgainInterruptsItselfUntilThatIsUndone) {
    open("demo:character", 5, Layout::Animation);
    for (const bool interrupted : {false, true}) {
        find<QPushButton>("montage.Bow").click();
        settle();
        press(Qt::Key_F10);
        EXPECT_EQ(hero().montages().front().wasInterrupted, interrupted);
    }
    undo();
    EXPECT_FALSE(hero().montages().back().wasInterrupted);
}

TEST_F(AnimWindow, ALinkedGraphAndTheMainGraphChangeAndComeBackByUndo) {
    open("demo:character", 5, Layout::Animation);
    const auto graphAt = [this](std::size_t instance) {
        return state().graph(hero().instance(instance).graph).desc.name;
    };
    pick("link.Head", "Greet");
    EXPECT_EQ(graphAt(1), "Greet");
    pick("graph", "Just walk");
    EXPECT_EQ(graphAt(0), "Just walk");
    undo();
    undo();
    EXPECT_EQ(graphAt(0) + '/' + graphAt(1), "Hero/Look around");
}

TEST_F(AnimWindow, ADraggedNodeStaysWhereItIsPutUntilTheGraphIsLaidOut) {
    open("demo:character", 5, Layout::Animation);
    const GraphDesc original = shownGraph();
    const QPointF first = box("Breathing").rect.topLeft();
    const QPoint grip = pixelIn(box("Breathing").rect.center());
    dragOn(find<GraphCanvas>(), grip, grip + QPoint(0, 40));
    const QPointF put = box("Breathing").rect.topLeft();
    EXPECT_GT(put.y(), first.y() + 20);
    add("two bone");
    EXPECT_EQ(box("Breathing").rect.topLeft(), put);
    undo();
    find<QToolButton>("layOutGraph").click();
    settle();
    EXPECT_LT((box("Breathing").rect.topLeft() - first).manhattanLength(), 1);
    expectUndoingAllGives(original);
}

TEST_F(AnimWindow, CopiedNodesArePastedWithTheWiresBetweenThem) {
    open("demo:character", 5, Layout::Animation);
    const GraphDesc original = shownGraph();
    const std::uint32_t source = original.nodes[indexOfName(original.nodes, "Breathing")].input(1);
    auto& canvas = find<GraphCanvas>();
    clickNode("Breathing");
    QTest::mouseClick(&canvas, Qt::LeftButton, Qt::ControlModifier, pixelIn(canvas.box(source).rect.center()));
    QTest::keyClick(&canvas, Qt::Key_C, Qt::ControlModifier);
    QTest::keyClick(&canvas, Qt::Key_V, Qt::ControlModifier);
    settle();
    ASSERT_EQ(shownGraph().nodes.size(), original.nodes.size() + 2);
    const NodeDesc& copy = shownGraph().nodes[indexOfName(shownGraph().nodes, "Breathing 2")];
    EXPECT_EQ(copy.input(0), noIndex);
    EXPECT_GE(copy.input(1), original.nodes.size());
    EXPECT_EQ(shownGraph().nodes[copy.input(1)].properties, original.nodes[source].properties);
    expectUndoingAllGives(original);
}

TEST_F(AnimWindow, ASpeedThatTheActorSetsCanBeHeldAndLetGo) {
    open("demo:town", 30, Layout::Animation);
    const std::uint32_t character = workspace_.animFocus().character();
    const auto speed = [&] {
        press(Qt::Key_F10);
        const InstanceRow& instance = state().animation(character)->instance(0);
        return instance.variables()[indexOfName(state().graph(instance.graph).desc.variables, "speed")];
    };
    const float own = speed();
    enterInto("variable.speed", "7.5");
    EXPECT_EQ(speed(), 7.5F);
    find<QToolButton>("variable.speedMark").click();
    settle();
    EXPECT_NEAR(speed(), own, 0.1F);
}

TEST_F(AnimWindow, ARenamedSpeedIsStillGivenTheActorsSpeed) {
    open("demo:town", 30, Layout::Animation);
    const std::string field = "name" + std::to_string(indexOfName(shownGraph().variables, "speed"));
    enterInto(field.c_str(), "pace");
    for (int frame = 0; frame < 3; ++frame) {
        press(Qt::Key_F10);
    }
    const InstanceRow& instance = state().animation(workspace_.animFocus().character())->instance(0);
    const std::uint32_t pace = indexOfName(state().graph(instance.graph).desc.variables, "pace");
    ASSERT_NE(pace, noIndex);
    EXPECT_GT(instance.variables()[pace], 0.1F);
}

TEST_F(AnimWindow, SteppingWalksTheNodes) {
    open("demo:town", 30, Layout::Animation);
    EXPECT_THAT(box("Locomotion").toolTip().toStdString(), HasSubstr("Active state: Walk"));
    for (const char* expected :
         {"updates the node Output pose", "updates the node Locomotion", "updates the node Play walk",
          "evaluated the node Play walk", "evaluated the node Locomotion"}) {
        find<QToolButton>("nextNode").click();
        settle();
        EXPECT_THAT(status(), HasSubstr(expected));
    }
}

TEST_F(AnimWindow, ACharacterThatWasNotWatchedCanStillBeInspected) {
    open("demo:town", 30, Layout::Animation);
    workspace_.selection().select(id("Cart 2"));
    settle();
    clickNode("Play walk");
    EXPECT_THAT(status(), HasSubstr("running this frame again"));
    EXPECT_TRUE(std::ranges::equal(scene().settings().watchedPose, state().jointsOf(index("Cart 2/Porter")),
                                   [](const Affine& a, const Affine& b) {
                                       return glm::distance(a.point(Vec3(0.1F)), b.point(Vec3(0.1F))) < 0.002F;
                                   }));

    find<QDockWidget>("bones").raise();
    settle();
    EXPECT_EQ(cell("boneTable", 2, 0) + ": " + cell("boneTable", 2, 1), "\u2002\u2002spine_1: 0.000,  0.100,  0.000");
    find<QDockWidget>("animPipeline").raise();
    settle();
    EXPECT_EQ(cell("pipelineSteps", 0, 0), "TickComponent");
}

} // namespace
} // namespace fl::test
