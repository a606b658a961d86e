#include "core/io/image_file.h"
#include "tests/support/models.h"
#include "tests/support/window/window_fixture.h"
#include "widgets/viewport/viewport_controls.h"

namespace fl::test {
namespace {

constexpr int red = 0;
constexpr int yellow = 60;
constexpr int green = 120;
constexpr int blue = 240;
constexpr int hueTolerance = 12;

class Surfaces : public Window {
protected:
    void lookFrom(Vec3 eye, Vec3 target) {
        scene().lookFrom({eye, target});
        settle();
        waitFor("the finished picture", [this] { return scene().isRefined(); });
        picture_ = scene().grab();
    }

    /// From -180 to 180 degrees. Grey has no hue, and is as far as can be from any.
    [[nodiscard]] int hueErrorAt(Vec3 point, int expected) const {
        const QColor color = picture_.pixelColor(pixelOf(point));
        return color.saturation() < 100 ? 180 : (color.hue() - expected + 540) % 360 - 180;
    }

    QImage picture_;
};

TEST_F(Surfaces, AClampedOneKeepsTheColoursOfItsBorders) {
    // Its third square has coordinates from 0 to 2, over four texels.
    open(FRAMELENS_SOURCE_DIR "/tests/data/gltf/clamp/clamp.gltf", 1);
    const Vec3 centre(2.4F, 0, 0);
    lookFrom(centre + Vec3(0, 0, 2), centre);
    EXPECT_NEAR(hueErrorAt(centre + Vec3(-0.45F, 0.45F, 0), red), 0, hueTolerance);
    EXPECT_NEAR(hueErrorAt(centre + Vec3(0.3F, 0.45F, 0), green), 0, hueTolerance);
    EXPECT_NEAR(hueErrorAt(centre + Vec3(-0.45F, -0.3F, 0), blue), 0, hueTolerance);
    EXPECT_NEAR(hueErrorAt(centre + Vec3(0.3F, -0.3F, 0), yellow), 0, hueTolerance);
}

TEST_F(Surfaces, ALongThinTextureIsAsSharpAsASquareOne) {
    constexpr int width = 1024;
    constexpr int height = 32;
    constexpr int stripes = 32;
    const auto hueOf = [](int stripe, bool isUpper) {
        return (stripe % 2 == 0 ? red : yellow) + (isUpper ? 0 : green);
    };
    std::vector<QRgb> texels(std::size_t{width} * height);
    for (int at = 0; at < width * height; ++at) {
        texels[at] = QColor::fromHsv(hueOf(at % width * stripes / width, at / width < height / 2), 255, 255).rgb();
    }
    const TemporaryFolder folder;
    folder.write("strip.png", encodePng(texels, width, height));
    ModelBuilder model;
    nlohmann::json& quad = model.json["meshes"][0]["primitives"][0];
    quad["material"] = 0;
    quad["attributes"]["TEXCOORD_0"] = model.add<float>({0, 1, 1, 1, 1, 0, 0, 0}, "VEC2");
    model.json["images"][0]["uri"] = "strip.png";
    model.json["textures"][0]["source"] = 0;
    model.json["materials"][0]["pbrMetallicRoughness"]["baseColorTexture"]["index"] = 0;
    model.json["nodes"] = R"([{"mesh": 0, "scale": [32, 1, 1]}])"_json;
    open(model.write(folder), 1);
    lookFrom({0, 0, 60}, Vec3(0));
    int shown = 0;
    for (int stripe = 0; stripe < stripes; ++stripe) {
        for (const bool isUpper : {true, false}) {
            const Vec3 point(2 * stripe + 1 - stripes, isUpper ? 0.5F : -0.5F, 0);
            shown += std::abs(hueErrorAt(point, hueOf(stripe, isUpper))) <= hueTolerance ? 1 : 0;
        }
    }
    // The lines of the game camera's frustum cross a few.
    EXPECT_GT(shown, 2 * stripes - 6);
}

// There are so many that some are pooled into one draw.
TEST_F(Surfaces, EachOfSixHundredIsShownOnItsOwnSurface) {
    constexpr int count = 600;
    constexpr int columns = 30;
    const auto placeOf = [](int number) { return 2.5F * Vec3(number % columns, number / columns, 0); };
    const auto hueOf = [](int number) { return number * 47 % 360; };
    const TemporaryFolder folder;
    ModelBuilder model;
    nlohmann::json quad = model.json["meshes"][0];
    quad["primitives"][0]["attributes"]["TEXCOORD_0"] = model.add<float>({0, 1, 1, 1, 1, 0, 0, 0}, "VEC2");
    for (int i = 0; i < count; ++i) {
        const std::string file = std::to_string(i) + ".png";
        folder.write(file, encodePng(std::array{QColor::fromHsv(hueOf(i), 255, 255).rgb()}, 1, 1));
        model.json["images"][i]["uri"] = file;
        model.json["textures"][i]["source"] = i;
        model.json["materials"][i]["pbrMetallicRoughness"]["baseColorTexture"]["index"] = i;
        quad["primitives"][0]["material"] = i;
        model.json["meshes"][i] = quad;
        model.json["nodes"][i] = {{"mesh", i}, {"translation", {placeOf(i).x, placeOf(i).y, 0}}};
    }
    open(model.write(folder), 1);
    const Vec3 centre = placeOf(count - 1) / 2.0F;
    lookFrom(centre + Vec3(0, 0, 110), centre);
    int shown = 0;
    for (int i = 0; i < count; ++i) {
        if (std::abs(hueErrorAt(placeOf(i), hueOf(i))) <= hueTolerance) {
            ++shown;
        }
    }
    // The lines of the game camera's frustum cross a few.
    EXPECT_GT(shown, count - 25);
}

TEST_F(Surfaces, ASignCloseToAWallStaysInFrontOfItInTheGameViewOfALevelInMillimetres) {
    const TemporaryFolder folder;
    ModelBuilder model;
    model.json["meshes"][1] = model.json["meshes"][0];
    model.json["meshes"][0]["primitives"][0]["material"] = 0;
    model.json["meshes"][1]["primitives"][0]["material"] = 1;
    model.json["materials"] = R"([{"pbrMetallicRoughness": {"baseColorFactor": [1, 0, 0, 1]}},
                                  {"pbrMetallicRoughness": {"baseColorFactor": [0, 1, 0, 1]}}])"_json;
    model.json["nodes"] = R"([{"mesh": 0, "scale": [20000, 20000, 1]},
                              {"mesh": 1, "scale": [15000, 15000, 1], "translation": [0, 0, 20]}])"_json;
    open(model.write(folder), 2);
    window_.viewport().controls().setCameras(Cameras::Both);
    settle();
    waitFor("the finished picture", [this] { return gameView().isRefined(); });
    const QImage picture = gameView().grab();
    for (int step = -10; step <= 10; ++step) {
        const Vec3 point = Vec3(1000, 700, 0) * static_cast<float>(step);
        EXPECT_NEAR(picture.pixelColor(gameView().camera().project(point).value().toPoint()).hue(), green,
                    hueTolerance);
    }
}

} // namespace
} // namespace fl::test
