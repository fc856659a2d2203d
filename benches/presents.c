/* Preloaded by looks.sh: notes when each picture goes to the window, and the CPU time so far. */
#define _GNU_SOURCE
#include <dlfcn.h>
#include <stdio.h>
#include <time.h>

static double seconds(clockid_t clock) {
    struct timespec now;
    clock_gettime(clock, &now);
    return now.tv_sec + now.tv_nsec / 1e9;
}

int SDL_UpdateWindowSurfaceRects(void *window, const void *rects, int count) {
    int (*update)(void *, const void *, int) = dlsym(RTLD_NEXT, "SDL_UpdateWindowSurfaceRects");
    int result = update(window, rects, count);
    dprintf(1, "%f %f\n", seconds(CLOCK_MONOTONIC), seconds(CLOCK_PROCESS_CPUTIME_ID));
    return result;
}
