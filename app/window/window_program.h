#pragma once

namespace fl {

/// All of framelens. Returns its exit status.
int runWindowProgram(int argc, char** argv);

} // namespace fl
