#include "app/window/window_program.h"
#include "core/base/files/unfinished_files.h"

int main(int argc, char** argv) {
    fl::removeUnfinishedFilesOnSignals();
    return fl::runWindowProgram(argc, argv);
}
