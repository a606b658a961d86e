#include "core/base/files/text_file.h"
#include "core/io/traces/trace_follower.h"
#include "core/profiles/trace_findings.h"
#include "tests/benchmarks/rows.h"
#include "tests/support/temporary_folder.h"
#include "tests/support/utrace_writer.h"

#include <fmt/format.h>
#include <sys/resource.h>

#include <cstring>
#include <fstream>

namespace fl::bench {
namespace {

/// The least that any reader does: it unpacks each thread's packets, and decodes their bytes as LEB128 numbers.
std::size_t walkNumbers(const std::string& path) {
    const std::string file = readFileBytes(pathFromUtf8(path), TraceLimits::utraceBytes).value();
    const auto shortAt = [&file](std::size_t at) {
        std::uint16_t number = 0;
        std::memcpy(&number, &file[at], sizeof(number));
        return number;
    };
    std::vector<char> bytes(std::size_t{1} << 16);
    std::uint64_t sum = 0;
    std::size_t numbers = 0;
    for (std::size_t at = std::size_t{8} + shortAt(4); at < file.size(); at += shortAt(at)) {
        const bool isPacked = (shortAt(at + 2) & 0x8000U) != 0;
        const int size =
            isPacked ? LZ4_decompress_safe(&file[at + 6], bytes.data(), shortAt(at) - 6, shortAt(at + 4)) : 0;
        std::uint64_t number = 0;
        unsigned shift = 0;
        for (const char byte : std::span(bytes).first(static_cast<std::size_t>(size))) {
            number |= std::uint64_t{static_cast<unsigned char>(byte) & 0x7FU} << (shift & 63U);
            shift += 7;
            if ((byte & 0x80) == 0) {
                sum += std::exchange(number, 0);
                shift = 0;
                ++numbers;
            }
        }
    }
    return sum != 0 ? numbers : 0;
}

double millisecondsToOpen(const std::string& path, std::size_t& scopes) {
    ProfilePtr profile;
    Findings findings;
    const double ms = millisecondsOf([&] {
        profile = profileOf(readTraceFile(path).value()).value();
        findings = findingsOf(*profile);
    });
    scopes = profile->file->spans;
    return ms;
}

} // namespace

void writeLargeUtrace(const std::string& path, std::size_t scopes) {
    constexpr std::uint64_t frameLength = 16'000;
    constexpr unsigned game = test::UtraceWriter::gameThread;
    test::UtraceWriter writer;
    std::vector<std::uint64_t> timers(2000);
    for (std::size_t name = 0; name < timers.size(); ++name) {
        timers[name] = writer.timer(fmt::format("Component::Update{}", name));
    }
    std::mt19937 random(1);
    std::ofstream file(pathFromUtf8(path), std::ios::binary);
    for (std::uint64_t start = 0, written = 0; written < scopes; start += frameLength) {
        for (unsigned thread = game; thread < game + 8; ++thread) {
            std::uint64_t now = start;
            writer.enter(thread, timers[thread], now);
            const std::size_t groups = thread == game ? 500 : 71;
            for (std::size_t group = 0; group < groups; ++group) {
                writer.enter(thread, timers[random() % timers.size()], now);
                for (int child = 0; child < 10; ++child) {
                    writer.enter(thread, timers[random() % timers.size()], now += random() % 2);
                    writer.leave(thread, now += 1 + random() % 2);
                }
                writer.leave(thread, now);
            }
            writer.leave(thread, now);
            written += 1 + groups * 11;
        }
        writer.frame(start, start + frameLength);
        file << writer.take();
    }
}

Measurement utraceLoad() {
    const test::TemporaryFolder folder;
    const std::string path = folder.path("large.utrace");
    writeLargeUtrace(path, 30'000'000);
    std::size_t scopes = 0;
    std::size_t numbers = 0;
    const auto [ours, theirs] = interleavedMedians(
        5, [&] { return millisecondsToOpen(path, scopes); },
        [&] { return millisecondsOf([&] { numbers = walkNumbers(path); }); });
    // A scope is three numbers. The baseline also takes the batches' few bytes of framing for some.
    if (numbers < 3 * scopes || widened(numbers) > 3.2 * widened(scopes)) {
        throw std::runtime_error("The two sides read different numbers of scopes.");
    }
    return {ours / theirs,
            fmt::format("{} scopes: {:.0f} ms from the file to its frames and findings, against {:.0f} ms", scopes,
                        ours, theirs)};
}

void runLargeUtraceTrial(std::ostream& out) {
    const test::TemporaryFolder folder;
    const std::string path = folder.path("large.utrace");
    writeLargeUtrace(path, 200'000'000);
    std::size_t scopes = 0;
    const double ms = millisecondsToOpen(path, scopes);
    rusage usage{};
    getrusage(RUSAGE_SELF, &usage);
    const double peakBytes = widened(usage.ru_maxrss) * 1024;
    out << fmt::format(
        "{} scopes in {} MB: {:.1f} s to the frames and findings, and at most {:.2f} GB, or {:.1f} bytes for each\n",
        scopes, std::filesystem::file_size(pathFromUtf8(path)) / 1'000'000, ms / 1000, peakBytes / 1e9,
        peakBytes / widened(scopes));

    TraceFollower follower(path, {}, std::size_t{1} << 30);
    scopes = follower.read({}).value()->spans;
    const double update =
        millisecondsOf([&] { static_cast<void>(findingsOf(*profileOf(follower.read({}).value()).value())); });
    TraceFollower lookout(path, {}, std::size_t{1} << 30, utrace::Keep::OnlyFrames);
    const double firstLook = millisecondsOf([&] { static_cast<void>(lookout.read({})); });
    const double look = millisecondsOf([&] { static_cast<void>(lookout.read({})); });
    out << fmt::format("Followed within 1 GiB, it keeps {} scopes, and an update takes {:.0f} ms\n", scopes, update);
    out << fmt::format("Its frames alone take {:.0f} ms at first, and {:.1f} ms for an update\n", firstLook, look);
}

} // namespace fl::bench
