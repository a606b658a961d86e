// Between the installed header's plain values and the core's.
#pragma once

#include "core/base/math.h"
#include "core/base/result.h"

#include <framelens/framelens.h>

namespace framelens {

inline fl::Vec3 toCore(Vec3 vector) {
    return {vector.x, vector.y, vector.z};
}
inline fl::Quat toCore(Quat rotation) {
    return {rotation.w, rotation.x, rotation.y, rotation.z};
}
inline fl::Transform toCore(const Transform& transform) {
    return {toCore(transform.position), toCore(transform.rotation), toCore(transform.scale)};
}

inline Vec3 fromCore(fl::Vec3 vector) {
    return {vector.x, vector.y, vector.z};
}
inline Quat fromCore(fl::Quat rotation) {
    return {rotation.x, rotation.y, rotation.z, rotation.w};
}
inline Transform fromCore(const fl::Transform& transform) {
    return {fromCore(transform.position), fromCore(transform.rotation), fromCore(transform.scale)};
}

[[noreturn]] inline void refuse(const fl::Message& cause) {
    throw Error(cause.english());
}

template <class T>
T valueOf(fl::Result<T> result) {
    if (!result) {
        refuse(result.error().message);
    }
    if constexpr (!std::is_void_v<T>) {
        return std::move(*result);
    }
}

} // namespace framelens
