#include "core/analysis/wording/comparison_wording.h"
#include "core/base/text.h"
#include "core/findings/finding_wording.h"
#include "core/report/report.h"

namespace fl {
namespace {

/// Numbers are not quoted, since a minus sign would otherwise be guarded as the start of a formula.
struct Cell {
    Cell() = default;
    Cell(std::string_view words) : text(csvField(std::string(words))) {} // NOLINT(google-explicit-constructor)
    Cell(const std::string& words) : Cell(std::string_view(words)) {}    // NOLINT(google-explicit-constructor)
    Cell(const char* words) : Cell(std::string_view(words)) {}           // NOLINT(google-explicit-constructor)
    // NOLINTNEXTLINE(google-explicit-constructor)
    Cell(double number) : text(decimal(number, number == std::floor(number) ? 0 : 6)) {}

    std::string text;
};

void addRow(std::string& csv, std::initializer_list<Cell> cells) {
    for (const Cell& cell : cells) {
        csv += (&cell == cells.begin() ? "" : ",") + cell.text;
    }
    csv += "\r\n";
}

template <class Items, class Word>
std::string joined(const Items& items, const char* between, const Word& word) {
    std::string text;
    for (const auto& item : items) {
        text += (text.empty() ? "" : between) + std::invoke(word, item);
    }
    return text;
}

} // namespace

std::string csvOf(const Findings& findings, const ReportOptions& options) {
    std::string csv = "rank,kind,summary,counts,times,ms_per_frame,frame,object_count,objects,fix,warning,estimated_ms_"
                      "per_frame,minor,proof,in_unreal\r\n";
    const auto word = [&options](const Message& message) { return options.word(message); };
    double rank = 0;
    for (const Finding& finding : findings.list) {
        addRow(csv, {++rank, infoOf(finding.kind).key, options.word(finding.summary), joined(finding.counts, " ", word),
                     joined(finding.times, " ", word), finding.ms,
                     finding.frame != noIndex ? Cell(widened(finding.frame)) : Cell(), widened(finding.objectCount),
                     joined(finding.objects, "; ", &FoundObject::name),
                     finding.offeredFix() != nullptr ? options.word(finding.offeredFix()->words) : std::string(),
                     joined(options.warnings, " ", word), finding.estimatedMs, finding.isMinor ? "true" : "false",
                     joined(fixWordsOf(finding), " ", word), options.word(finding.inUnreal())});
    }
    return csv;
}

std::string csvOf(const Comparison& comparison, const ReportOptions& options) {
    std::string csv =
        "kind,name,unit,before,after,difference,margin,before_q1,before_q3,after_q1,after_q3,conclusion\r\n";
    for (const TimeComparison& time : comparison.times) {
        addRow(csv, {nameOf(time.key.group), time.key.name, "ms", time.before.median, time.after.median,
                     time.difference().value, time.margin ? Cell(*time.margin) : Cell(), time.before.lower,
                     time.before.upper, time.after.lower, time.after.upper, options.word(conclusionOf(time))});
    }
    const bool areSums = comparison.runs[0].frames.count() == comparison.runs[1].frames.count();
    for (const Counter counter : allOf<Counter>) {
        const double before = comparableCount(comparison, 0, counter);
        const double after = comparableCount(comparison, 1, counter);
        addRow(csv, {"counter",
                     counterNames[counter],
                     areSums ? "sum" : "per frame",
                     before,
                     after,
                     after - before,
                     {},
                     {},
                     {},
                     {},
                     {},
                     comparison.varies[counter] ? options.word(say("depends on timing")) : std::string()});
    }
    if (const std::optional<DeviceEstimate>& estimate = comparison.estimate) {
        for (const DeviceThread thread : allOf<DeviceThread>) {
            addRow(csv, {"estimate",
                         deviceThreadNames[thread],
                         "ms",
                         estimate->ms(0, thread),
                         estimate->ms(1, thread),
                         estimate->difference(thread),
                         {},
                         {},
                         {},
                         {},
                         {},
                         options.word(say("estimated for %1", estimate->costs))});
        }
    }
    if (comparison.appearance.frames > 0) {
        addRow(csv,
               {"picture", "pixels_changed", "share", {}, {}, comparison.appearance.pixels, {}, {}, {}, {}, {}, {}});
    }
    for (const auto* entry : comparison.changedPrimitives()) {
        addRow(csv, {"verdict",
                     entry->second.name,
                     "frames",
                     {},
                     {},
                     widened(entry->second.frames()),
                     {},
                     {},
                     {},
                     {},
                     {},
                     options.word(wordsFor(entry->second.runs.front()))});
    }
    for (const auto* notes : {&options.warnings, &comparison.notes}) {
        for (const Message& note : *notes) {
            addRow(csv, {"note", {}, {}, {}, {}, {}, {}, {}, {}, {}, {}, options.word(note)});
        }
    }
    return csv;
}

std::string csvOf(const TraceComparison& comparison, const ReportOptions& options) {
    std::string csv = "kind,name,before_ms,after_ms,difference_ms,margin_ms,before_calls,after_calls,conclusion\r\n";
    const auto add = [&](const char* kind, const TimerComparison& timer) {
        addRow(csv, {kind, timer.name, timer.ms[0], timer.ms[1], timer.difference(),
                     timer.margin ? Cell(*timer.margin) : Cell(), timer.calls[0], timer.calls[1],
                     options.word(timer.explainedConclusion())});
    };
    add("frame", comparison.frame);
    for (const TimerComparison& timer : comparison.timers) {
        add(timer.isWait ? "wait" : "work", timer);
    }
    for (const Message& note : options.warnings) {
        addRow(csv, {"note", {}, {}, {}, {}, {}, {}, {}, options.word(note)});
    }
    return csv;
}

std::string csvOf(const Sweep& sweep, const ReportOptions& /*options*/) {
    std::string csv = "variable,value,kind,name,unit,result,q1,q3\r\n";
    for (const Sweep::Point& point : sweep.points) {
        for (const auto& [key, ms] : point.times) {
            addRow(csv, {sweep.name(), point.value, nameOf(key.group), key.name, "ms", ms.median, ms.lower, ms.upper});
        }
        for (const Counter counter : allOf<Counter>) {
            addRow(csv, {sweep.name(),
                         point.value,
                         "counter",
                         counterNames[counter],
                         "sum",
                         widened(point.counters[counter]),
                         {},
                         {}});
        }
    }
    return csv;
}

std::string csvOf(const ChangeList& changes) {
    constexpr EnumNames<ChangeKind> kinds{{ChangeKind::CVar, "cvar"},
                                          {ChangeKind::Asset, "asset"},
                                          {ChangeKind::Add, "add"},
                                          {ChangeKind::Set, "set"},
                                          {ChangeKind::Remove, "remove"}};
    const auto valueCell = [](const std::string& text) {
        const std::optional<double> number = parseNumber(text);
        return number && *number < 0 ? Cell(*number) : Cell(text);
    };
    std::string csv = "change,actor,component,property,before,after,in_script,location\r\n";
    for (const Change& change : changes.changes) {
        addRow(csv, {kinds[change.kind], change.actor, change.component, change.property, valueCell(change.before),
                     valueCell(change.after), change.step.is_null() ? "false" : "true", change.place});
    }
    return csv;
}

} // namespace fl
