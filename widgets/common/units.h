// The unit that lengths are shown in. The engine and its files are always in metres.
#pragma once

#include "core/base/message.h"

#include <QString>

namespace fl {

[[nodiscard]] bool showsCentimetres();
/// Views show it at their next refresh.
void setShowsCentimetres(bool shows);
/// How many of the unit a metre is.
[[nodiscard]] inline double unitsPerMetre() {
    return showsCentimetres() ? 100 : 1;
}

// A message's pattern marks a length by the unit after its value, as in "%1 m away", and a translation keeps that.
/// With those values in the unit.
[[nodiscard]] Message withLengthsInUnit(Message message);
/// With the unit's name in those places.
[[nodiscard]] QString withUnitNamed(QString pattern);

} // namespace fl
