#include "millstack/support/thread.hpp"

#include <doctest/doctest.h>
#include <pthread.h>

#include <ostream>

#include "millstack/support/thread_group.hpp"
#include "millstack/support/work_queue.hpp"

using namespace millstack;

namespace {

/// Work that ends only when it is halted.
struct Endless {
    std::atomic<bool> halted = false;
    std::atomic<int> ended = 0;

    void halt() {
        halted = true;
        halted.notify_all();
    }

    void work() {
        halted.wait(false);
        ++ended;
    }
};

}  // namespace

TEST_CASE("a thread that runs out of memory halts its group and the owner, who gets the failure") {
    Endless job;
    ThreadGroup threads([&] { job.halt(); });
    threads.start([&] { job.work(); });
    threads.start([] { throw std::bad_alloc(); });
    job.work();
    CHECK_THROWS_AS(threads.finish(), std::bad_alloc);
    CHECK(job.ended == 2);
}

#ifdef __GLIBC__  // Only it lets a test choose the stacks of all new threads.

namespace {

/// While it lives, a new thread asks for a stack that no machine has.
class NoMoreThreads {
public:
    NoMoreThreads() {
        pthread_getattr_default_np(&usual_);
        pthread_attr_t impossible;
        pthread_attr_init(&impossible);
        pthread_attr_setstacksize(&impossible, std::size_t{1} << 60);
        pthread_setattr_default_np(&impossible);
        pthread_attr_destroy(&impossible);
    }
    ~NoMoreThreads() {
        pthread_setattr_default_np(&usual_);
        pthread_attr_destroy(&usual_);
    }
    NoMoreThreads(const NoMoreThreads&) = delete;
    NoMoreThreads& operator=(const NoMoreThreads&) = delete;

private:
    pthread_attr_t usual_{};
};

}  // namespace

TEST_CASE("a thread that can't start is an error that names the likely causes") {
    {
        const NoMoreThreads shortage;
        CHECK_THROWS_WITH_AS(
            start_thread([] {}),
            "a thread could not be started: memory is short, or the limit on processes is reached", Error);
    }
    bool ran = false;
    start_thread([&] { ran = true; }).join();
    CHECK(ran);
}

TEST_CASE("a group that can't be completed halts the threads that have started") {
    Endless job;
    {
        ThreadGroup threads([&] { job.halt(); });
        threads.start([&] { job.work(); });
        const NoMoreThreads shortage;
        CHECK_THROWS_AS(threads.start([&] { job.work(); }), Error);
    }
    CHECK(job.ended == 1);
}

#endif

TEST_CASE("only the main thread takes the signals that end the program") {
    const auto blocks_sigterm = [] {
        sigset_t blocked;
        pthread_sigmask(SIG_BLOCK, nullptr, &blocked);
        return sigismember(&blocked, SIGTERM) == 1;
    };
    bool in_thread = false;
    start_thread([&] { in_thread = blocks_sigterm(); }).join();
    bool in_queue = false;
    WorkQueue queue;
    queue.post("job", [&] { in_queue = blocks_sigterm(); });
    queue.wait();
    CHECK(in_thread);
    CHECK(in_queue);
    CHECK_FALSE(blocks_sigterm());
}
