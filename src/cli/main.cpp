#include "millstack/cli/cli.hpp"

int main(int argc, char** argv) {
    return millstack::cli::run(argc, argv);
}
