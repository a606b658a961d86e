// The expressions of pins and transition rules: numbers, variables, + - * /, comparisons, ! && ||, abs, sin and
// brackets. True is 1 and false is 0. Dividing by 0 gives 0, and results are held within the limit on a scene's
// numbers.
#pragma once

#include "core/model/scene/graph_desc.h"

#include <optional>

namespace fl {

/// All that the fast path can do: read a constant or a variable, or negate a variable as a bool.
struct PinCopy {
    float constant = 0;
    std::uint32_t variable = noIndex;
    bool negates = false;

    [[nodiscard]] float read(std::span<const float> variables) const {
        if (variable == noIndex) {
            return constant;
        }
        if (!negates) {
            return variables[variable];
        }
        return variables[variable] == 0 ? 1.0F : 0.0F;
    }
};

/// What a transition's rule can read of the state that it leaves, in seconds. A variable of the same name hides one.
struct StateTimes {
    static constexpr std::string_view inStateName = "timeInState";
    static constexpr std::string_view remainingName = "timeRemaining";

    float inState = 0;
    float remaining = 0; ///< Of its leading clip.
};

/// What ends a word of an expression.
inline constexpr std::string_view expressionSeparators = " \t\r\n()+-*/<>=!&|";

enum class ExpressionUse : std::uint8_t { Number, Rule };

class Expression {
public:
    explicit Expression(float constant = 0) : steps_{{Op::Constant, constant}} {}
    [[nodiscard]] static Result<Expression> compile(std::string_view text, std::span<const VariableDesc> variables,
                                                    ExpressionUse use = ExpressionUse::Number);

    [[nodiscard]] float evaluate(std::span<const float> variables, StateTimes times = {}) const;
    /// Nothing if it needs the interpreter.
    [[nodiscard]] std::optional<PinCopy> asCopy() const;
    /// Each once, in order of first use.
    [[nodiscard]] std::vector<std::uint32_t> variablesRead() const;
    [[nodiscard]] bool readsTimeInState() const;
    [[nodiscard]] bool readsTimeRemaining() const;

private:
    class Parser;
    enum class Op : std::uint8_t {
        Constant,
        Variable,
        TimeInState,
        TimeRemaining,
        Negate,
        Not,
        Absolute,
        Sine,
        Or,
        And,
        Equal,
        NotEqual,
        LessOrEqual,
        GreaterOrEqual,
        Less,
        Greater,
        Add,
        Subtract,
        Multiply,
        Divide,
    };
    struct Step {
        Op op = Op::Constant;
        float constant = 0;
        std::uint32_t variable = 0;
    };
    static constexpr std::size_t maxTerms = 64;

    static float combine(Op op, float a, float b);

    std::vector<Step> steps_; ///< In postfix order.
};

/// A line of a graph's script.
struct Assignment {
    std::uint32_t variable = 0;
    Expression value;

    [[nodiscard]] static Result<Assignment> compile(std::string_view line, std::span<const VariableDesc> variables);
};

} // namespace fl
