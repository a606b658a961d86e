#include "core/assets/poses/pose_kernel.h"
#include "tests/support/hills_and_ranger.h"
#include "tests/support/window/editor_fixture.h"
#include "widgets/anim/clips/clip_editor.h"

#include <QLabel>
#include <QPushButton>
#include <QToolButton>

namespace fl::test {
namespace {

using testing::HasSubstr;

class Inspector : public Editor {
protected:
    void SetUp() override {
        open(std::string(newSceneSource), 1, Layout::Editor);
        runCommand("add basic shape box");
        enter(distance(), "30");
        runCommand("add basic shape cone");
    }

    QLineEdit& distance() { return inInspector<QLineEdit>("maxDrawDistance"); }
    QLineEdit& scaleField(int axis) { return *inInspector<QWidget>("scale").findChildren<QLineEdit*>().at(axis); }

    void enter(QLineEdit& field, const char* text) {
        typeInto(field, QString::fromLatin1(text));
        settle();
    }
};

TEST_F(Inspector, AMixedSelectionShowsNoValueAndAnEditLeavesTheOtherAxes) {
    enter(scaleField(0), "5");
    workspace_.selection().toggle(id("Box"));
    settle();
    EXPECT_EQ(distance().text() + distance().placeholderText(), "Multiple values");
    EXPECT_EQ(scaleField(0).text() + u'|' + scaleField(1).text(), "|1");
    enter(scaleField(1), "2");
    EXPECT_EQ(vectorOf("Box", "scale"), Vec3(1, 2, 1));
    EXPECT_EQ(vectorOf("Cone", "scale"), Vec3(5, 2, 1));
}

TEST_F(Inspector, ASearchFindsARowInAFoldedSection) {
    inInspector<QPushButton>("section:Transform, as authored").click();
    EXPECT_FALSE(scaleField(0).isVisible());
    enter(find<QLineEdit>("inspectorSearch"), "scale");
    EXPECT_TRUE(scaleField(0).isVisible());
    EXPECT_FALSE(distance().isVisible());
}

TEST_F(Inspector, ABadValueIsRefusedInPlaceAndAGoodOneCanBeReset) {
    enter(distance(), "-4");
    EXPECT_THAT(inInspector<QLabel>("formProblem").text().toStdString(), HasSubstr("Max Draw Distance (m) must be"));
    EXPECT_EQ(distance().text(), "0");
    enter(distance(), "12");
    inInspector<QToolButton>("maxDrawDistanceReset").click();
    settle();
    EXPECT_EQ(authoredValue(authored(), id("Cone"), "maxDrawDistance"), std::nullopt);
}

class ImportedAssets : public Editor {
protected:
    void import(const std::string& path) {
        open(std::string(newSceneSource), 3, Layout::Editor);
        importByDrop(path);
    }

    void reimportSaveAndOpen() {
        find<QToolButton>("reimport").click();
        settle();
        workspace_.store().save(toQt(folder_.path("saved.flscene")));
        settle();
        open(folder_.path("saved.flscene"), 1, Layout::Editor);
    }

    QWidget& form() { return find<QWidget>("definitionForm"); }
    [[nodiscard]] const Material& materialOfHills() const {
        return state().assets()[state().assets()[row("Hills").mesh].sections.front().material];
    }
};

TEST_F(ImportedAssets, AMaterialAndASlotAreChangedWhileTheHistoryStays) {
    import(writeHills(folder_));
    const RecordPtr first = workspace_.playhead().records().front();
    inInspector<QPushButton>("meshLink").click();
    settle();
    find<QToolButton>("slot0Mark", &form()).click();
    settle();
    typeInto(find<QLineEdit>(nullptr, &find<QWidget>("color", &form())), QStringLiteral("#0000ff"));
    press(Qt::Key_F10);
    EXPECT_EQ(materialOfHills().color, Vec3(0, 0, 1));

    inInspector<QPushButton>("meshLink").click();
    settle();
    find<QPushButton>("slot0", &form()).click();
    pickByTyping(QStringLiteral("glass"));
    press(Qt::Key_F10);
    EXPECT_EQ(materialOfHills().name, "Glass");
    EXPECT_EQ(workspace_.playhead().records().front(), first);
    reimportSaveAndOpen();
    EXPECT_EQ(materialOfHills().name, "Glass");
}

TEST_F(ImportedAssets, WhatIsOnAClipsTimelineOutlastsANewVersionOfTheModel) {
    const std::string path = writeRanger(folder_);
    import(path);
    const auto editor = [this] { return ClipEditor(workspace_.document(), "Ranger: Walk"); };
    ASSERT_TRUE(editor().addPoint({ClipLane::Kind::Notifies}, 0.125F));
    ASSERT_TRUE(editor().addPoint({ClipLane::Kind::Markers}, 0.25F));
    ASSERT_TRUE(editor().addCurve());
    ASSERT_TRUE(editor().addPoint({ClipLane::Kind::Curve}, 0.25F));
    nlohmann::json model = nlohmann::json::parse(folder_.read("Ranger.gltf"));
    std::swap(model["animations"][1], model["animations"][2]);
    model["animations"][1]["name"] = "Sprint";
    folder_.write("Ranger.gltf", model.dump());
    reimportSaveAndOpen();

    const Assets& assets = state().assets();
    EXPECT_NE(indexOfName(assets.clips, "Ranger: Sprint"), noIndex);
    const Clip& walk = assets.clips[indexOfName(assets.clips, "Ranger: Walk")];
    EXPECT_EQ(walk.notifies, (std::vector<ClipMark>{{"Notify", 0.125F}}));
    EXPECT_EQ(walk.markers, (std::vector<ClipMark>{{"Marker", 0.25F}}));
    const Skeleton& skeleton = assets[walk.parts.front().skeleton];
    ASSERT_EQ(skeleton.curveNames, std::vector<std::string>{"Curve"});
    Pose pose = skeleton.rest;
    sampleClip(walk, walk.parts.front(), skeleton.rest, 0.125F, pose);
    EXPECT_NEAR(pose.curve(0), 0.5F, 0.02F);
}

} // namespace
} // namespace fl::test
