#include "app/window/window_program.h"

int main(int argc, char** argv) {
    return fl::runWindowProgram(argc, argv);
}
