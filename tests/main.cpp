#define DOCTEST_CONFIG_IMPLEMENT
#include <doctest/doctest.h>

#include <cstdlib>

int main(int argc, char** argv) {
    // A solution that the user has kept would change what hints and reviews say.
    setenv("XDG_CACHE_HOME", "/nonexistent", 1);
    return doctest::Context(argc, argv).run();
}
