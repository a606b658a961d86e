#include "core/io/json/json_node.h"

#include "core/base/text.h"

#include <nlohmann/json.hpp>

#include <cmath>

namespace fl {

void JsonNode::refuse(Message message) const {
    throw ReadFailure({std::move(message), pointer_});
}

bool JsonNode::isObject() const {
    return value_->is_object();
}

void JsonNode::requireObject() const {
    if (!isObject()) {
        refuse(say("An object in { } is expected for \"%1\".", label_));
    }
}

std::optional<JsonNode> JsonNode::find(const std::string& key) const {
    requireObject();
    const auto found = value_->find(key);
    return found != value_->end() ? std::optional(JsonNode(*found, pointer_ + '/' + key, key)) : std::nullopt;
}

JsonNode JsonNode::operator[](const std::string& key) const {
    std::optional<JsonNode> found = find(key);
    if (!found) {
        refuse(say("The key \"%1\" is missing.", key));
    }
    return std::move(*found);
}

std::vector<JsonNode> JsonNode::members() const {
    requireObject();
    std::vector<JsonNode> nodes;
    for (auto member = value_->begin(); member != value_->end(); ++member) {
        nodes.emplace_back(*member, pointer_ + '/' + member.key(), member.key());
    }
    return nodes;
}

std::vector<JsonNode> JsonNode::items() const {
    if (!value_->is_array()) {
        refuse(say("A list in [ ] is expected for \"%1\".", label_));
    }
    std::vector<JsonNode> nodes;
    for (const nlohmann::json& item : *value_) {
        nodes.emplace_back(item, pointer_ + '/' + std::to_string(nodes.size()), label_);
    }
    return nodes;
}

std::vector<JsonNode> JsonNode::itemsOf(const std::string& key) const {
    const std::optional<JsonNode> node = find(key);
    return node ? node->items() : std::vector<JsonNode>();
}

std::vector<JsonNode> JsonNode::membersOf(const std::string& key) const {
    const std::optional<JsonNode> node = find(key);
    return node ? node->members() : std::vector<JsonNode>();
}

void JsonNode::allowKeys(const std::vector<std::string>& keys) const {
    for (const JsonNode& member : members()) {
        if (std::ranges::count(keys, member.label_) == 0) {
            member.refuse(unknownName(say("key"), member.label_, keys));
        }
    }
}

Vec3 JsonNode::pair() const {
    const std::vector<JsonNode> numbers = items();
    if (numbers.size() != 2) {
        refuse(say("Two numbers are expected here, not %1.", numbers.size()));
    }
    return {numbers[0].real(), numbers[1].real(), 0};
}

bool JsonNode::boolean() const {
    if (!value_->is_boolean()) {
        refuse(say("true or false is expected for \"%1\".", label_));
    }
    return value_->get<bool>();
}

std::string JsonNode::text() const {
    if (!value_->is_string()) {
        refuse(say("Text in quotes is expected for \"%1\".", label_));
    }
    return value_->get<std::string>();
}

std::string JsonNode::scalarText() const {
    return value_->is_number() || value_->is_boolean() ? value_->dump() : text();
}

std::string JsonNode::name() const {
    std::string result = text();
    if (trimmed(result).empty() || result.find('/') != std::string::npos) {
        refuse(say("A name cannot be empty or have a \"/\" in it, as \"%1\" does.", result));
    }
    return result;
}

double JsonNode::number(double min, double max) const {
    if (!value_->is_number()) {
        refuse(say("A number is expected for \"%1\".", label_));
    }
    const auto result = value_->get<double>();
    if (result < min || result > max) {
        refuse(say("%1 must be from %2 to %3, not %4.", label_, min, max, result));
    }
    return result;
}

float JsonNode::real(double min, double max) const {
    return static_cast<float>(number(min, max));
}

std::uint32_t JsonNode::whole(std::uint32_t min, std::uint32_t max) const {
    const double result = number(min, max);
    if (result != std::floor(result)) {
        refuse(say("%1 must be a whole number, not %2.", label_, result));
    }
    return static_cast<std::uint32_t>(result);
}

Vec3 JsonNode::vector(double min, double max) const {
    if (!value_->is_array() || value_->size() != 3) {
        refuse(say("Three numbers in [ ] are expected for \"%1\".", label_));
    }
    const std::vector<JsonNode> parts = items();
    return {parts[0].real(min, max), parts[1].real(min, max), parts[2].real(min, max)};
}

std::uint32_t JsonNode::choice(Message kind, const std::vector<std::string>& names) const {
    const auto found = std::ranges::find(names, text());
    if (found == names.end()) {
        refuse(unknownName(std::move(kind), text(), names));
    }
    return static_cast<std::uint32_t>(found - names.begin());
}

} // namespace fl
