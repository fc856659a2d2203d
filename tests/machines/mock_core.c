/* A libretro core that misbehaves on demand.
 *
 * The first byte of its ROM is the number of a pixel format, or 'g' to ask for OpenGL. The screen is
 * yellow, or white if the option mock_paper says so, and its top row has a black pixel for every
 * press of the RetroPad's B. Each press is also counted in the save memory, whose second byte
 * says whether a multitap is plugged in.
 * Y crashes, X hangs, L makes the picture 640x400, and R repeats the last frame.
 */
#include <signal.h>
#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

#ifndef VERSION
#define VERSION "1"
#endif
#ifndef STATE_SIZE
#define STATE_SIZE sizeof state
#endif
#ifndef SPARE_STATE
#define SPARE_STATE 1
#endif

enum { B = 0, Y = 1, X = 9, L = 10, R = 11 };
enum { RGB1555, XRGB8888, RGB565 };
enum { SET_PIXEL_FORMAT = 10, SET_HW_RENDER = 14, GET_VARIABLE = 15, SET_VARIABLES = 16 };
enum { SET_CONTROLLER_INFO = 35, MULTITAP = 257 };
enum { PITCH = 4096, SAMPLES = 441 };

struct variable { const char *key, *value; };
struct system_info { const char *name, *version, *endings; bool needs_path, blocks_extraction; };
struct av_info { unsigned size[4]; float aspect; double frames, samples; };
struct device { const char *name; unsigned id; };
struct port { const struct device *devices; unsigned count; };
struct game_info { const char *path, *data; size_t size; };

static bool (*environment)(unsigned, void *);
static void (*video)(const void *, unsigned, unsigned, size_t);
static void (*audio)(int16_t, int16_t);
static int16_t (*input)(unsigned, unsigned, unsigned, unsigned);

static struct { uint8_t presses, was_held, battery[4], spare[SPARE_STATE]; } state;
static unsigned format;
static bool white, has_run;
static uint8_t screen[400][PITCH];

void retro_set_environment(void *callback) {
    static struct variable options[] = {{"mock_paper", "Paper; yellow|white"}, {0}};
    static struct device devices[] = {{"Joypad", 1}, {"Multitap", MULTITAP}};
    static struct port ports[] = {{devices, 1}, {devices, 2}, {0}};
    environment = callback;
    environment(SET_CONTROLLER_INFO, ports);
    environment(SET_VARIABLES, options);
}
void retro_set_video_refresh(void *callback) { video = callback; }
void retro_set_audio_sample(void *callback) { audio = callback; }
void retro_set_audio_sample_batch(void *callback) {}
void retro_set_input_poll(void *callback) {}
void retro_set_input_state(void *callback) { input = callback; }
void retro_set_controller_port_device(unsigned port, unsigned device) {
    if (port == 1 && device == MULTITAP) state.battery[1] = 1;
}
void retro_init(void) { puts("cores print to standard output"); fflush(stdout); }
unsigned retro_api_version(void) { return 1; }
void retro_get_system_info(struct system_info *info) { *info = (struct system_info){"Mock", VERSION}; }
void retro_get_system_av_info(struct av_info *info) {
    *info = (struct av_info){{64, 48, 640, 400}, 0, 50, 50 * SAMPLES};
}

bool retro_load_game(const struct game_info *game) {
    static char request[256];
    struct variable paper = {"mock_paper"};
    if (game->data[0] == 'g') return environment(SET_HW_RENDER, request);
    if (!environment(GET_VARIABLE, &paper)) return false;
    white = strcmp(paper.value, "yellow") != 0;
    format = game->data[0] - '0';
    return format == RGB1555 || environment(SET_PIXEL_FORMAT, &format);
}

static bool held(unsigned button) { return input(0, 1, 0, button); }

static void paint(unsigned width, unsigned height) {
    static const uint32_t yellow[] = {0x7FE0, 0xFFFF00, 0xFFE0};
    size_t size = format == XRGB8888 ? 4 : 2;
    for (unsigned y = 0; y < height; y++)
        for (unsigned x = 0; x < width; x++) {
            uint32_t pixel = y == 0 && x < state.presses ? 0 : white ? ~0u : yellow[format];
            memcpy(&screen[y][x * size], &pixel, size);
        }
    video(screen, width, height, PITCH);
}

/* The file tells a test that the moment has come. */
static void hang(void) {
    fclose(fopen("hanging", "w"));
    for (;;) pause();
}

void retro_run(void) {
    has_run = true;
    if (held(Y)) raise(SIGKILL);
    if (held(X)) hang();
    if (held(B) && !state.was_held) state.presses++, state.battery[0]++;
    state.was_held = held(B);
    for (int sample = 0; sample < SAMPLES; sample++) audio(8000, -8000);
    if (held(R)) video(NULL, 64, 48, PITCH);
    else if (held(L)) paint(640, 400);
    else paint(64, 48);
}

size_t retro_serialize_size(void) { return STATE_SIZE; }
bool retro_serialize(void *data, size_t size) { return memcpy(data, &state, sizeof state); }
bool retro_unserialize(const void *data, size_t size) {
    if (!has_run) raise(SIGKILL); /* As Beetle PCE does with some states. */
#ifdef CHOKES
    raise(SIGKILL);
#endif
    return memcpy(&state, data, sizeof state);
}
void *retro_get_memory_data(unsigned kind) { return kind == 0 ? state.battery : NULL; }
size_t retro_get_memory_size(unsigned kind) { return kind == 0 ? sizeof state.battery : 0; }
