// The expressions of pins and transition rules: numbers, variables, + - * /, comparisons, ! && || and brackets.
// True is 1 and false is 0. Dividing by 0 gives 0, and results are held within the limit on a scene's numbers.
#pragma once

#include "core/model/scene.h"

namespace fl {

class Expression {
public:
    explicit Expression(float constant = 0) : steps_{{Op::Constant, constant}} {}
    [[nodiscard]] static Result<Expression> compile(std::string_view text, std::span<const VariableDesc> variables);

    [[nodiscard]] float evaluate(std::span<const float> variables) const;

private:
    class Parser;
    enum class Op : std::uint8_t {
        Constant,
        Variable,
        Negate,
        Not,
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

} // namespace fl
