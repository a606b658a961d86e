#include "app/cli/cli.h"
#include "core/io/ini_file.h"
#include "tests/support/models.h"
#include "tests/support/scenes.h"

#include <gmock/gmock.h>

namespace fl::test {
namespace {

CVars cvarsFromIni(const std::string& text, const IniChoices& choices = {}) {
    CVars cvars;
    for (const IniEntry& entry : require(resolveIni(std::vector{require(parseIni(text, "a.ini"))}, choices, {}))) {
        if (entry.write && entry.outcome == IniOutcome::Applied) {
            cvars.set(*entry.write);
        }
    }
    return cvars;
}

TEST(Ini, EachSectionHasItsSourceWhateverTheirOrder) {
    const std::vector<std::pair<std::string, CVarSource>> sections{
        {"[ViewDistanceQuality@3]\nt.MaxFPS=", CVarSource::Scalability},
        {"[/Script/Engine.RendererSettings]\nt.MaxFPS=", CVarSource::ProjectSetting},
        {"[ConsoleVariables]\nt.MaxFPS=", CVarSource::SystemSettingsIni},
        {"[Phone DeviceProfile]\n+CVars=t.MaxFPS=", CVarSource::DeviceProfile},
        {"[Startup]\nt.MaxFPS=", CVarSource::ConsoleVariablesIni}};
    std::string text = "[Phone DeviceProfile]\nDeviceType=Android\n";
    for (std::size_t i = 0; i < sections.size(); ++i) {
        text.insert(0, sections[i].first + std::to_string(i + 10) + '\n');
        const CVars cvars = cvarsFromIni(text, {.profile = "phone"});
        EXPECT_EQ(cvars.value(CVar::MaxFps), i + 10);
        EXPECT_EQ(cvars.setBy(CVar::MaxFps), sections[i].second);
    }
}

TEST(Ini, LinesAreReadAsPeopleWriteThem) {
    const CVars cvars = cvarsFromIni(
        "; top\r\n[systemsettings] ; here\r\n  R.VIEWDISTANCESCALE = 0.5f ; "
        "half\r\nr.HZBOcclusion=True # on\r\n+r.ForceLOD=\"2\"\r\n"
        "+r.DetailMode=1\r\n-r.DetailMode=1\r\nList=(A=(B=1,C=\"x;y\"),\\\r\nt.MaxFPS=5)\r\n;a.URO.Enable=0");
    CVars expected;
    for (const auto& [cvar, value] :
         {std::pair(CVar::ViewDistanceScale, 0.5), {CVar::HzbOcclusion, 1}, {CVar::ForceLod, 2}}) {
        expected.set({cvar, value, CVarSource::SystemSettingsIni});
    }
    EXPECT_TRUE(cvars == expected);
    EXPECT_THAT(parseIni("[A]\nx=1\n[Syst", "a.ini").error().message.english(), testing::HasSubstr("a.ini, line 3"));
    EXPECT_FALSE(parseIni("{\"json\": 1}", "a.ini"));
}

TEST(Ini, TheUserPicksTheLevelAndAProfileBuildsOnItsBase) {
    const std::string text =
        "[ViewDistanceQuality@0]\nr.ViewDistanceScale=0.4\n[ViewDistanceQuality@Cine]\nr.ViewDistanceScale=10\n"
        "[Low DeviceProfile]\nBaseProfileName=Phone\n+CVars=t.MaxFPS=20\n[Phone "
        "DeviceProfile]\n+CVars=t.MaxFPS=30\n+CVars=r.DetailMode=0\n";
    EXPECT_TRUE(cvarsFromIni(text) == CVars());
    EXPECT_EQ(cvarsFromIni(text, {"cine"}).value(CVar::ViewDistanceScale), 10);
    EXPECT_EQ(cvarsFromIni(text, {"0", "Low"}).value(CVar::MaxFps), 20);
    EXPECT_EQ(cvarsFromIni(text, {"0", "Low"}).value(CVar::DetailMode), 0);
    EXPECT_THROW(cvarsFromIni(text, {"0", "Phon"}), std::runtime_error);
}

TEST(Ini, ChangedCVarsReadBackFromTheirExport) {
    CVars changed;
    for (const CVarInfo& info : allCVars()) {
        changed.set({info.id, info.defaultValue == info.max ? info.min : info.max, CVarSource::SystemSettingsIni});
    }
    EXPECT_TRUE(cvarsFromIni(changedCVarsAsIni(changed)) == changed);
    EXPECT_EQ(changedCVarsAsIni({}), "[SystemSettings]\n");
}

nlohmann::json cvarsListed(std::vector<std::string> words) {
    words.insert(words.begin(), {"cvars", "--json"});
    std::ostringstream out;
    EXPECT_EQ(runCli(words, out, out), 0) << out.str();
    return nlohmann::json::parse(out.str());
}

TEST(Ini, TheCommandLineListsWhatWasAppliedOverruledAndIgnored) {
    const TemporaryFolder folder;
    const std::string path =
        folder.write("a.ini", "[Startup]\nt.MaxFPS=30\nr.ForceLOD=1\nr.Bloom=2\nr.DetailMode=many\n");
    const nlohmann::json listed = cvarsListed({"--cvars", path, "--set", "t.MaxFPS=60"});
    EXPECT_EQ(listed["cvars"]["t.MaxFPS"]["value"], 60);
    EXPECT_EQ(listed["cvars"]["r.ForceLOD"]["set_by"], "ConsoleVariablesIni");
    EXPECT_EQ(listed["ignored"], nlohmann::json({"r.Bloom", "r.DetailMode"}));
    EXPECT_EQ(listed["lines"][0]["outcome"], "overruled");
    EXPECT_EQ(listed["lines"][1]["outcome"], "applied");
}

TEST(Ini, EveryFileOfTheCorpusLoads) {
    const std::vector files = corpusFiles("unreal/ini", ".ini");
    if (files.empty()) {
        GTEST_SKIP() << "FRAMELENS_CORPUS is not set.";
    }
    std::size_t ignored = 0;
    for (const std::filesystem::path& file : files) {
        ignored += cvarsListed({"--cvars", file.string()})["ignored"].size();
    }
    EXPECT_GT(ignored, 10);
}

} // namespace
} // namespace fl::test
