#include "app/cli/cli.h"
#include "core/base/files/unfinished_files.h"

#include <iostream>

int main(int argc, char** argv) {
    fl::removeUnfinishedFilesOnSignals();
    return fl::runCli(std::vector<std::string>(argv + 1, argv + argc), std::cout, std::cerr);
}
