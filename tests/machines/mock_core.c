/* A libretro core that misbehaves on demand.
 *
 * The first byte of its ROM is the number of a pixel format, or 'g' to ask for OpenGL. The screen is
 * yellow, or white if the option mock_paper says so, and its top row has a black pixel for every
 * press of the RetroPad's B. Each press is also counted in the save memory, whose second byte
 * says whether a multitap is plugged in.
 * Y crashes, X hangs, L makes the picture 640x400, and R repeats the last frame.
 *
 * Words in the rest of the ROM give it the habits of real cores:
 *   card     counts the presses in its own file, STEM.card, as two equal bytes, written at once.
 *            The second row of the screen has a black pixel for each. A crashes halfway through
 *   late     the same, but written only on unloading
 *   clock    counts them in the cartridge's clock too
 *   outside  leaves save memory out of its states, counts its first frame in the third byte, and
 *            once it runs reports only as far as the last byte that is not 0
 *   log      logs without checking that there is a logger
 *   refuse   logs an error and refuses the ROM
 *   talk     sends a message on every frame, and one through the newer call on each press
 *   shy      neither gives nor takes a state in its first 30 frames, and says so
 *   picky    overwrites its save memory and then refuses a state
 *   session  says that its states work in no other session
 *   fragile  crashes on unloading, halfway through writing its card
 *   stuck    hangs on unloading
 *   lag=N    answers B after N frames, or after one while Up is held
 *   inexact  shows a count of its frames, which its states leave out, in the fifth row
 *   touchy   counts each state that it gives as a press, but not in its save memory
 *   brittle  crashes on taking a state
 *   slow     takes 40 ms to give a state
 *   trace    adds the number of presses to the file "trace" on every frame, as a byte
 *   quit     shuts itself down on a press
 *   busy     draws columns in four greys, one pixel wide, that move on with every frame
 *   shrill   sounds a square wave of 32,000 Hz, at 2,048,000 samples a second
 *   wide=N, high=N, turn=N, rate=N   set its picture's size and rotation, and its frames a second
 *   report   asks for every control and tells what it sees in the cartridge's clock, as `struct report`.
 *            B runs the heavy motor, and Y and X do no harm
 *   described  names B as its only control
 *   sony     offers a DualShock in both ports
 *   sega     offers the two adapters of a Mega Drive in both
 *
 * With BY_PATH it has no habits, reads its game by path, and writes that path into the file "loaded".
 * With DRIVE, the number of either disk control interface, it also changes discs and reads .m3u lists.
 * The third row of the screen then has as many black pixels as the last byte of the disc in the closed
 * drive says, as a digit. Its states leave the drive out.
 */
#include <signal.h>
#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#ifdef _WIN32
#define die() (*(volatile char *)NULL = 0)
#define SEPARATOR '\\'
#else
#define SEPARATOR '/'
#define die() raise(SIGKILL) /* It leaves no core dump. */
#endif

#ifndef NAME
#define NAME "Mock"
#endif
#ifndef VERSION
#define VERSION "1"
#endif
#ifndef STATE_SIZE
#define STATE_SIZE sizeof state
#endif
#ifndef BY_PATH
#define BY_PATH 0
#endif
#ifndef SPARE_STATE
#define SPARE_STATE 1
#endif

enum { B = 0, Y = 1, UP = 4, A = 8, X = 9, L = 10, R = 11 };
enum { RGB1555, XRGB8888, RGB565 };
enum { SET_PIXEL_FORMAT = 10, SET_HW_RENDER = 14, GET_VARIABLE = 15, SET_VARIABLES = 16 };
enum { SET_MESSAGE = 6, SHUTDOWN = 7, GET_LOG_INTERFACE = 27, GET_SAVE_DIRECTORY = 31 };
enum { SET_CONTROLLER_INFO = 35, SET_SERIALIZATION_QUIRKS = 44, SET_MESSAGE_EXT = 60 };
enum { MULTITAP = 257, MUST_INITIALIZE = 2, SINGLE_SESSION = 16, INFO = 1, ERROR = 3 };
enum { SAVE_RAM, RTC };
enum { SET_ROTATION = 1, SHRILL_SAMPLES = 40960 };
enum { PITCH = 4096, SAMPLES = 441 };

struct variable { const char *key, *value; };
struct system_info { const char *name, *version, *endings; bool needs_path, blocks_extraction; };
struct av_info { unsigned size[4]; float aspect; double frames, samples; };
struct device { const char *name; unsigned id; };
struct port { const struct device *devices; unsigned count; };
struct game_info { const char *path, *data; size_t size; };
struct message { const char *text; unsigned duration, priority, level, target, kind; int8_t progress; };

static bool (*environment)(unsigned, void *);
static void (*video)(const void *, unsigned, unsigned, size_t);
static void (*audio)(int16_t, int16_t);
static int16_t (*input)(unsigned, unsigned, unsigned, unsigned);

static struct { uint8_t presses, was_held, battery[4], spare[SPARE_STATE]; } state;
static unsigned format, frames;
static bool white;
static uint8_t screen[480][PITCH], card, cartridge_clock;
static char habits[256], card_path[4096];

static char discs[8][4096];
static unsigned disc_count, disc;
static bool is_open;

static bool set_open(bool open) { return is_open = open, true; }
static bool get_open(void) { return is_open; }
static unsigned get_disc(void) { return disc; }
static unsigned count_discs(void) { return disc_count; }
static bool set_disc(unsigned index) {
    return is_open && access(discs[index], R_OK) == 0 && (disc = index, true);
}
static bool add_disc(void) { return ++disc_count; }
static bool replace_disc(unsigned index, const struct game_info *game) {
    return is_open && strcpy(discs[index], game->path);
}

static unsigned read_disc(void) {
    FILE *file = is_open ? NULL : fopen(discs[disc], "rb");
    if (!file) return 0;
    fseek(file, -1, SEEK_END);
    unsigned digit = fgetc(file) - '0';
    fclose(file);
    return digit <= 9 ? digit : 0;
}

static bool load_by_path(const char *path) {
    FILE *file = fopen("loaded", "w");
    fputs(path, file);
    fclose(file);
    if (!strstr(path, ".m3u")) return strcpy(discs[disc_count++], path);
    char line[2048];
    for (file = fopen(path, "r"); fscanf(file, " %2047[^\r\n]", line) == 1; disc_count++) {
        sprintf(discs[disc_count], "%.*s/%s", (int)(strrchr(path, SEPARATOR) - path), path, line);
        if (access(discs[disc_count], R_OK) != 0) return false;
    }
    return fclose(file) == 0;
}

static bool has(const char *habit) { return strstr(habits, habit); }

static struct report { int16_t buttons, sticks[4], stylus[3], frames, presses, devices[2]; } report;
static bool (*rumble)(unsigned, unsigned, uint16_t);

static void describe_controls(void) {
    enum { SET_INPUT_DESCRIPTORS = 11, GET_RUMBLE_INTERFACE = 23 };
    static struct { unsigned port, device, index, id; const char *name; } named[] = {{0, 1, 0, B, "B"}, {0}};
    static struct device sony[] = {{"Joypad", 1}, {"DualShock", 517}};
    static struct device sega[] = {{"Joypad", 1}, {"Joypad + 4-WayPlay", 1025}, {"Joypad + Teamplayer", 1537}};
    if (has("described")) environment(SET_INPUT_DESCRIPTORS, named);
    if (has("sony")) environment(SET_CONTROLLER_INFO, (struct port[]){{sony, 2}, {sony, 2}, {0}});
    if (has("sega")) environment(SET_CONTROLLER_INFO, (struct port[]){{sega, 3}, {sega, 3}, {0}});
    environment(GET_RUMBLE_INTERFACE, &rumble);
}

static void report_controls(void) {
    enum { JOYPAD = 1, ANALOG = 5, POINTER = 6 };
    report.buttons = 0;
    for (unsigned id = 0; id < 16; id++) report.buttons |= input(0, JOYPAD, 0, id) << id;
    for (unsigned axis = 0; axis < 4; axis++) report.sticks[axis] = input(0, ANALOG, axis / 2, axis % 2);
    for (unsigned id = 0; id < 3; id++) report.stylus[id] = input(0, POINTER, 0, id);
    report.frames = ++state.spare[0];
    report.presses = state.presses;
    rumble(0, 0, report.buttons & 1 << B ? 40000 : 0);
}

static unsigned number(const char *name, unsigned usual) {
    return has(name) ? (unsigned)atoi(strstr(habits, name) + strlen(name)) : usual;
}

static int samples_a_frame(void) { return has("shrill") ? SHRILL_SAMPLES : SAMPLES; }

static void read_card(const char *rom) {
    const char *folder, *name = strrchr(rom, SEPARATOR) ? strrchr(rom, SEPARATOR) + 1 : rom;
    environment(GET_SAVE_DIRECTORY, &folder);
    int stem = strrchr(name, '.') - name;
    snprintf(card_path, sizeof card_path, "%s/%.*s.card", folder, stem, name);
    FILE *file = fopen(card_path, "rb");
    if (!file) return;
    card = fgetc(file);
    fclose(file);
}

static void write_card(bool crashes) {
    FILE *file = fopen(card_path, "wb");
    fputc(card, file);
    fflush(file);
    if (crashes) abort();
    fputc(card, file);
    fclose(file);
}

void retro_set_environment(void *callback) {
    static struct variable options[] = {{"mock_paper", "Paper; yellow|white"}, {0}};
    static struct device devices[] = {{"Joypad", 1}, {"Multitap", MULTITAP}};
    static struct port ports[] = {{devices, 1}, {devices, 2}, {0}};
    environment = callback;
    environment(SET_CONTROLLER_INFO, ports);
    environment(SET_VARIABLES, options);
#ifdef DRIVE
    static void *drive[10] = {set_open, get_open, get_disc, set_disc, count_discs, replace_disc, add_disc};
    environment(DRIVE, drive);
#endif
}
void retro_set_video_refresh(void *callback) { video = callback; }
void retro_set_audio_sample(void *callback) { audio = callback; }
void retro_set_audio_sample_batch(void *callback) {}
void retro_set_input_poll(void *callback) {}
void retro_set_input_state(void *callback) { input = callback; }
void retro_set_controller_port_device(unsigned port, unsigned device) {
    if (port == 1 && device == MULTITAP) state.battery[1] = 1;
    if (port < 2) report.devices[port] = device;
    if (has("sony")) environment(SET_MESSAGE, &(struct message){"Plugged in", 60});
}
void retro_init(void) { puts("cores print to standard output"); fflush(stdout); }
unsigned retro_api_version(void) { return 1; }
void retro_get_system_info(struct system_info *info) {
    *info = (struct system_info){NAME, VERSION, "", BY_PATH};
}
void retro_get_system_av_info(struct av_info *info) {
    unsigned rate = number("rate=", 50);
    *info = (struct av_info){{64, 48, 640, 480}, 0, rate, rate * samples_a_frame()};
}

bool retro_load_game(const struct game_info *game) {
    static char request[256];
    struct variable paper = {"mock_paper"};
    if (BY_PATH) return load_by_path(game->path);
    if (game->data[0] == 'g') return environment(SET_HW_RENDER, request);
    void (*logger)(int, const char *, ...) = NULL;
    snprintf(habits, sizeof habits, "%.*s", (int)game->size, game->data);
    uint64_t quirks = has("shy") * MUST_INITIALIZE | has("session") * SINGLE_SESSION;
    environment(SET_SERIALIZATION_QUIRKS, &quirks);
    environment(GET_LOG_INTERFACE, &logger);
    if (has("refuse")) logger(ERROR, "Mapper %d is %s\n", 99, "unknown");
    if (has("refuse") || has("log")) logger(INFO, "Done with %s\n", game->path);
    if (has("refuse")) return false;
    if (has("turn=") && !environment(SET_ROTATION, &(unsigned){number("turn=", 0)})) return false;
    read_card(game->path);
    describe_controls();
    if (!environment(GET_VARIABLE, &paper)) return false;
    white = strcmp(paper.value, "yellow") != 0;
    format = (unsigned)(game->data[0] - '0') % 3;
    return format == RGB1555 || environment(SET_PIXEL_FORMAT, &format);
}

static bool held(unsigned button) { return input(0, 1, 0, button); }

static void paint(unsigned width, unsigned height) {
    static const uint32_t yellow[] = {0x7FE0, 0xFFFF00, 0xFFE0};
    size_t size = format == XRGB8888 ? 4 : 2;
    static const uint32_t greys[][4] = {
        {0, 0x294A, 0x56B5, 0x7FFF}, {0, 0x555555, 0xAAAAAA, 0xFFFFFF}, {0, 0x52AA, 0xAD55, 0xFFFF}};
    bool is_busy = has("busy");
    unsigned digit = BY_PATH ? read_disc() : 0;
    for (unsigned y = 0; y < height; y++)
        for (unsigned x = 0; x < width; x++) {
            bool marked = (y == 0 && x < state.presses) || (y == 1 && x < card) || (y == 2 && x < digit);
            marked |= y == 4 && x < frames % 61 && has("inexact");
            uint32_t pixel = marked ? 0 : white ? ~0u : yellow[format];
            if (is_busy) pixel = greys[format][(x + frames) % 4];
            memcpy(&screen[y][x * size], &pixel, size);
        }
    video(screen, width, height, PITCH);
}

/* The file tells a test that the moment has come. */
static void hang(void) {
    fclose(fopen("hanging", "w"));
    for (;;) usleep(100000);
}

static void press(void) {
    state.presses++;
    state.battery[0]++;
    if (has("card") || has("late")) card++;
    if (has("card")) write_card(false);
    if (has("clock")) cartridge_clock++;
    if (has("talk")) environment(SET_MESSAGE_EXT, &(struct message){"Pressed", 1000});
    if (has("quit")) environment(SHUTDOWN, NULL);
}

/* The spare byte has a bit for B in each recent frame. */
static bool answers_b(void) {
    const char *lag = strstr(habits, "lag=");
    if (!lag) return held(B);
    state.spare[0] = state.spare[0] << 1 | held(B);
    return state.spare[0] >> (held(UP) ? 1 : atoi(lag + 4)) & 1;
}

static void trace(void) {
    FILE *file = fopen("trace", "ab");
    fputc(state.presses, file);
    fclose(file);
}

void retro_run(void) {
    if (frames++ == 0 && has("outside")) state.battery[2]++;
    if (has("talk")) environment(SET_MESSAGE, &(struct message){"No disk\n", 60});
    if (has("card") && held(A)) write_card(true);
    if (held(Y) && !has("report")) die();
    if (held(X) && !has("report")) hang();
    bool is_held = answers_b();
    if (is_held && !state.was_held) press();
    state.was_held = is_held;
    if (has("trace")) trace();
    if (has("report")) report_controls();
    for (int sample = 0, count = samples_a_frame(); sample < count; sample++)
        audio(count == SHRILL_SAMPLES && sample % 64 < 32 ? -8000 : 8000, -8000);
    if (held(R)) video(NULL, 64, 48, PITCH);
    else if (held(L)) paint(640, 400);
    else paint(number("wide=", 64), number("high=", 48));
}

void retro_unload_game(void) {
    if (has("stuck")) hang();
    if (has("late") || has("fragile")) write_card(has("fragile"));
}
void retro_deinit(void) {}
void retro_reset(void) { state.presses = 0; }

static bool is_shy(void) { return has("shy") && frames < 30; }

size_t retro_serialize_size(void) { return STATE_SIZE; }
bool retro_serialize(void *data, size_t size) {
    if (has("slow")) usleep(40000);
    if (has("touchy")) state.presses++;
    return !is_shy() && memcpy(data, &state, sizeof state);
}
bool retro_unserialize(const void *data, size_t size) {
    uint8_t battery[sizeof state.battery];
    if (frames == 0) die(); /* As Beetle PCE does with some states. */
#ifdef CHOKES
    die();
#endif
    if (has("brittle")) abort();
    if (has("picky")) memset(state.battery, 9, sizeof state.battery);
    if (has("picky") || is_shy()) return false;
    memcpy(battery, state.battery, sizeof battery);
    memcpy(&state, data, sizeof state);
    report.frames = state.spare[0];
    if (has("outside")) memcpy(state.battery, battery, sizeof battery);
    return true;
}

void *retro_get_memory_data(unsigned kind) {
    if (kind == RTC && has("report")) return &report;
    if (kind == RTC && has("clock")) return &cartridge_clock;
    return kind == SAVE_RAM ? state.battery : NULL;
}
size_t retro_get_memory_size(unsigned kind) {
    size_t size = sizeof state.battery;
    if (kind == RTC && has("report")) return sizeof report;
    if (kind != SAVE_RAM) return kind == RTC && has("clock");
    while (has("outside") && frames > 0 && size > 0 && state.battery[size - 1] == 0) size--;
    return size;
}
