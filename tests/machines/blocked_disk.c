/* Preloaded, it holds up every sync and every lock until the file named by DISK_GATE is there. */
#include <stdlib.h>
#include <unistd.h>

static int wait_for_the_gate(void) {
    while (access(getenv("DISK_GATE"), F_OK) != 0) usleep(1000);
    return 0;
}

int fsync(int file) { return wait_for_the_gate(); }
int fdatasync(int file) { return wait_for_the_gate(); }
int flock(int file, int operation) { return wait_for_the_gate(); }
