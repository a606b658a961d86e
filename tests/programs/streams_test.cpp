// The real command line, with the streams and signals that a shell gives it.
#include "tests/support/temporary_folder.h"

#include <gmock/gmock.h>

#include <csignal>

namespace fl::test {
namespace {

class Streams : public testing::Test {
protected:
    /// In the folder, with the program as $cli.
    int shell(const std::string& line) {
        const std::string whole = "cd '" + folder_.path("") + "' && cli='" FRAMELENS_CLI "' && " + line;
        return std::system(whole.c_str()); // NOLINT(concurrency-mt-unsafe)
    }

    TemporaryFolder folder_;
};

TEST_F(Streams, StandardOutputIsAppendedTo) {
    for (const char* path : {"/dev/stdout", "/dev/fd/1", "/proc/self/fd/1"}) {
        folder_.write("log", "Earlier\n");
        EXPECT_EQ(shell(std::string(R"("$cli" findings demo:queues --frames 2 >> log --csv )") + path), 0);
        EXPECT_THAT(folder_.read("log"), testing::AllOf(testing::StartsWith("Earlier\nrank,kind"),
                                                        testing::HasSubstr("demo:queues, frames 0 to 1")));
    }
}

TEST_F(Streams, AClosedPipeLeavesNoFileWhetherOrNotItsSignalIsIgnored) {
    for (const char* before : {"", "trap '' PIPE; "}) {
        shell(std::string(before) +
              R"("$cli" run demo:queues --frames 1000000 --json --trace t.json 2>/dev/null | head -n 1 >/dev/null)");
        EXPECT_EQ(folder_.fileCount(), 0) << before;
    }
}

TEST_F(Streams, AnInterruptedRunLeavesOnlyWhatWasThere) {
    folder_.write("t.json", "The old one");
    for (const int number : {SIGINT, SIGTERM, SIGHUP}) {
        // The signal is sent on the first line of output, by when the trace is being written.
        shell(
            R"(env --default-signal sh -c 'echo $$; exec "$0" run demo:queues --frames 1000000 --json --trace t.json' "$cli" | )"
            "{ read -r process; read -r line; ls -A > seen; kill -" +
            std::to_string(number) + R"( "$process"; cat >/dev/null; })");
        EXPECT_THAT(folder_.read("seen"), testing::HasSubstr(".part"));
        EXPECT_EQ(folder_.fileCount(), 2);
        EXPECT_EQ(folder_.read("t.json"), "The old one");
    }
}

} // namespace
} // namespace fl::test
