#include "app/window/screenshot.h"
#include "tests/support/window/window_fixture.h"
#include "widgets/collection/buffer_canvas.h"
#include "widgets/collection/funnel_canvas.h"
#include "widgets/common/table.h"
#include "widgets/viewport/viewport_controls.h"

#include <QComboBox>
#include <QDockWidget>
#include <QLabel>
#include <QTabWidget>
#include <QTextBrowser>
#include <QToolButton>

namespace fl::test {
namespace {

using testing::HasSubstr;

class ClusterWindow : public Window {
protected:
    void bringUp(QWidget& widget) {
        for (QWidget* each = &widget; each != nullptr; each = each->parentWidget()) {
            if (auto* dock = qobject_cast<QDockWidget*>(each)) {
                dock->show();
                dock->raise();
            }
        }
        settle();
    }

    BufferCanvas& showBuffer() {
        auto& tabs = find<QTabWidget>("collectionTabs");
        tabs.setCurrentIndex(tabs.count() - 1);
        auto& canvas = find<BufferCanvas>();
        waitFor("the buffer", [&] { return !canvas.image().isNull(); });
        return canvas;
    }

    QImage gamePicture(const char* source) {
        open(source, 5);
        window_.viewport().controls().setCameras(Cameras::Game);
        waitFor("the finished picture", [this] { return gameView().isRefined(); });
        return grabMainWindow(window_).copy(
            {window_.mapFromGlobal(gameView().mapToGlobal(QPoint())), gameView().size()});
    }

    [[nodiscard]] std::int64_t counter(Counter which) const {
        return workspace_.playhead().records().back()->counter(which);
    }

    [[nodiscard]] std::size_t placedTriangles() const {
        const auto& placed = scene().picture().placed;
        const auto solid = placed.find({.role = Role::Solid, .placed = true});
        return solid != placed.end() ? solid->second.indices.size() / 3 : 0;
    }
};

TEST_F(ClusterWindow, TheFunnelCountsAndIsolatesTheDrawnClusters) {
    open("demo:clusters", 3, Layout::Visibility);
    auto& funnel = find<FunnelCanvas>();
    EXPECT_EQ(funnel.counts()[Stage::DrawnClusters], counter(Counter::ClustersDrawn));
    QTest::mouseClick(&funnel, Qt::LeftButton, {}, funnel.boxOf(Stage::DrawnClusters).center().toPoint());
    settle();
    EXPECT_EQ(workspace_.drawFocus().isolated(), Stage::DrawnClusters);
    EXPECT_TRUE(scene().picture().draws.empty());
    EXPECT_GT(placedTriangles(), 10'000);
}

TEST_F(ClusterWindow, APixelNamesItsClusterWhichWhyExplains) {
    open("demo:clusters", 3, Layout::Visibility);
    BufferCanvas& canvas = showBuffer();
    workspace_.selection().select(std::nullopt);
    QTest::mouseClick(&canvas, Qt::LeftButton, {}, canvas.positionOf({480, 330}).toPoint());
    settle();
    const ClusterPick pick = workspace_.drawFocus().pickedCluster().value_or(ClusterPick());
    EXPECT_EQ(pick.primitive, index("Great rock"));
    EXPECT_THAT(find<QLabel>("clusterPixel").text().toStdString(),
                testing::AllOf(HasSubstr("Great rock"), HasSubstr("triangle " + std::to_string(pick.triangle))));
    waitFor("the highlight",
            [&] { return canvas.image().pixelColor(canvas.chosen().value_or(QPoint())).saturation() == 0; });
    auto& why = find<QTextBrowser>("whyText");
    bringUp(why);
    EXPECT_THAT(why.toPlainText().toStdString(),
                testing::AllOf(HasSubstr("Why this cluster?"), HasSubstr("so they are too coarse")));
}

TEST_F(ClusterWindow, EachColouringOfTheBufferGivesAnotherPicture) {
    open("demo:clusters", 3, Layout::Visibility);
    BufferCanvas& canvas = showBuffer();
    auto& look = find<QComboBox>("bufferLook");
    for (int next = 1; next < look.count(); ++next) {
        const QImage before = canvas.image();
        look.setCurrentIndex(next);
        waitFor("another colouring", [&] { return canvas.image() != before; });
    }
}

TEST_F(ClusterWindow, AllThreeLakesReachTheScreenAndLookAlike) {
    const QImage shaded = gamePicture("demo:water-gpu");
    for (const char* source : {"demo:water-naive", "demo:water-pooled"}) {
        const QImage built = gamePicture(source);
        int blue = 0;
        int unlike = 0;
        for (int pixel = 0; pixel < built.width() * built.height(); ++pixel) {
            const QPoint at(pixel % built.width(), pixel / built.width());
            blue += built.pixelColor(at).blue() > built.pixelColor(at).red() + 80 ? 1 : 0;
            unlike += std::abs(built.pixelColor(at).blue() - shaded.pixelColor(at).blue()) > 12 ? 1 : 0;
        }
        EXPECT_GT(blue, built.width() * built.height() / 10) << source;
        EXPECT_LT(unlike, blue / 50) << source;
    }
}

TEST_F(ClusterWindow, ClustersReachTheScreen) {
    const QImage rocks = gamePicture("demo:clusters");
    // The top of the sandy rock, against the blue sky.
    const QColor rock = rocks.pixelColor(
        gameView().camera().project(proxyPosition("Great rock") + Vec3(0, 4.5F, 0)).value_or(QPointF()).toPoint());
    EXPECT_GT(rock.red(), rock.blue() + 20);
}

TEST_F(ClusterWindow, AMeshIsVirtualisedFromTheAssetsAndUndoneAgain) {
    open("demo:cache-calm", 1);
    auto& table = find<Table>("meshTable");
    bringUp(table);
    EXPECT_EQ(placedTriangles(), 0);
    QTest::mouseClick(table.viewport(), Qt::LeftButton, {}, table.visualRect(table.model()->index(0, 0)).center());
    find<QToolButton>("virtualize").click();
    settle();
    press(Qt::Key_F10);
    EXPECT_GT(counter(Counter::ClusterInstances), 500);
    EXPECT_GT(placedTriangles(), 0);
    workspace_.document().undoStack().undo();
    press(Qt::Key_F10);
    EXPECT_EQ(counter(Counter::ClusterInstances), 0);
}

TEST_F(ClusterWindow, AnEditThatMakesALargeMeshReturnsWithADraftAndTheEngineThenGetsTheWholeOne) {
    open("demo:cache-calm", 1);
    Document& document = workspace_.document();
    const auto trianglesInEngine = [&] {
        settle();
        press(Qt::Key_F10);
        const Assets& assets = workspace_.playhead().state().assets();
        return assets[assets.meshNamed(document.scene().meshes.front().name)].trianglesOf(0);
    };
    const std::size_t before = trianglesInEngine();
    ASSERT_TRUE(document.change("Refine", [](Scene& scene) {
        std::vector<MeshPart>& parts = scene.meshes.front().parts;
        parts = {{.shape = Shape::Rock, .material = parts.front().material, .sides = 60}};
        return Result<>();
    }));
    EXPECT_TRUE(document.assets()->meshes.front().isDraft);
    EXPECT_EQ(trianglesInEngine(), 43'200);
    document.undoStack().undo();
    EXPECT_EQ(trianglesInEngine(), before);
    document.undoStack().redo();
    EXPECT_EQ(trianglesInEngine(), 43'200);
}

TEST_F(ClusterWindow, ARuleBecomesInstancesAndThenActors) {
    open("demo:foliage", 1);
    const std::int64_t all = counter(Counter::PrimsTotal);
    const auto primitivesAfter = [this](const char* action) {
        find<QAction>(action).trigger();
        press(Qt::Key_F10);
        return counter(Counter::PrimsTotal);
    };
    const ScatterDesc& rule = workspace_.document().scene().scatters.front();
    const auto parts = std::ssize(rule.components);
    const std::int64_t plants = rule.count;
    workspace_.selection().select(ObjectId{{rule.id}});
    EXPECT_EQ(primitivesAfter("toInstances"), all - plants * parts + parts);
    EXPECT_EQ(primitivesAfter("toActors"), all);
}

} // namespace
} // namespace fl::test
