// A JSON value that knows where it is. A read that fails throws a ReadFailure, which the file's reader turns back into
// a Result: nothing is thrown out of io/.
#pragma once

#include "core/model/scene/properties.h"

#include <nlohmann/json_fwd.hpp>

#include <optional>

namespace fl {

struct ReadFailure : std::exception {
    explicit ReadFailure(Error cause) : error(std::move(cause)) {}
    Error error;
};

class JsonNode {
public:
    JsonNode(const nlohmann::json& value, std::string pointer, std::string label)
        : value_(&value), pointer_(std::move(pointer)), label_(std::move(label)) {}

    [[noreturn]] void refuse(Message message) const;
    template <class T>
    T orRefuse(Result<T> result) const {
        if (!result) {
            refuse(std::move(result.error().message));
        }
        return std::move(*result);
    }

    [[nodiscard]] bool isObject() const;
    [[nodiscard]] const nlohmann::json& json() const { return *value_; }
    /// The key that it is the value of.
    [[nodiscard]] const std::string& label() const { return label_; }
    [[nodiscard]] std::optional<JsonNode> find(const std::string& key) const;
    [[nodiscard]] JsonNode operator[](const std::string& key) const;
    [[nodiscard]] std::vector<JsonNode> members() const;
    [[nodiscard]] std::vector<JsonNode> items() const;
    /// Those of an array, or of an object, that may be left out.
    [[nodiscard]] std::vector<JsonNode> itemsOf(const std::string& key) const;
    [[nodiscard]] std::vector<JsonNode> membersOf(const std::string& key) const;
    /// A key that is not listed is most likely a misspelt one, so it is refused.
    void allowKeys(const std::vector<std::string>& keys) const;

    [[nodiscard]] bool boolean() const;
    /// Two numbers, and 0.
    [[nodiscard]] Vec3 pair() const;
    [[nodiscard]] std::string text() const;
    /// A string as it is, or a number or boolean as it was written.
    [[nodiscard]] std::string scalarText() const;
    /// Text that is not empty and has no '/', which separates an actor from its component.
    [[nodiscard]] std::string name() const;
    [[nodiscard]] double number(double min = -largestNumber, double max = largestNumber) const;
    [[nodiscard]] float real(double min = -largestNumber, double max = largestNumber) const;
    [[nodiscard]] std::uint32_t whole(std::uint32_t min = 0, std::uint32_t max = noIndex - 1) const;
    [[nodiscard]] Vec3 vector(double min = -largestNumber, double max = largestNumber) const;
    [[nodiscard]] Vec3 coordinates() const { return vector(-largestCoordinate, largestCoordinate); }
    /// The place of its text among `names`.
    [[nodiscard]] std::uint32_t choice(Message kind, const std::vector<std::string>& names) const;
    /// A value whose name is empty cannot be chosen.
    template <class Enum>
    [[nodiscard]] Enum choice(const Message& kind, const EnumNames<Enum>& names) const {
        std::vector<std::string> offered(names.begin(), names.end());
        std::erase(offered, "");
        return *names.keyOf(offered[choice(kind, offered)]);
    }

    /// Sets `target` to `read(value)` if the key is there.
    template <class T, class Read>
    void readIfPresent(const std::string& key, T& target, Read read) const {
        if (const std::optional<JsonNode> node = find(key)) {
            target = std::invoke(read, *node);
        }
    }

private:
    void requireObject() const;

    const nlohmann::json* value_;
    std::string pointer_;
    std::string label_;
};

} // namespace fl
