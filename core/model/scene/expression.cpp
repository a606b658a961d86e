#include "core/model/scene/expression.h"

#include "core/base/text.h"
#include "core/base/trig.h"

#include <algorithm>

namespace fl {
namespace {

std::optional<double> constantNamed(std::string_view word) {
    if (word == "true") {
        return 1;
    }
    if (word == "false") {
        return 0;
    }
    return parseNumber(word);
}

} // namespace

/// Precedence climbing. Every operand, sign and bracket counts as a term, which bounds both recursion and the stack.
class Expression::Parser {
public:
    Parser(std::string_view text, std::span<const VariableDesc> variables, ExpressionUse use)
        : text_(text), rest_(text), variables_(variables), use_(use) {}

    Result<std::vector<Step>> parseAll() {
        return parse(0).and_then([this]() -> Result<std::vector<Step>> {
            if (!trimmed(rest_).empty()) {
                return unexpected();
            }
            return std::move(steps_);
        });
    }

private:
    struct Infix {
        std::string_view token;
        Op op;
        int precedence;
    };
    static constexpr std::array<Infix, 12> infixes{{{"||", Op::Or, 1},
                                                    {"&&", Op::And, 2},
                                                    {"==", Op::Equal, 3},
                                                    {"!=", Op::NotEqual, 3},
                                                    {"<=", Op::LessOrEqual, 4},
                                                    {">=", Op::GreaterOrEqual, 4},
                                                    {"<", Op::Less, 4},
                                                    {">", Op::Greater, 4},
                                                    {"+", Op::Add, 5},
                                                    {"-", Op::Subtract, 5},
                                                    {"*", Op::Multiply, 6},
                                                    {"/", Op::Divide, 6}}};

    bool take(std::string_view token) {
        rest_ = trimmed(rest_);
        const bool found = rest_.starts_with(token);
        rest_.remove_prefix(found ? token.size() : 0);
        return found;
    }

    [[nodiscard]] tl::unexpected<Error> unexpected() const {
        if (trimmed(rest_).empty()) {
            return fail(say("The expression \"%1\" ends too early.", text_));
        }
        return fail(say("The expression \"%1\" cannot be read from \"%2\" on.", text_, trimmed(rest_)));
    }

    Result<> parse(int abovePrecedence) {
        Result<> result = parseOperand();
        while (result) {
            const auto* infix = std::ranges::find_if(
                infixes, [&](const Infix& each) { return each.precedence > abovePrecedence && take(each.token); });
            if (infix == infixes.end()) {
                break;
            }
            result = parse(infix->precedence);
            steps_.push_back({infix->op});
        }
        return result;
    }

    Result<> parseOperand() {
        if (++terms_ > maxTerms) {
            return fail(say("An expression may have at most %1 terms.", maxTerms));
        }
        for (const auto& [token, op] : {std::pair{"-", Op::Negate}, std::pair{"!", Op::Not}}) {
            if (take(token)) {
                Result<> result = parseOperand();
                steps_.push_back({op});
                return result;
            }
        }
        if (take("(")) {
            return parse(0).and_then([this]() -> Result<> { return take(")") ? Result<>() : unexpected(); });
        }
        const std::string_view word = rest_.substr(0, rest_.find_first_of(expressionSeparators));
        if (word.empty()) {
            return unexpected();
        }
        rest_.remove_prefix(word.size());
        if ((word == "abs" || word == "sin") && trimmed(rest_).starts_with('(')) {
            Result<> result = parseOperand();
            steps_.push_back({word == "abs" ? Op::Absolute : Op::Sine});
            return result;
        }
        if (const std::optional<double> number = constantNamed(word)) {
            steps_.push_back({Op::Constant, static_cast<float>(std::min(*number, largestNumber))});
        } else if (const std::uint32_t variable = indexOfName(variables_, word); variable != noIndex) {
            steps_.push_back({Op::Variable, 0, variable});
        } else if (word == StateTimes::inStateName || word == StateTimes::remainingName) {
            if (use_ != ExpressionUse::Rule) {
                return fail(say("Only the rule of a transition can read %1.", word));
            }
            steps_.push_back({word == StateTimes::inStateName ? Op::TimeInState : Op::TimeRemaining});
        } else {
            // In the order of a saved file, so that the nearest is the same one when that is opened again.
            std::vector<std::string> known = namesOf(variables_);
            std::ranges::sort(known);
            if (use_ == ExpressionUse::Rule) {
                known.insert(known.end(),
                             {std::string(StateTimes::inStateName), std::string(StateTimes::remainingName)});
            }
            return fail(unknownName(say("variable"), word, known));
        }
        return {};
    }

    std::string_view text_;
    std::string_view rest_;
    std::span<const VariableDesc> variables_;
    ExpressionUse use_;
    std::vector<Step> steps_;
    std::size_t terms_ = 0;
};

Result<Expression> Expression::compile(std::string_view text, std::span<const VariableDesc> variables,
                                       ExpressionUse use) {
    return Parser(text, variables, use).parseAll().map([](std::vector<Step> steps) {
        Expression expression;
        expression.steps_ = std::move(steps);
        return expression;
    });
}

float Expression::combine(Op op, float a, float b) {
    const auto truth = [](bool holds) { return holds ? 1.0F : 0.0F; };
    switch (op) {
    case Op::Or: return truth(a != 0 || b != 0);
    case Op::And: return truth(a != 0 && b != 0);
    case Op::Equal: return truth(a == b);
    case Op::NotEqual: return truth(a != b);
    case Op::LessOrEqual: return truth(a <= b);
    case Op::GreaterOrEqual: return truth(a >= b);
    case Op::Less: return truth(a < b);
    case Op::Greater: return truth(a > b);
    case Op::Add: return a + b;
    case Op::Subtract: return a - b;
    case Op::Multiply: return a * b;
    case Op::Constant:
    case Op::Variable:
    case Op::TimeInState:
    case Op::TimeRemaining:
    case Op::Negate:
    case Op::Not:
    case Op::Absolute:
    case Op::Sine:
    case Op::Divide: return b != 0 ? a / b : 0;
    }
    unreachable();
}

float Expression::evaluate(std::span<const float> variables, StateTimes times) const {
    constexpr auto limit = static_cast<float>(largestNumber);
    std::array<float, maxTerms> stack; // Each is pushed before it is read.
    std::size_t size = 0;
    for (const Step& step : steps_) {
        switch (step.op) {
        case Op::Constant: stack[size++] = step.constant; break;
        case Op::Variable: stack[size++] = variables[step.variable]; break;
        case Op::TimeInState: stack[size++] = times.inState; break;
        case Op::TimeRemaining: stack[size++] = times.remaining; break;
        case Op::Negate: stack[size - 1] = -stack[size - 1]; break;
        case Op::Not: stack[size - 1] = stack[size - 1] == 0 ? 1 : 0; break;
        case Op::Absolute: stack[size - 1] = std::abs(stack[size - 1]); break;
        case Op::Sine: stack[size - 1] = static_cast<float>(sine(stack[size - 1])); break;
        default: --size; stack[size - 1] = std::clamp(combine(step.op, stack[size - 1], stack[size]), -limit, limit);
        }
    }
    return stack[0];
}

std::optional<PinCopy> Expression::asCopy() const {
    const Step& first = steps_.front();
    const std::optional<Op> then = steps_.size() == 2 ? std::optional(steps_.back().op) : std::nullopt;
    if (first.op == Op::Constant) {
        return steps_.size() == 1 || then == Op::Negate ? std::optional(PinCopy{evaluate({})}) : std::nullopt;
    }
    if (first.op == Op::Variable && (steps_.size() == 1 || then == Op::Not)) {
        return PinCopy{0, first.variable, then.has_value()};
    }
    return std::nullopt;
}

std::vector<std::uint32_t> Expression::variablesRead() const {
    std::vector<std::uint32_t> read;
    for (const Step& step : steps_) {
        if (step.op == Op::Variable && std::ranges::count(read, step.variable) == 0) {
            read.push_back(step.variable);
        }
    }
    return read;
}

bool Expression::readsTimeInState() const {
    return std::ranges::count(steps_, Op::TimeInState, &Step::op) > 0;
}

bool Expression::readsTimeRemaining() const {
    return std::ranges::count(steps_, Op::TimeRemaining, &Step::op) > 0;
}

Result<Assignment> Assignment::compile(std::string_view line, std::span<const VariableDesc> variables) {
    const std::size_t equals = line.find('=');
    if (equals == std::string_view::npos) {
        return fail(say("The line \"%1\" is not of the form \"variable = expression\".", line));
    }
    const std::string_view name = trimmed(line.substr(0, equals));
    const std::uint32_t variable = indexOfName(variables, name);
    if (variable == noIndex) {
        return fail(unknownName(say("variable"), name, namesOf(variables)));
    }
    return Expression::compile(trimmed(line.substr(equals + 1)), variables).map([variable](Expression value) {
        return Assignment{variable, std::move(value)};
    });
}

} // namespace fl
