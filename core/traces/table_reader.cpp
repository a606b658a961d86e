#include "core/traces/table_reader.h"

#include "core/base/text.h"
#include "core/io/text_file.h"
#include "core/traces/csv_rows.h"
#include "core/traces/trace_assembly.h"
#include "core/traces/trace_text.h"

#include <array>

namespace fl {
namespace {

constexpr int secondPower = 9;

using NamesById = std::map<std::string, std::string, std::less<>>;

bool isEventHeader(const CsvRows& rows) {
    const bool hasTimer = rows.has("timername") || rows.has("timerid");
    const int times = (rows.has("starttime") ? 1 : 0) + (rows.has("endtime") ? 1 : 0) + (rows.has("duration") ? 1 : 0);
    return (hasTimer && times >= 2) || (rows.has("name") && rows.has("nssincestart") && rows.has("exectimens"));
}

bool isTotalsHeader(const CsvRows& rows) {
    return rows.has("name") && ((rows.has("count") && (rows.has("incl") || rows.has("iavg"))) ||
                                (rows.has("counts") && rows.has("totalns")));
}

/// Calls `read` for each row, and counts those that it refuses.
Result<> readRows(CsvRows& rows, std::size_t nameColumn, TraceAssembly& assembly, const Progress& progress,
                  const std::function<bool()>& read) {
    const std::size_t header = rows.line();
    std::size_t count = 0;
    std::size_t used = 0;
    while (rows.next(nameColumn)) {
        read() ? void(++used) : assembly.noteAt(Quirk::BadRow, [&rows] { return rows.line(); });
        if (Result<> within = assembly.checkLimits(++count); !within) {
            return within;
        }
        if (count % 1024 == 0 && !progress.reached(rows.shareRead())) {
            return cancelledReading();
        }
    }
    return used > 0 ? Result<>()
                    : fail(say("No row after the header on line %1 has a name and numbers for its times.", header));
}

/// From the file beside the events that has `word` in its name and the columns `Id`, `Name` and `column`. Of several,
/// it is the one whose name begins most like theirs.
NamesById namesBeside(const std::string& path, std::string_view word, std::string_view column, TraceFile& file) {
    const std::string own = utf8FromPath(pathFromUtf8(path).filename());
    std::vector<std::pair<std::ptrdiff_t, std::string>> candidates;
    std::error_code error;
    for (std::filesystem::directory_iterator entry(folderOf(path), error), end; !error && entry != end;
         entry.increment(error)) {
        const std::string name = utf8FromPath(entry->path().filename());
        if (std::error_code ignored; name != own && lowered(name).find(word) != std::string::npos &&
                                     entry->is_regular_file(ignored) &&
                                     entry->file_size(ignored) < TraceLimits::freeBytes) {
            candidates.emplace_back(name.begin() - std::ranges::mismatch(name, own).in1, name);
        }
    }
    std::ranges::sort(candidates);
    NamesById names;
    for (const auto& [likeness, name] : candidates) {
        const std::string table = utf8FromPath(folderOf(path) / pathFromUtf8(name));
        const std::string text = readTraceText(table, {}).value_or("");
        if (auto rows = CsvRows::open(text, [column](const CsvRows& each) {
                return each.has("id") && each.has("name") && each.has(column);
            })) {
            while (rows->next(rows->column({"name"}))) {
                names.emplace(rows->text(rows->column({"id"})), rows->text(rows->column({"name"})));
            }
            file.tablesOfNames.push_back(table);
            file.warnings.push_back(say("It has ids in place of names. The names were taken from %1.", name));
            return names;
        }
    }
    file.warnings.push_back(
        say("It has ids in place of names, and no table of them with \"%1\" in its name is beside it.", word));
    return names;
}

class EventTable {
public:
    EventTable(CsvRows rows, const std::string& path) : rows_(std::move(rows)) {
        assembly_.file.format = power_ == 0 ? TraceFormat::TracyEvents : TraceFormat::InsightsEvents;
        if (name_ == CsvRows::absent) {
            timerNames_ = namesBeside(path, "timer", "type", assembly_.file);
        }
        if (threadName_ == CsvRows::absent && rows_.has("threadid")) {
            threadNames_ = namesBeside(path, "thread", "group", assembly_.file);
        }
    }

    Result<TraceFile> read(const Progress& progress) {
        return readRows(rows_, name_, assembly_, progress.part(0, 0.8), [this] { return addRow(); }).and_then([&] {
            // A parent is listed before its children, unless the depths say otherwise.
            for (TraceAssembly::Thread& thread : assembly_.threads) {
                std::ranges::reverse(thread.spans);
                if (!std::ranges::is_sorted(thread.spans, std::greater(), &TraceSpan::frame)) {
                    std::ranges::stable_sort(thread.spans, std::greater(), &TraceSpan::frame);
                }
            }
            return assembly_.finish(progress.part(0.8, 1));
        });
    }

private:
    static std::string nameOfId(const NamesById& names, std::string_view id, const char* kind) {
        const auto known = names.find(id);
        return known != names.end() ? known->second : std::string(trimmed(kind + std::string(id)));
    }

    TraceAssembly::Thread& thread() {
        const std::string_view id = rows_.text(threadId_ != CsvRows::absent ? threadId_ : threadName_);
        auto known = threads_.find(id);
        if (known == threads_.end()) {
            constexpr std::array<std::string_view, 3> first{"GameThread", "RenderThread", "RHIThread"};
            const std::string_view given = rows_.text(threadName_);
            const std::string name = given.empty() ? nameOfId(threadNames_, id, "Thread ") : std::string(given);
            const auto* place =
                std::ranges::find_if(first, [&name](std::string_view each) { return name.starts_with(each); });
            known = threads_.emplace(id, assembly_.threads.size()).first;
            assembly_.threads.push_back({name, {}, {0, widened(place - first.begin())}});
        }
        return assembly_.threads[known->second];
    }

    [[nodiscard]] std::optional<TimeRange> times() const {
        const auto timeIn = [this](std::size_t column) {
            return lowered(rows_.text(column)).starts_with("inf") ? never : rows_.time(column, power_);
        };
        const std::optional<Nanoseconds> duration = timeIn(duration_);
        std::optional<Nanoseconds> start = rows_.time(start_, power_);
        std::optional<Nanoseconds> end = timeIn(end_);
        if (start && duration && !end) {
            end = duration == never ? never : *start + *duration;
        } else if (!start && end && duration && end != never && duration != never) {
            start = *end - *duration;
        }
        const bool isSound = start && end && *start <= *end && *start >= -TraceLimits::time &&
                             (end == never || *end <= TraceLimits::time);
        return isSound ? std::optional(TimeRange{*start, *end}) : std::nullopt;
    }

    bool addRow() {
        const std::optional<TimeRange> range = times();
        const std::string_view given = rows_.text(name_);
        if (!range || (given.empty() && rows_.text(timerId_).empty())) {
            return false;
        }
        TraceSpan span = given.empty() ? assembly_.spanOf(nameOfId(timerNames_, rows_.text(timerId_), "Timer "),
                                                          range->start, range->end)
                                       : assembly_.spanOf(given, range->start, range->end);
        span.frame = static_cast<std::uint32_t>(std::min(rows_.count(depth_).value_or(0), widened(TraceLimits::depth)));
        thread().spans.push_back(span);
        ++assembly_.file.spans;
        return true;
    }

    CsvRows rows_;
    int power_ = rows_.has("nssincestart") ? 0 : secondPower;
    std::size_t name_ = rows_.column({"timername", "name"});
    std::size_t timerId_ = rows_.column({"timerid"});
    std::size_t threadName_ = rows_.column({"threadname"});
    std::size_t threadId_ = rows_.column({"threadid", "thread"});
    std::size_t start_ = rows_.column({"starttime", "nssincestart"});
    std::size_t end_ = rows_.column({"endtime"});
    std::size_t duration_ = rows_.column({"duration", "exectimens"});
    std::size_t depth_ = rows_.column({"depth"});
    NamesById timerNames_;
    NamesById threadNames_;
    std::map<std::string, std::size_t, std::less<>> threads_;
    TraceAssembly assembly_;
};

Result<TraceFile> readTotals(CsvRows rows, const Progress& progress) {
    const int power = rows.has("totalns") ? 0 : secondPower;
    const std::size_t name = rows.column({"name"});
    const std::size_t count = rows.column({"count", "counts"});
    // A total, or else the mean of a call.
    const auto totalIn = [&rows, power](std::size_t total, std::size_t mean, double calls) -> std::optional<double> {
        const Nanoseconds time = rows.time(total != CsvRows::absent ? total : mean, power).value_or(-1);
        return time >= 0 ? std::optional(widened(time) / 1e6 * (total != CsvRows::absent ? 1 : calls)) : std::nullopt;
    };
    TraceAssembly assembly;
    assembly.file.format = power == 0 ? TraceFormat::TracyTimers : TraceFormat::InsightsTimers;
    std::vector<TimerTotal>& totals = assembly.file.totals;
    double allCalls = 0;
    const auto addRow = [&] {
        const double calls = rows.count(count).value_or(-1);
        const std::optional<double> inclusive = totalIn(rows.column({"incl", "totalns"}), rows.column({"iavg"}), calls);
        const std::optional<double> exclusive = totalIn(rows.column({"excl"}), rows.column({"eavg"}), calls);
        const bool isSumOfTheRest = calls == allCalls && lowered(rows.text(name)).starts_with("total");
        if (calls < 0 || !inclusive || rows.text(name).empty() || isSumOfTheRest) {
            return false;
        }
        allCalls += calls;
        // Timers at several places in the source may share a name.
        const std::uint32_t id = assembly.nameId(rows.text(name));
        TimerTotal& total =
            id < totals.size() ? totals[id] : totals.emplace_back(TimerTotal{std::string(rows.text(name))});
        total.calls += calls;
        total.inclusiveMs += *inclusive;
        total.exclusiveMs = exclusive ? total.exclusiveMs.value_or(0) + *exclusive : total.exclusiveMs;
        return true;
    };
    return readRows(rows, name, assembly, progress, addRow).and_then([&assembly] { return assembly.finish({}); });
}

} // namespace

Result<TraceFile> readTraceTable(std::string_view text, const std::string& path, const Progress& progress) {
    std::optional<CsvRows> rows =
        CsvRows::open(text, [](const CsvRows& each) { return isEventHeader(each) || isTotalsHeader(each); });
    if (rows) {
        return isEventHeader(*rows) ? EventTable(std::move(*rows), path).read(progress)
                                    : readTotals(std::move(*rows), progress);
    }
    if (CsvRows::open(text, [](const CsvRows& each) { return each.has("id") && each.has("name"); })) {
        return fail(say("It is a table of names, with no times. Open the timing events that were exported with it."));
    }
    const std::size_t first = text.find_first_not_of(" \t\r\n");
    const std::string_view line = text.substr(first, text.find_first_of("\r\n", first) - first);
    std::size_t shown = std::min<std::size_t>(line.size(), 60);
    while (shown < line.size() && (line[shown] & 0xC0) == 0x80) {
        ++shown;
    }
    return fail(
        say("It is not a trace. Line %1 begins \"%2\". Expected there: \"[\" or \"{\" for Chrome trace JSON, or a CSV "
            "header with Name, Count and Incl, or with TimerName, StartTime and EndTime, or one of Tracy's.",
            lineAt(text, first), line.substr(0, shown)));
}

} // namespace fl
