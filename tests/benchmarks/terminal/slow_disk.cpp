// Preloaded into the program, this makes every wait for the disk take 200 ms.
#include <unistd.h>

extern "C" int fsync(int /*fd*/) {
    return usleep(200'000);
}
