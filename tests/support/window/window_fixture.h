#pragma once

#include "tests/support/window/window_driver.h"

#include <gmock/gmock.h>

namespace fl::test {

class Window : public testing::Test, protected WindowDriver {};

} // namespace fl::test
