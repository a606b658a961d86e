#include "core/library/conversions.h"

namespace framelens {

Quat Quat::fromDegrees(float pitch, float yaw, float roll) {
    return fromCore(fl::fromEulerDegrees({pitch, yaw, roll}));
}

Quat Quat::operator*(const Quat& first) const {
    return fromCore(toCore(*this) * toCore(first));
}

} // namespace framelens
