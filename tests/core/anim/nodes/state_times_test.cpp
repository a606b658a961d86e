#include "tests/support/characters.h"

namespace fl::test {
namespace {

constexpr float frameSeconds = 1.0F / 60;

/// It bows once, and then stands by `transition`. Gives the seconds until it does.
float secondsUntil(const TransitionDesc& transition, const std::string& rate = "1") {
    Character character({graphOf(
        "Main",
        {node("Machine", "StateMachine").state("Bow", "Bowing").state("Stand", "Standing").transition(transition),
         player("Bowing", "bow").set("loop", false).pin("rate", rate), player("Standing", "idle")})});
    int frames = 0;
    do {
        character.run();
    } while (++frames < 600 && character.node("Machine").active == 0);
    return static_cast<float>(frames) * frameSeconds;
}

float bowSeconds() {
    const PreparedScenePtr scene = sceneOf({person("Ann")});
    const std::vector<Clip>& clips = scene->context->assets->clips;
    return clips[indexOfName(clips, "bow")].duration;
}

TEST(StateTimes, ARuleReadsTheTimeInItsState) {
    EXPECT_NEAR(secondsUntil({0, 1, "timeInState > 0.75"}), 0.75F, 2.5F * frameSeconds);
}

TEST(StateTimes, ARuleReadsTheClipsOwnSecondsThatAreLeftAtAnyRate) {
    EXPECT_NEAR(secondsUntil({0, 1, "timeRemaining < 0.5"}), bowSeconds() - 0.5F, 2.5F * frameSeconds);
    EXPECT_NEAR(secondsUntil({0, 1, "timeRemaining < 0.5"}, "2"), (bowSeconds() - 0.5F) / 2, 2.5F * frameSeconds);
}

TEST(StateTimes, AtTheClipsEndTheFadeEndsWithTheClip) {
    for (const float fade : {0.0F, 0.3F}) {
        EXPECT_NEAR(secondsUntil({.to = 1, .rule = "true", .blendSeconds = fade, .atClipEnd = true}),
                    bowSeconds() - fade, 2.5F * frameSeconds);
    }
    EXPECT_GT(secondsUntil({.to = 1, .rule = "false", .atClipEnd = true}), 9);
}

TEST(StateTimes, APinCannotReadThem) {
    const Result<PreparedScenePtr> prepared =
        prepareScene(characterScene({graphOf("Main", {player("Walk", "walk").pin("rate", "timeInState")})}).scene);
    EXPECT_THAT(prepared.error().message.english(), testing::HasSubstr("timeInState"));
}

} // namespace
} // namespace fl::test
