#pragma once

#include "core/base/result.h"

#include <stdexcept>

namespace fl::test {

/// The value, or an exception that fails the test with the error's words.
template <class T>
T require(Result<T> result) {
    if (!result) {
        throw std::runtime_error(result.error().message.english());
    }
    return std::move(*result);
}

} // namespace fl::test
