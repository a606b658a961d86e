// Bad input gives a Result that names the cause. Only our own bugs assert.
#pragma once

#include "core/base/message.h"

#include <tl/expected.hpp>

namespace fl {

struct Error {
    Message message;
    std::string where; ///< A JSON pointer into the scene, from which a reader finds the line. May be empty.
};

template <class T = void>
using Result = tl::expected<T, Error>;

inline tl::unexpected<Error> fail(Message message, std::string where = {}) {
    return tl::unexpected<Error>(Error{std::move(message), std::move(where)});
}

/// Passes a failure on, as seen from the part of the scene that encloses it.
inline tl::unexpected<Error> failWithin(const std::string& outer, const Error& error) {
    return fail(error.message, outer + error.where);
}

} // namespace fl
