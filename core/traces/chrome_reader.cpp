#include "core/traces/chrome_reader.h"

#include "core/traces/chrome_events.h"
#include "core/traces/trace_text.h"

#include <simdjson.h>

namespace fl {
namespace {

namespace ondemand = simdjson::ondemand;

constexpr std::string_view jsonSpace = " \t\r\n";

std::string_view withoutTrailingSpace(std::string_view text) {
    while (!text.empty() && text.back() <= ' ' && text.back() >= 0) {
        text.remove_suffix(1);
    }
    return text;
}

/// One pass over a document. Faults of syntax are thrown, as simdjson_error.
class ChromeParse {
public:
    explicit ChromeParse(std::string& text) : text_(text) { text.reserve(text.size() + simdjson::SIMDJSON_PADDING); }

    /// Where it had got to.
    [[nodiscard]] std::size_t offset() const { return offset_; }

    Result<TraceFile> run(const Progress& progress) {
        if (const Result<> read = readEvents(progress.part(0, 0.75)); !read) {
            return tl::unexpected(read.error());
        }
        events_.finish();
        return assembly_.finish(progress.part(0.75, 1));
    }

private:
    /// A string without its quotes, or another scalar as it is written. Empty for null, an object or an array.
    static std::string_view scalarOf(ondemand::value value) {
        const std::string_view token = withoutTrailingSpace(value.raw_json_token());
        if (!token.starts_with('"')) {
            return token == "null" || token == "{" || token == "[" ? std::string_view() : token;
        }
        // A path from Windows may have been written with single backslashes.
        std::string_view text = token.substr(1, token.size() - 2);
        if (std::string_view unescaped;
            text.find('\\') != std::string_view::npos && value.get_string().get(unescaped) == simdjson::SUCCESS) {
            text = unescaped;
        }
        return text;
    }

    static void readRareMember(std::string_view key, ondemand::value value, ChromeEvent& event) {
        if (key == "id") {
            event.id = scalarOf(value);
        } else if (key == "tdur" && event.duration.empty()) {
            // Its time on a core, which is all that some writers give.
            event.duration = scalarOf(value);
        } else if (key == "bp") {
            event.bindsToEnclosing = scalarOf(value) == "e";
        } else if (key == "bind_id") {
            event.bindId = scalarOf(value);
        } else if (key == "flow_in" || key == "flow_out") {
            (key == "flow_in" ? event.flowsIn : event.flowsOut) = scalarOf(value) == "true";
        } else if (ondemand::object scoped; key == "id2" && value.get(scoped) == simdjson::SUCCESS) {
            for (ondemand::field field : scoped) {
                event.idIsLocal = field.key() == "local";
                event.id = scalarOf(field.value());
            }
        }
    }

    static ChromeEvent eventOf(ondemand::object object) {
        ChromeEvent event;
        for (ondemand::field field : object) {
            const char* start = field.key().raw();
            const std::string_view key(start, std::strchr(start, '"'));
            std::string_view* member = key == "ph"     ? &event.type
                                       : key == "ts"   ? &event.time
                                       : key == "name" ? &event.name
                                       : key == "pid"  ? &event.process
                                       : key == "tid"  ? &event.thread
                                       : key == "dur"  ? &event.duration
                                       : key == "cat"  ? &event.category
                                                       : nullptr;
            if (member != nullptr) {
                *member = scalarOf(field.value());
            } else if (ondemand::object arguments; key == "args" && field.value().get(arguments) == simdjson::SUCCESS) {
                const std::string_view json = arguments.raw_json();
                event.arguments = json.substr(0, json.rfind('}') + 1);
            } else {
                readRareMember(key, field.value(), event);
            }
        }
        return event;
    }

    Result<> readEvents(const Progress& progress) {
        offset_ = text_.find_first_not_of(jsonSpace);
        ondemand::document document = parser_.iterate(text_.data(), text_.size(), text_.capacity());
        ondemand::array array;
        if (text_[offset_] == '[') {
            array = document.get_array();
        } else if (const auto error = document["traceEvents"].get(array);
                   error == simdjson::NO_SUCH_FIELD || error == simdjson::INCORRECT_TYPE) {
            return fail(say("It is not a trace. The JSON object at %1 was expected to have an array \"traceEvents\". "
                            "If it is a scene or a model, its name must end in .flscene or .gltf.",
                            placeAt(text_, offset_)));
        } else if (error != simdjson::SUCCESS) {
            throw simdjson::simdjson_error(error);
        }
        std::size_t count = 0;
        std::size_t typed = 0;
        for (ondemand::value value : array) {
            offset_ = static_cast<std::size_t>(value.raw_json_token().data() - text_.data());
            const ChromeEvent event = text_[offset_] == '{' ? eventOf(value.get_object()) : ChromeEvent();
            events_.add(event);
            typed += event.type.empty() ? 0 : 1;
            if (++count % 1024 != 0) {
                continue;
            }
            if (Result<> within = assembly_.checkLimits(count); !within) {
                return within;
            }
            if (!progress.reached(widened(offset_) / widened(text_.size()))) {
                return cancelledReading();
            }
        }
        if (typed == 0) {
            return fail(
                say("It is not a trace, or is an empty one. Events such as {\"ph\": \"X\", \"ts\": 0, \"dur\": 1} "
                    "were expected at %1.",
                    placeAt(text_, offset_)));
        }
        // What follows a bare array would otherwise be lost without a word.
        if (const char* rest = nullptr; text_[text_.find_first_not_of(jsonSpace)] == '[' &&
                                        document.current_location().get(rest) == simdjson::SUCCESS) {
            offset_ = static_cast<std::size_t>(rest - text_.data());
            throw simdjson::simdjson_error(simdjson::TRAILING_CONTENT);
        }
        return assembly_.checkLimits(count);
    }

    std::string& text_;
    std::size_t offset_ = 0;
    ondemand::parser parser_;
    TraceAssembly assembly_;
    ChromeEvents events_{assembly_, [this] { return lineAt(text_, offset_); }};
};

/// How far a text that does not parse is sound.
struct SoundPart {
    std::size_t end = 0;   ///< Just past the last whole event; 0 if there is none.
    std::size_t depth = 0; ///< Of the array of events.
    std::size_t fault = 0; ///< A line break or the like inside a string, if there is one.
    bool isClosed = false; ///< The array's end was met.
};

/// The place of the quote that ends a string, or of the first sign that a string may not have.
std::size_t endOfString(std::string_view text, std::size_t at) {
    for (++at; at < text.size() && text[at] != '"' && static_cast<unsigned char>(text[at]) >= ' ';) {
        at += text[at] == '\\' ? 2 : 1;
    }
    return at;
}

SoundPart findSoundPart(std::string_view text) {
    SoundPart part;
    std::size_t depth = 0;
    std::string_view lastString;
    for (std::size_t at = 0; at < text.size() && !part.isClosed; ++at) {
        const char sign = text[at];
        if (sign == '"') {
            const std::size_t start = std::exchange(at, endOfString(text, at));
            lastString = text.substr(start + 1, at - start - 1);
            if (at < text.size() && text[at] != '"') {
                part.fault = at;
                break;
            }
        } else if (sign == '[' || sign == '{') {
            ++depth;
            const bool holdsEvents = sign == '[' && (depth == 1 || (depth == 2 && lastString == "traceEvents"));
            part.depth = holdsEvents ? depth : part.depth;
        } else if ((sign == ']' || sign == '}') && depth > 0) {
            part.isClosed = depth-- == part.depth;
            part.end = depth == part.depth && depth > 0 ? at + 1 : part.end;
        }
    }
    return part;
}

tl::unexpected<Error> notJson(std::string_view text, std::size_t offset) {
    return fail(
        say("It is not valid JSON, at or just after %1. Chrome trace JSON was expected.", placeAt(text, offset)));
}

/// A program that crashed, or that writes a comma after every event, leaves such a file.
Result<TraceFile> readSoundPart(std::string& text, std::size_t firstFault, const Progress& progress) {
    const SoundPart part = findSoundPart(text);
    const bool endsAtFault = text.find_first_not_of(jsonSpace, part.fault) == std::string::npos;
    if (part.end == 0 || (part.fault > 0 && !endsAtFault)) {
        return notJson(text, std::max(part.fault, firstFault));
    }
    const std::size_t lost = text.find_first_not_of(" \t\r\n,]}", part.end);
    std::optional<Message> warning;
    if (!part.isClosed && (lost != std::string::npos || part.depth == 2)) {
        warning = say("The file is cut short. It was read up to its last whole event, which ends at %1.",
                      placeAt(text, part.end));
    } else if (lost != std::string::npos && part.depth == 1) {
        warning = say("What follows the array of events, from %1, was not read.", placeAt(text, lost));
    }
    text.resize(part.end);
    text += part.depth == 1 ? "]" : "]}";
    ChromeParse parse(text);
    try {
        return parse.run(progress).map([&warning](TraceFile file) {
            if (warning) {
                file.warnings.push_back(*warning);
            }
            return file;
        });
    } catch (const simdjson::simdjson_error&) {
        return notJson(text, parse.offset());
    }
}

} // namespace

Result<TraceFile> readChromeTrace(std::string text, const Progress& progress) {
    std::size_t fault = 0;
    const char opening = text[text.find_first_not_of(jsonSpace)];
    if (withoutTrailingSpace(text).ends_with(opening == '[' ? ']' : '}')) {
        ChromeParse parse(text);
        try {
            return parse.run(progress);
        } catch (const simdjson::simdjson_error&) {
            fault = parse.offset();
        }
    }
    return readSoundPart(text, fault, progress);
}

} // namespace fl
