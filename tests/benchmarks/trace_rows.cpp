#include "core/base/files/text_file.h"
#include "core/profiles/trace_findings.h"
#include "tests/benchmarks/rows.h"
#include "tests/support/temporary_folder.h"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <random>

namespace fl::bench {
namespace {

/// Frames of nested spans on eight threads, with 500 names, written as they end. A quarter have arguments.
std::string largeTrace(std::size_t bytes) {
    std::mt19937 random(1);
    std::string text = R"({"traceEvents":[)";
    const auto add = [&](const std::string& name, int thread, double start, double duration) {
        fmt::format_to(
            std::back_inserter(text),
            "{{\"cat\":\"game\",\"name\":\"{}\",\"ph\":\"X\",\"pid\":1,\"tid\":{},\"ts\":{:.3f},\"dur\":{:.3f}{}}},\n",
            name, thread, start, duration,
            random() % 4 == 0 ? fmt::format(R"(,"args":{{"object":{}}})", random() % 10'000) : "");
    };
    for (int frame = 0; text.size() < bytes; ++frame) {
        const double start = 1e9 + frame * 16'000.0;
        for (int group = 0; group < 80; ++group) {
            const int row = group / 8;
            const double groupStart = start + row * 1500.0;
            for (int child = 0; child < 10; ++child) {
                add(fmt::format("Component::Update{}", random() % 450), group % 8, groupStart + child * 140.0,
                    20 + widened(random() % 100'000) / 1000);
            }
            add(fmt::format("System{}", random() % 50), group % 8, groupStart, 1450);
        }
        add(std::string(unrealFrameMarker), 0, start, 15'900);
    }
    text.resize(text.size() - 2);
    return text + "]}";
}

} // namespace

Measurement traceLoad() {
    const test::TemporaryFolder folder;
    const std::string path = folder.write("large.json", largeTrace(200'000'000));
    // The baseline is given the text, and neither side's time has the freeing of its result.
    const std::string text = readTextFile(path).value();
    std::size_t spans = 0;
    std::size_t events = 0;
    const auto [ours, theirs] = interleavedMedians(
        5,
        [&] {
            ProfilePtr profile;
            Findings findings;
            const double ms = millisecondsOf([&] {
                profile = profileOf(readTraceFile(path).value()).value();
                findings = findingsOf(*profile);
            });
            spans = profile->file->spans;
            return ms;
        },
        [&] {
            nlohmann::json json;
            const double ms = millisecondsOf([&] { json = nlohmann::json::parse(text); });
            events = json["traceEvents"].size();
            // The heap tidies freed blocks at the next large request, which would otherwise be in our time.
            json = {};
            folder.write("tidy", std::string(std::size_t{1} << 16, ' '));
            return ms;
        });
    if (spans != events) {
        throw std::runtime_error("The two sides read different numbers of events.");
    }
    return {ours / theirs,
            fmt::format("{} spans: {:.0f} ms from the file to its frames and findings, against {:.0f} ms", spans, ours,
                        theirs)};
}

} // namespace fl::bench
