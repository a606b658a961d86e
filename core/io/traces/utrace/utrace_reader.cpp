#include "core/io/traces/utrace/utrace_reader.h"

#include "core/base/files/text_file.h"
#include "core/base/parallel.h"
#include "core/base/text.h"
#include "core/io/traces/trace_text.h"
#include "core/io/traces/utrace/packets.h"
#include "core/io/traces/utrace/trace_making.h"

#include <fstream>

namespace fl {
namespace {

using utrace::numberOf;
using utrace::Packet;

constexpr std::uint32_t declarationStream = 0;
constexpr std::uint32_t importantStream = 1;
constexpr std::uint32_t syncStream = 0x3FFF;

/// The file is read in pieces of this size, so it is never all in memory.
constexpr std::size_t fileSlabBytes = std::size_t{4} << 20;
/// With its share of the summaries and the frames' figures.
constexpr std::size_t bytesOfAScope = 20;

} // namespace

class UtraceReader::Reading {
public:
    Reading(std::string path, std::optional<std::size_t> budget, utrace::Keep keep)
        : path_(std::move(path)), budget_(budget), keep_(keep) {}

    Result<> readMore(const Progress& progress) {
        std::error_code error;
        const std::uintmax_t size = std::filesystem::file_size(pathFromUtf8(path_), error);
        std::ifstream file(pathFromUtf8(path_), std::ios::binary);
        if (error || !file) {
            // It gives the usual words for a file that is missing, or is a folder.
            return readFileBytes(pathFromUtf8(path_), 0).map([](const std::string&) {});
        }
        if (!budget_ && size > TraceLimits::utraceBytes) {
            return fail(say("It is larger than the limit of %1 GiB. With --follow, the window keeps its last frames.",
                            TraceLimits::utraceBytes >> 30));
        }
        file.seekg(static_cast<std::streamoff>(bytesRead_));
        while (bytesRead_ < size && file && !stop_) {
            const std::size_t kept = unread_.size();
            unread_.resize(kept + std::min<std::uintmax_t>(fileSlabBytes, size - bytesRead_));
            file.read(unread_.data() + kept, static_cast<std::streamsize>(unread_.size() - kept));
            unread_.resize(kept + static_cast<std::size_t>(file.gcount()));
            bytesRead_ += unread_.size() - kept;
            if (Result<> read = readSlab().and_then([this] { return keepWithinLimits(); }); !read) {
                return read;
            }
            if (!progress.reached(widened(bytesRead_) / widened(size))) {
                return cancelledReading();
            }
        }
        return {};
    }

    [[nodiscard]] Result<TraceFile> trace(bool isGrowing) const {
        if (!isGrowing && !session_.clock.isKnown()) {
            return fail(
                stop_.value_or(say("It is an Unreal trace that ends before its first event, at byte %1.", bytesRead_)));
        }
        return utrace::makeTrace(session_, streams_, start_).map([&](TraceFile file) {
            std::ranges::move(warnings(isGrowing), std::back_inserter(file.warnings));
            if (file.trace.end == PackedSpan::latest) {
                file.warnings.push_back(say("It has times past the limit of 78 hours, which were all taken as that."));
            }
            if (isGrowing) {
                std::erase_if(file.oddities, [](const Oddity& oddity) { return oddity.kind == "never_ended"; });
            }
            return file;
        });
    }

private:
    Result<> readSlab() {
        if (!hasHeader_) {
            const Result<std::size_t> size = utrace::readHeader(unread_);
            if (!size || *size == 0) {
                return size.map([](std::size_t) {});
            }
            hasHeader_ = true;
            unread_.erase(0, *size);
        }
        std::map<std::uint32_t, std::vector<Packet>> packets;
        const std::size_t taken = splitPackets(packets);
        appendPackets(packets[declarationStream], declarations_);
        appendPackets(packets[importantStream], important_);
        for (const std::uint32_t stream : {declarationStream, importantStream, syncStream}) {
            packets.erase(stream);
        }
        readRecords(declarations_, [this](std::size_t, std::string_view body) {
            session_.damagedEvents += types_.declare(body) ? 0 : 1;
            return true;
        });
        readRecords(important_, [this](std::size_t type, std::string_view body) { return readImportant(type, body); });
        const bool knewClock = session_.clock.isKnown();
        readThreads(packets);
        // The clock is in one thread's stream, and the others have waited for it.
        if (!knewClock && session_.clock.isKnown()) {
            readThreads({});
        }
        unread_.erase(0, taken);
        return {};
    }

    /// Gives the bytes that were whole packets.
    std::size_t splitPackets(std::map<std::uint32_t, std::vector<Packet>>& packets) {
        constexpr std::size_t headBytes = 4;
        constexpr std::uint64_t packedBit = 0x8000;
        constexpr std::uint64_t debugBit = 0x4000;
        std::string_view rest = unread_;
        while (rest.size() >= headBytes) {
            const std::size_t size = numberOf(rest.substr(0, 2));
            const std::uint64_t tag = numberOf(rest.substr(2, 2));
            if (size < headBytes || (tag & debugBit) != 0) {
                stop_ =
                    say("The packet at byte %1 is damaged, or in a debug form that FrameLens does not read. Nothing "
                        "after it was read.",
                        bytesRead_ - rest.size());
            }
            if (stop_ || rest.size() < size) {
                break;
            }
            packets[tag & syncStream].push_back({rest.substr(headBytes, size - headBytes), (tag & packedBit) != 0});
            rest.remove_prefix(size);
        }
        return unread_.size() - rest.size();
    }

    void appendPackets(std::span<const Packet> packets, std::string& stream) {
        std::string buffer;
        for (const Packet& packet : packets) {
            const std::optional<std::string_view> bytes = packet.unpack(buffer);
            if (!bytes || stream.size() > TraceLimits::bytes) {
                stop_ =
                    say("A packet of names before byte %1 is damaged. Nothing after that byte was read.", bytesRead_);
                return;
            }
            stream += *bytes;
        }
    }

    /// A record is a type, a size and a body. It stays in the stream until `use` takes it.
    static void readRecords(std::string& stream, const std::function<bool(std::size_t, std::string_view)>& use) {
        constexpr std::size_t headBytes = 4;
        std::string_view rest = stream;
        while (rest.size() >= headBytes) {
            const std::size_t size = numberOf(rest.substr(2, 2));
            if (rest.size() < headBytes + size || !use(numberOf(rest.substr(0, 2)), rest.substr(headBytes, size))) {
                break;
            }
            rest.remove_prefix(headBytes + size);
        }
        stream.erase(0, stream.size() - rest.size());
    }

    bool readImportant(std::size_t typeId, std::string_view body) {
        constexpr std::size_t pieceHeadBytes = 4;
        const utrace::EventType* type = types_.find(typeId);
        if (type == nullptr) {
            return false;
        }
        if (body.size() < type->fixedBytes) {
            ++session_.damagedEvents;
            return true;
        }
        utrace::TracedEvent event;
        event.reset(*type, body.substr(0, type->fixedBytes));
        body.remove_prefix(type->fixedBytes);
        while (body.size() >= pieceHeadBytes && body.front() == 1) {
            const std::uint64_t header = numberOf(body.substr(1, pieceHeadBytes - 1));
            const std::string_view piece = body.substr(pieceHeadBytes, utrace::TracedEvent::sizeOfPiece(header));
            event.addPiece(header, piece);
            body.remove_prefix(pieceHeadBytes + piece.size());
        }
        session_.add(event, importantStream);
        return true;
    }

    void readThreads(const std::map<std::uint32_t, std::vector<Packet>>& packets) {
        for (const auto& [id, own] : packets) {
            streams_.try_emplace(id, types_, session_.clock, keep_);
        }
        std::vector<std::pair<utrace::ThreadStream*, std::span<const Packet>>> work;
        for (auto& [id, stream] : streams_) {
            if (const auto own = packets.find(id); own != packets.end()) {
                work.emplace_back(&stream, own->second);
            } else if (stream.hasUnreadBytes()) {
                work.emplace_back(&stream, std::span<const Packet>());
            }
        }
        std::ranges::sort(work, std::greater(), [](const auto& each) { return each.second.size(); });
        forEachOnAllCores(work.size(), [&work](std::size_t place) {
            const auto& [stream, own] = work[place];
            std::string buffer;
            for (const Packet& packet : own) {
                if (const std::optional<std::string_view> bytes = packet.unpack(buffer)) {
                    stream->add(*bytes);
                } else {
                    stream->read();
                    stream->giveUp();
                }
            }
            stream->read();
        });
        for (auto& [id, stream] : streams_) {
            for (const utrace::TracedEvent& event : stream.takeEvents()) {
                session_.add(event, id);
            }
        }
    }

    Result<> keepWithinLimits() {
        std::size_t scopes = 0;
        std::size_t otherBytes = session_.memory();
        Nanoseconds end = start_;
        for (const auto& [id, stream] : streams_) {
            scopes += stream.scopes().nester.size();
            otherBytes += stream.scopes().ownBytes + stream.scopes().nester.heldBytes();
            end = std::max(end, stream.scopes().nester.latest());
        }
        if (!session_.frameBegins.empty()) {
            end = std::max(end, session_.frameBegins.back().time);
        }
        if (budget_) {
            const double overflow = std::max(widened(scopes * bytesOfAScope + otherBytes) / widened(*budget_),
                                             widened(session_.frameBegins.size()) / widened(TraceLimits::frames));
            // With room to spare, so that it is not done again at once.
            constexpr double keptOfBudget = 0.8;
            if (overflow > 1) {
                dropBefore(end - std::llround(widened(end - start_) * keptOfBudget / overflow));
                return {};
            }
        }
        if (scopes > TraceLimits::utraceScopes || otherBytes > TraceLimits::utraceOtherBytes ||
            session_.frameBegins.size() > TraceLimits::frames) {
            return fail(say("It passes the limit of %1 scopes, of %2 frames, or of %3 GiB for its other events. With "
                            "--follow, the window keeps its last frames.",
                            TraceLimits::utraceScopes, TraceLimits::frames, TraceLimits::utraceOtherBytes >> 30));
        }
        if (streams_.size() > TraceLimits::threads) {
            return fail(say("It has more than the limit of %1 threads.", TraceLimits::threads));
        }
        if (session_.counters.size() > TraceLimits::counters) {
            return fail(say("It has more than the limit of %1 counters.", TraceLimits::counters));
        }
        return {};
    }

    void dropBefore(Nanoseconds time) {
        start_ = time;
        session_.dropBefore(time);
        for (auto& [id, stream] : streams_) {
            stream.scopes().dropBefore(time);
        }
    }

    [[nodiscard]] std::vector<Message> warnings(bool isGrowing) const {
        std::vector<Message> all;
        std::size_t damaged = 0;
        std::size_t unfinished = important_.empty() && declarations_.empty() ? 0 : 1;
        for (const auto& [id, stream] : streams_) {
            damaged += stream.isDamaged() ? 1 : 0;
            unfinished += stream.hasUnreadBytes() ? 1 : 0;
        }
        if (stop_) {
            all.push_back(*stop_);
        } else if (!isGrowing && !unread_.empty()) {
            all.push_back(say("The file is cut short. It was read up to its last whole packet, which ends at byte %1.",
                              bytesRead_ - unread_.size()));
        } else if (!isGrowing && unfinished > 0) {
            all.push_back(
                say("The file is cut short, or lacks the declaration of an event. Streams that were not read to "
                    "their end: %1.",
                    unfinished));
        }
        if (damaged > 0) {
            all.push_back(say("Threads that are damaged, and were read only up to there: %1.", damaged));
        }
        if (start_ > 0) {
            all.push_back(
                say("The first %1 frames were dropped, to stay within the history budget. Frames are counted from "
                    "the first that is kept.",
                    session_.droppedFrames));
        }
        return all;
    }

    std::string path_;
    std::optional<std::size_t> budget_;
    utrace::Keep keep_;
    std::size_t bytesRead_ = 0;
    std::string unread_; ///< The start of a packet.
    bool hasHeader_ = false;
    std::optional<Message> stop_; ///< Why nothing more can be read.
    std::string declarations_;
    std::string important_;
    utrace::EventTypes types_;
    utrace::Session session_;
    utrace::ThreadStreams streams_;
    Nanoseconds start_ = 0; ///< Of what is kept.
};

UtraceReader::UtraceReader(std::string path, std::optional<std::size_t> budget, utrace::Keep keep)
    : reading_(std::make_unique<Reading>(std::move(path), budget, keep)) {}

UtraceReader::~UtraceReader() = default;

Result<> UtraceReader::readMore(const Progress& progress) {
    return reading_->readMore(progress);
}

Result<TraceFile> UtraceReader::trace(bool isGrowing) const {
    return reading_->trace(isGrowing);
}

bool isUtrace(const std::string& path) {
    std::string start(utrace::signature.size(), '\0');
    // Reading a pipe would take its bytes from the reader that follows.
    if (std::error_code ignored; std::filesystem::is_regular_file(pathFromUtf8(path), ignored)) {
        std::ifstream(pathFromUtf8(path), std::ios::binary).read(start.data(), std::ssize(start));
    }
    return start == utrace::signature || start == utrace::oldSignature || lowered(path).ends_with(".utrace");
}

Result<TraceFile> readUtrace(const std::string& path, const Progress& progress) {
    constexpr double shareOfReading = 0.85;
    UtraceReader reader(path);
    return reader.readMore(progress.part(0, shareOfReading)).and_then([&reader] { return reader.trace(false); });
}

} // namespace fl
