#pragma once

#include <gtest/gtest.h>
#include <hwy/targets.h>

namespace fl::test {

/// Calls `check` once with each instruction set that this processor has as the only one that kernels may choose.
template <class Check>
void atEveryVectorWidth(Check check) {
    for (const auto target : hwy::SupportedAndGeneratedTargets()) {
        SCOPED_TRACE(hwy::TargetName(target));
        hwy::SetSupportedTargetsForTest(target);
        check();
    }
    hwy::SetSupportedTargetsForTest(0);
}

} // namespace fl::test
