// A technical artist's whole job, with the mouse and the keys.
#include "core/analysis/state/anim_frame.h"
#include "tests/support/hills_and_ranger.h"
#include "tests/support/window/editor_fixture.h"
#include "widgets/anim/clips/clip_timeline.h"
#include "widgets/anim/graph/blend_space_pane.h"
#include "widgets/anim/graph/graph_canvas.h"
#include "widgets/anim/graph/machine_pane.h"

#include <QCheckBox>
#include <QLabel>
#include <QMenu>
#include <QPushButton>
#include <QTabBar>
#include <QToolButton>

namespace fl::test {
namespace {

class Authoring : public Editor {
protected:
    void click(QWidget& widget, QPoint at = {}, Qt::MouseButton button = Qt::LeftButton) {
        if (!widget.isVisible() || !widget.isEnabled()) {
            throw std::runtime_error("This cannot be clicked: " + widget.objectName().toStdString());
        }
        QTest::mouseClick(&widget, button, {}, at);
        settle();
    }

    void dragOn(QWidget& canvas, QPointF from, QPointF to) {
        QTest::mousePress(&canvas, Qt::LeftButton, {}, from.toPoint());
        QTest::mouseMove(&canvas, to.toPoint());
        QTest::mouseRelease(&canvas, Qt::LeftButton, {}, to.toPoint());
        settle();
    }

    void clickTab(const char* title) {
        for (QTabBar* tabs : window_.findChildren<QTabBar*>()) {
            for (int tab = 0; tabs->isVisible() && tab < tabs->count(); ++tab) {
                if (tabs->tabText(tab) == QLatin1String(title)) {
                    click(*tabs, tabs->tabRect(tab).center());
                    return;
                }
            }
        }
        throw std::runtime_error(std::string("No tab is called ") + title);
    }

    void enter(const char* form, const char* field, const char* text) {
        typeInto(find<QLineEdit>(field, &find<QWidget>(form)), QString::fromLatin1(text));
        settle();
    }

    void pick(const char* form, const char* field, const char* words) {
        click(find<QPushButton>(field, &find<QWidget>(form)));
        pickByTyping(QString::fromLatin1(words));
    }

    void tick(const char* form, const char* field) { click(find<QCheckBox>(field, &find<QWidget>(form)), {7, 8}); }

    void chooseInMenu(const char* action) {
        auto& menu = dynamic_cast<QMenu&>(*QApplication::activePopupWidget());
        click(menu, menu.actionGeometry(&find<QAction>(action, &menu)).center());
    }

    void selectInOutliner(const char* name) {
        typeInto(find<QLineEdit>(nullptr, &find<QWidget>("outliner")), QString::fromLatin1(name));
        settle();
    }

    GraphCanvas& canvas() { return find<GraphCanvas>(); }
    const GraphDesc& graph() { return find<GraphEditor>().shown()->graph->desc; }
    const NodeBox& box(const char* node) { return canvas().box(indexOfName(graph().nodes, node)); }

    /// By dropping the wire of an input on the empty canvas.
    void feed(const char* node, std::size_t input, const char* words) {
        click(find<QToolButton>("layOutGraph"));
        dragOn(canvas(), canvas().pixelOf(box(node).inputPort(input)), QPointF(5, 5));
        pickByTyping(QString::fromLatin1(words));
    }

    void enterNode(const char* node) {
        click(find<QToolButton>("layOutGraph"));
        click(canvas(), canvas().pixelOf(box(node).rect.center()));
        QTest::keyClick(&canvas(), Qt::Key_Return);
        settle();
    }

    [[nodiscard]] Vec3 onHills(float x, float z) const { return row("Hills").world.point({x, hillHeight(x, z), z}); }
    [[nodiscard]] float heightAboveHills(Vec3 place) const {
        const Vec3 local = place - row("Hills").world.position();
        return local.y - hillHeight(local.x, local.z);
    }

    void importLevelAndCharacter() {
        open(std::string(newSceneSource), 1, Layout::Editor);
        importByDrop(writeHills(folder_), pixelOf(Vec3(0)));
        QTest::keyClick(&scene(), Qt::Key_F);
        settle();
        const Vec3 target = onHills(4, 2);
        importByDrop(writeRanger(folder_), pixelOf(target));
        EXPECT_LT(glm::distance(row("Ranger").world.position(), target), 0.6F);
    }

    void buildGraph() {
        runCommand("new in the scene anim graph");
        QTest::mouseMove(&canvas(), {5, 5});
        click(canvas(), {5, 5});
        press(Qt::Key_F12);
        feed("Output pose", 0, "layered");
        pick("graphForm", "bone", "Spine");
        click(canvas(), {10, canvas().height() - 10}, Qt::RightButton);
        pickByTyping(QStringLiteral("save cached"));
        feed("LayeredBlend", 0, "use cached");
        feed("LayeredBlend", 1, "slot");
        enter("graphForm", "slot", "UpperBody");
        feed("Slot", 0, "use cached");
        feed("SaveCachedPose", 0, "state machine");
        click(find<QToolButton>("addRow", &find<QWidget>("variables")));
        enter("variables", "name1", "jump");
        buildStates();
        click(find<QToolButton>("leaveGraph"));
        feed("StateMachine", 0, "blend space 1");
        buildBlendSpace();
        click(find<QToolButton>("runOnCharacter"));
        press(Qt::Key_F12);
    }

    void buildStates() {
        enterNode("StateMachine");
        auto& states = find<MachineCanvas>();
        click(states, {4, 4}, Qt::RightButton);
        pickByTyping(QStringLiteral("jump"));
        tick("graphForm", "loop");
        dragOn(states, states.boxOf(0).center(), states.boxOf(1).center());
        enter("graphForm", "rule", "jump");
        dragOn(states, states.boxOf(1).center(), states.boxOf(0).center());
        tick("graphForm", "atClipEnd");
    }

    void buildBlendSpace() {

        enterNode("BlendSpace1D");
        auto& grid = find<BlendGrid>();
        for (const auto& [clip, speed] : {std::pair("idle", 0.0), {"walk", 1.0}, {"run", 4.0}}) {
            click(grid, grid.pixelOf({speed, 0}).toPoint(), Qt::RightButton);
            pickByTyping(QString::fromLatin1(clip));
        }
        dragOn(grid, grid.pixelOf({1, 0}), grid.pixelOf({2, 0}));
    }

    void buildMontage() {
        clickTab("Clips");
        typeInto(find<QLineEdit>("clipSearch"), QStringLiteral("attack"));
        settle();
        auto& timeline = find<ClipTimeline>();
        QTest::mouseDClick(&timeline, Qt::LeftButton, {}, timeline.pixelOf(0, 0.2F));
        settle();
        enter("clipForm", "name", "Hit");
        click(find<QToolButton>("addToClip"));
        chooseInMenu("addMontage");
    }

    void drawPath() {
        selectInOutliner("Ranger");
        runCommand("draw a path");
        for (const Vec3 point : {onHills(-8, 4), onHills(-4, -8)}) {
            QTest::mouseClick(&scene(), Qt::LeftButton, {}, pixelOf(point));
            settle();
        }
        QTest::keyClick(&scene(), Qt::Key_Escape);
        settle();
    }

    void putWeaponInHand() {
        runCommand("add basic shape cylinder");
        runCommand("attach to a bone");
        pickByTyping(QStringLiteral("hand"));
    }

    /// Above the spine, which tells the clips apart.
    float handHeight() { return state().jointsOf(ranger()).back().position().y - 1; }
    [[nodiscard]] std::uint32_t ranger() const { return index("Ranger"); }

    void runFrames(int frames) {
        for (int frame = 0; frame < frames; ++frame) {
            press(Qt::Key_F10);
        }
    }

    void expectGaitToFollowSpeed() {
        selectInOutliner("Ranger");
        clickTab("Character");
        for (const auto& [speed, height] : {std::pair("0", 0.1F), {"3", 0.25F}, {"4", 0.3F}}) {
            enter("character", "variable.speed", speed);
            runFrames(2);
            EXPECT_NEAR(handHeight(), height, 0.005F) << speed;
        }
    }

    void expectJumpToReturn() {
        enter("character", "variable.jump", "1");
        runFrames(2);
        enter("character", "variable.jump", "0");
        runFrames(13);
        EXPECT_NEAR(handHeight(), 0.4F, 0.005F);
        runFrames(20);
        EXPECT_NEAR(handHeight(), 0.3F, 0.005F);
    }

    void expectMontageToNotify() {
        click(find<QPushButton>("montage.Attack"));
        std::vector<std::string> notifies;
        for (int frame = 0; frame < 15; ++frame) {
            runFrames(1);
            for (const LaneEvent& entry : FrameDecisions(workspace_.playhead().record())) {
                if (const auto* notified = entry.as<AnimNotified>()) {
                    notifies.push_back(state().assets()[notified->clip].notifies[notified->notify].name);
                }
            }
        }
        EXPECT_THAT(notifies, testing::ElementsAre("Hit"));
        EXPECT_NEAR(handHeight(), 0.5F, 0.03F);
    }

    void scatterCopies() {
        selectInOutliner("Ranger");
        runCommand("scatter");
        clickTab("Inspector");
        enter("inspector", "count", "200");
        runFrames(3);
    }
};

TEST_F(Authoring, AWalkingCharacterAndItsCrowdAreMadeFromTwoFiles) {
    importLevelAndCharacter();
    buildGraph();
    buildMontage();
    drawPath();
    putWeaponInHand();

    const Vec3 start = row("Ranger").world.position();
    expectGaitToFollowSpeed();
    expectJumpToReturn();
    expectMontageToNotify();
    const Affine walker = row("Ranger").world;
    EXPECT_GT(std::abs(walker.position().y - start.y), 0.1F);
    EXPECT_NEAR(heightAboveHills(walker.position()), 0, 0.01F);
    EXPECT_LT(
        glm::distance(row("Cylinder").world.position(), walker.point(state().jointsOf(ranger()).back().position())),
        0.01F);

    scatterCopies();
    for (int copy = 1; copy <= 200; ++copy) {
        ASSERT_NEAR(heightAboveHills(row(("Ranger copy " + std::to_string(copy)).c_str()).world.position()), 0, 0.02F);
    }
    EXPECT_EQ(workspace_.playhead().records().front()->index, 0);
    EXPECT_TRUE(authored().draftGraphs.empty());
}

} // namespace
} // namespace fl::test
