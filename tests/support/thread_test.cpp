#include "millstack/support/thread.hpp"

#include <doctest/doctest.h>
#include <pthread.h>

#include <ostream>

using namespace millstack;

TEST_CASE("a thread that can't start is an error that names the likely causes") {
    pthread_attr_t usual;
    pthread_attr_t impossible;
    pthread_getattr_default_np(&usual);
    pthread_attr_init(&impossible);
    pthread_attr_setstacksize(&impossible, std::size_t{1} << 60);
    pthread_setattr_default_np(&impossible);
    CHECK_THROWS_WITH_AS(
        start_thread([] {}),
        "a thread could not be started: memory is short, or the limit on processes is reached", Error);
    pthread_setattr_default_np(&usual);
    pthread_attr_destroy(&impossible);
    pthread_attr_destroy(&usual);

    bool ran = false;
    start_thread([&] { ran = true; }).join();
    CHECK(ran);
}
