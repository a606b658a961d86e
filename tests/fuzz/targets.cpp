#include "tests/fuzz/targets.h"

#include "core/analysis/explain/console.h"
#include "core/analysis/explain/explain.h"
#include "core/analysis/state/state_builder.h"
#include "core/analysis/timing/critical_path.h"
#include "core/analysis/timing/flow_path.h"
#include "core/analysis/timing/trace_builder.h"
#include "core/analysis/wording/event_wording.h"
#include "core/base/files/text_file.h"
#include "core/engine/engine.h"
#include "core/findings/survey.h"
#include "core/io/capture/capture.h"
#include "core/io/capture/chunk_file.h"
#include "core/io/gltf/model_file.h"
#include "core/io/ini/ini_cvars.h"
#include "core/io/scene/scene_file.h"
#include "core/io/scene/scene_writer.h"
#include "core/model/scene/expression.h"
#include "core/model/scene/scene_query.h"
#include "core/profiles/trace_findings.h"
#include "tests/support/game_trace.h"
#include "tests/support/models.h"
#include "tests/support/utrace_writer.h"

#include <cstring>

namespace fl::fuzz {
namespace {

using Seeds = std::vector<std::string>;

const test::TemporaryFolder& scratch() {
    static const test::TemporaryFolder folder;
    return folder;
}

std::string ownFile(const std::string& path) {
    return readFileBytes(pathFromUtf8(FRAMELENS_SOURCE_DIR "/" + path), maxTextFileBytes).value();
}

void require(bool holds) {
    if (!holds) {
        std::abort();
    }
}

void runFrames(const PreparedScenePtr& scene) {
    Engine engine(scene, {.workers = 0});
    engine.runFrame();
    engine.runFrame();
    engine.stop();
}

bool runScene(std::string_view input) {
    const Result<std::string> text = decodeText(std::string(input));
    const SceneLoadOptions options{.folder = scratch().path("")};
    const Result<Scene> scene = readSceneText(text.value_or(""), "fuzz", options);
    // A large scene is no fault, but it would take the fuzzer's time.
    if (!scene || componentCount(*scene) > 300) {
        return scene.has_value();
    }
    const Result<PreparedScenePtr> prepared = parseScene(*text, "fuzz", options);
    if (prepared) {
        runFrames(*prepared);
        require(
            readSceneText(sceneText(*scene, (*prepared)->context->types, options.folder), "fuzz", options).has_value());
    }
    return prepared.has_value();
}

Seeds sceneSeeds() {
    Seeds seeds{ownFile("tests/data/version1.flscene"), ownFile("resources/templates/new.flscene")};
    for (const std::string demo : {"queues", "tasks", "occlusion", "character", "uro", "water-gpu"}) {
        seeds.push_back(ownFile("resources/demos/" + demo + ".flscene"));
    }
    return seeds;
}

/// Checksums would stop nearly every mutation, so an input is a capture's chunks, unpacked, each after this mark.
constexpr std::string_view chunkMark = "\xF1"
                                       "CHUNK";

bool runCapture(std::string_view input) {
    const std::string path = scratch().path("fuzz.flcap");
    if (input.starts_with(chunkMark)) {
        OutputFile file(path);
        ChunkWriter writer(file);
        while (input.size() >= chunkMark.size() + 4) {
            input.remove_prefix(chunkMark.size());
            const std::size_t end = std::min(input.find(chunkMark, 4), input.size());
            writer.write(input.substr(0, 4), input.substr(4, end - 4));
            input.remove_prefix(end);
        }
        require(file.commit().has_value());
    } else {
        scratch().write("fuzz.flcap", input);
    }
    const Result<Capture> capture = loadCapture(path);
    if (!capture) {
        return false;
    }
    StateBuilder builder;
    const FrameRecord& last = *capture->records.back();
    const FrameState& state = builder.seek(capture->records, {last.index});
    for (const LaneEvent& entry : FrameDecisions(last)) {
        static_cast<void>(describeEvent(state, entry).english());
    }
    for (std::uint32_t component = 0; component < std::min<std::size_t>(state.game.components.size(), 100);
         ++component) {
        if (state.game.components[component].flags.has(ComponentFlag::Primitive)) {
            static_cast<void>(explainTests(state, component));
            static_cast<void>(explainMark(state, component));
        }
    }
    static_cast<void>(buildTrace(capture->records, {subjectNamesOf(state)}));
    static_cast<void>(surveyRecords(capture->records, {capture->firstFrame, last.index}, lastSceneOf(*capture)));
    return true;
}

std::string chunksOf(const std::string& path) {
    ChunkReader reader;
    require(reader.open(path).has_value());
    std::string input;
    for (Result<Chunk> chunk = reader.next(); chunk; chunk = reader.next()) {
        input.append(chunkMark).append(chunk->tag).append(chunk->bytes);
    }
    return input;
}

Seeds captureSeeds() {
    const PreparedScenePtr scene = parseScene(ownFile("tests/data/small.flscene"), "small").value();
    Engine engine(scene, {.workers = 0});
    engine.runFrame();
    engine.runFrame();
    engine.stop();
    const std::string path = scratch().path("small.flcap");
    require(saveCapture(path, CaptureHead::of({scene}, "small"), engine.history().records(), 0, 1).has_value());
    // The last has a character, and is fifty times as large.
    return {chunksOf(path), scratch().read("small.flcap"), chunksOf(FRAMELENS_SOURCE_DIR "/tests/data/version2.flcap")};
}

bool runTraceFile(const std::string& name, std::string_view input) {
    const Result<ProfilePtr> profile = readTraceFile(scratch().write(name, input)).and_then([](TraceFilePtr file) {
        return profileOf(std::move(file), {.guesses = true});
    });
    if (profile) {
        static_cast<void>(findingsOf(**profile));
        if (const Trace& trace = *(*profile)->trace; !trace.frames.empty()) {
            static_cast<void>(growthIn(**profile, 0));
            static_cast<void>(flowPathOfFrame(trace, trace.frames.front()));
        }
    }
    return profile.has_value();
}

Seeds traceSeeds() {
    return {test::GameTrace{.frames = 5, .hitchFrame = 3}.json(), R"({"traceEvents": [
{"ph":"M","pid":1,"tid":1,"name":"thread_name","args":{"name":"Game"}},
{"ph":"M","pid":1,"name":"process_sort_index","args":{"sort_index":2}},
{"ph":"B","pid":1,"tid":1,"name":"Frame","ts":1.5,"args":{"a":[1,"\u00e9"]}}, {"ph":"E","pid":1,"tid":1,"ts":9},
{"ph":"X","pid":1,"tid":"w","name":"Wait","ts":"3","dur":4e0,"bind_id":"0x1","flow_in":true},
{"ph":"s","pid":1,"tid":1,"name":"f","cat":"c","id":7,"ts":2}, {"ph":"f","bp":"e","pid":1,"tid":"w","name":"f","cat":"c","id":7,"ts":4},
{"ph":"b","pid":1,"tid":1,"name":"Load","cat":"c","id2":{"local":"1"},"ts":2}, {"ph":"e","pid":1,"tid":1,"name":"Load","cat":"c","id2":{"local":"1"},"ts":8},
{"ph":"C","pid":1,"name":"Memory","ts":5,"args":{"used":3}}, {"ph":"i","pid":1,"tid":1,"name":"Frame","ts":6,"s":"g"}
], "displayTimeUnit": "ns"})"};
}

Seeds tableSeeds() {
    return {"Name,Count,Incl,Excl\nFEngineLoop::Tick,2000,50,1\n\"A, \"\"b\"\"\",10,1.5,0.25\nTotal,3,2,1\n",
            "My capture\r\n\r\nName;Count;Incl;Excl\r\nFEngineLoop::Tick;2.000;50;1\r\nA;10;1,5;2,5E-01\r\n",
            "ThreadName\tTimerName\tStartTime\tEndTime\nG\tFrame\t5\t5.1\nG\tFrame\t5.1\t5.3\nG\tTick\t5\t5.01\n",
            "ThreadId,TimerId,EndTime,Duration\n2,4,5.002,0.001\n1,3,5.002,0.002\n",
            "name,src_file,src_line,ns_since_start,exec_time_ns,thread\nmap<a,b>,a.cpp,1,100,50,1\n",
            "name,src_file,src_line,total_ns,total_perc,counts,mean_ns\nTick,a.cpp,1,1000,5.5,10,100\n"};
}

Seeds utraceSeeds() {
    return {test::gameUtrace({.frames = 3, .hasTasks = true}, {.packs = false}),
            test::gameUtrace({.frames = 6, .loadingFrame = 2}, {.seed = 1, .packetBytes = 200})};
}

Seeds frameTableSeeds() {
    return {"EVENTS,FrameTime,GameThreadTime,Exclusive/GameThread/UI,GPUTime,GPU/Basepass\n,16,15,3,9,2\n\"GC, "
            "full\",40,39,30,9,2,7\n"
            "EVENTS,FrameTime,GameThreadTime,Exclusive/GameThread/UI,GPUTime,GPU/Basepass,RHI/"
            "DrawCalls\n[HasHeaderRowAtEnd],1,[loginid],abc,[commandline],\" -a=\"b\"\"\n",
            "Application,ProcessID,SwapChainAddress,MsBetweenPresents,MsCPUBusy,MsGPUBusy,MsUntilDisplayed\na.exe,1,"
            "0x1,16.5,9,16,NA\nb.exe,2,0x0,8,7,1,3\na.exe,1,0x1,40,9,39,2\n"};
}

bool runIni(std::string_view input) {
    const Result<IniFile> file =
        decodeText(std::string(input), BadBytes::Replace).and_then([](const std::string& text) {
            return parseIni(text, "fuzz.ini");
        });
    if (file) {
        const std::vector<std::string> profiles = deviceProfilesOf({&*file, 1});
        static_cast<void>(resolveIni({&*file, 1}, {"2", profiles.empty() ? "" : profiles.back()}, {}));
    }
    return file.has_value();
}

Seeds iniSeeds() {
    return {"; note\n[/Script/Engine.RendererSettings]\nr.Nanite=False\n+r.ForceLOD=1 ; why\n-r.ForceLOD=1\n"
            "[SystemSettings]\r\nr.ViewDistanceScale=\"0.5f\"\r\n[ConsoleVariables]\n!t.MaxFPS\n[Startup]\na.URO."
            "Enable=0\n",
            "[ViewDistanceQuality@2]\nr.ViewDistanceScale=0.8\n[Phone DeviceProfile]\nBaseProfileName=Mobile\n"
            "+CVars=sg.ViewDistanceQuality=2\n[Mobile DeviceProfile]\nDeviceType=X\n+CVars=r.DetailMode=1\n"};
}

bool runExpression(std::string_view input) {
    const std::vector<VariableDesc> variables{{"speed"}, {"aim.yaw"}};
    const std::array values{1.5F, -1e6F};
    const Result<Expression> expression = Expression::compile(input, variables);
    if (expression) {
        const float value = expression->evaluate(values);
        require(std::isfinite(value));
        const std::optional<PinCopy> copy = expression->asCopy();
        require(!copy || copy->read(values) == value);
    }
    return Assignment::compile(input, variables).has_value() || expression.has_value();
}

Seeds expressionSeeds() {
    return {"speed / 1.3", "!speed || abs(aim.yaw) >= 2 && true", "speed = -55 * sin(speed * (0.8 + 1e2)) != 0"};
}

bool runConsole(std::string_view input) {
    static_cast<void>(completeConsoleLine(input));
    const Result<ConsoleLine> line = parseConsoleLine(input);
    if (const CVarWrite* write = line ? std::get_if<CVarWrite>(&*line) : nullptr) {
        require(write->value >= infoOf(write->cvar).min && write->value <= infoOf(write->cvar).max);
    }
    return line.has_value();
}

Seeds consoleSeeds() {
    return {"r.ForceLOD 2", "t.maxfps=59.5",   "r.Nanite ?", "a.URO.Enable false",
            "stat unit",    "FreezeRendering", "help"};
}

/// An input is the JSON, and after a zero byte, what "fuzz.bin" holds. One that starts as a GLB is one.
bool runModel(std::string_view input) {
    const std::size_t split = input.starts_with("glTF") ? input.size() : std::min(input.find('\0'), input.size());
    scratch().write("fuzz.bin", input.substr(std::min(split + 1, input.size())));
    const Result<PreparedScenePtr> scene = loadScene(scratch().write("fuzz.gltf", input.substr(0, split)));
    if (scene) {
        runFrames(*scene);
    }
    return scene.has_value();
}

Seeds modelSeeds() {
    test::ModelBuilder model;
    model.json["nodes"] = nlohmann::json::parse(R"([{"mesh": 0, "skin": 0}, {"name": "Joint", "children": [2, 3]},
        {"mesh": 1, "scale": [1, -2, 1], "weights": [0.5]}, {"camera": 0, "translation": [0, 0, 5]}])");
    model.json["cameras"] =
        nlohmann::json::parse(R"([{"type": "perspective", "perspective": {"yfov": 1, "znear": 0.1}}])");
    model.json["materials"] =
        nlohmann::json::parse(R"([{"alphaMode": "MASK", "pbrMetallicRoughness": {"baseColorFactor": [1, 0, 0, 1]}}])");
    model.json["meshes"][1] = model.json["meshes"][0];
    model.json["meshes"][1]["primitives"][0].update({{"targets", {{{"POSITION", 0}}}}, {"material", 0}, {"mode", 4}});
    model.json["skins"] = nlohmann::json::parse(R"([{"joints": [1]}])");
    const nlohmann::json skin{{"JOINTS_0", model.add(std::vector<std::uint8_t>(16), "VEC4")},
                              {"WEIGHTS_0", model.add(std::vector(16, 0.25F), "VEC4")}};
    model.json["meshes"][0]["primitives"][0]["attributes"].update(skin);
    model.animate(1, "rotation", "LINEAR", {0, 1}, {0, 0, 0, 1, 0, 1, 0, 0}, "VEC4");
    model.animate(2, "weights", "CUBICSPLINE", {0, 1}, {0, 0, 0, 0, 1, 0}, "SCALAR");
    model.write(scratch(), "fuzz");
    Seeds seeds{scratch().read("fuzz.gltf") + '\0' + model.bytes, ownFile("tests/data/sign.gltf")};

    model.json["buffers"][0].erase("uri");
    const auto sized = [](const std::string& tag, const std::string& bytes, std::size_t more) {
        const auto size = std::bit_cast<std::array<char, 4>>(static_cast<std::uint32_t>(bytes.size() + more));
        return std::string(size.data(), 4) + tag + bytes;
    };
    const std::string chunks = sized("JSON", model.json.dump(), 0) + sized(std::string("BIN\0", 4), model.bytes, 0);
    seeds.push_back(std::string("glTF\2\0\0\0", 8) + sized("", chunks, 12));
    return seeds;
}

} // namespace

std::span<const Target> allTargets() {
    static const std::vector<Target> targets{
        {"scene", runScene, sceneSeeds},
        {"capture", runCapture, captureSeeds},
        {"trace", [](std::string_view input) { return runTraceFile("fuzz.json", input); }, traceSeeds},
        {"csv", [](std::string_view input) { return runTraceFile("fuzz.csv", input); }, tableSeeds},
        {"utrace", [](std::string_view input) { return runTraceFile("fuzz.utrace", input); }, utraceSeeds},
        {"frames", [](std::string_view input) { return runTraceFile("fuzz.csv", input); }, frameTableSeeds},
        {"ini", runIni, iniSeeds},
        {"expression", runExpression, expressionSeeds},
        {"console", runConsole, consoleSeeds},
        {"gltf", runModel, modelSeeds}};
    return targets;
}

} // namespace fl::fuzz
