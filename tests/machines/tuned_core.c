/* A libretro core with translated options and cheats. Its picture is three pixels, whose blue parts
 * are the value of its option, the sum of the letters of its cheat codes, and its second byte of
 * main memory, which counts the frames. Its other option is heeded only at the start, and its
 * states fit no machine that has another. */
#include <stdbool.h>
#include <stdint.h>
#include <string.h>

enum { SET_PIXEL_FORMAT = 10, GET_VARIABLE = 15, GET_VARIABLE_UPDATE = 17, GET_LANGUAGE = 39 };
enum { GET_CORE_OPTIONS_VERSION = 52, SET_CORE_OPTIONS_V2_INTL = 68 };
enum { XRGB8888 = 1, MAIN_MEMORY = 2, GERMAN = 4 };

struct pair { const char *key, *value; };
struct group { const char *key, *title, *help; };
struct option {
    const char *key, *title, *short_title, *help, *short_help, *group;
    struct pair values[128];
    const char *usual;
};
struct table { const struct group *groups; const struct option *options; };
struct system_info { const char *name, *version, *endings; bool needs_path, blocks_extraction; };
struct av_info { unsigned size[4]; float aspect; double frames, samples; };

static const struct group groups[] = {{"video", "Video"}, {0}};
static const struct option english[] = {
    {"tuned_tint", "Video: Tint", "Tint", "How blue it is.", 0, "video",
     {{"1", "Faint"}, {"2", "Plain"}, {"3", "Deep"}}, "2"},
    {"tuned_hum", "Hum", 0, 0, 0, 0, {{"disabled"}, {"enabled"}}},
    {0}};
static const struct option german[] = {{"tuned_tint", "Ton", 0, 0, 0, 0, {{"2", "Schlicht"}}}, {0}};

static bool (*environment)(unsigned, void *);
static void (*video)(const void *, unsigned, unsigned, size_t);
static uint8_t memory[2], tint, codes;

static void read_tint(void) {
    struct pair variable = {"tuned_tint"};
    if (environment(GET_VARIABLE, &variable)) tint = variable.value[0] - '0';
}

void retro_set_environment(void *callback) {
    unsigned version = 0, language = 0;
    environment = callback;
    environment(GET_CORE_OPTIONS_VERSION, &version);
    environment(GET_LANGUAGE, &language);
    const struct table *tables[] = {&(struct table){groups, english}, &(struct table){0, german}};
    if (language != GERMAN) tables[1] = 0;
    if (version >= 2) environment(SET_CORE_OPTIONS_V2_INTL, tables);
}
void retro_set_video_refresh(void *callback) { video = callback; }
void retro_set_audio_sample(void *callback) {}
void retro_set_audio_sample_batch(void *callback) {}
void retro_set_input_poll(void *callback) {}
void retro_set_input_state(void *callback) {}
void retro_set_controller_port_device(unsigned port, unsigned device) {}
void retro_init(void) {}
unsigned retro_api_version(void) { return 1; }
void retro_get_system_info(struct system_info *info) { *info = (struct system_info){"Tuned", "1"}; }
void retro_get_system_av_info(struct av_info *info) {
    *info = (struct av_info){{3, 1, 3, 1}, 0, 60, 48000};
}

/* A game must not learn the language. */
bool retro_load_game(const void *game) {
    struct pair hum = {"tuned_hum"};
    environment(GET_VARIABLE, &hum);
    memory[0] = hum.value[0];
    read_tint();
    return !environment(GET_LANGUAGE, &(unsigned){0}) &&
           environment(SET_PIXEL_FORMAT, &(unsigned){XRGB8888});
}

void retro_run(void) {
    bool has_changed = false;
    if (environment(GET_VARIABLE_UPDATE, &has_changed) && has_changed) read_tint();
    video((uint32_t[]){tint, codes, memory[1]++}, 3, 1, 12);
}

void retro_cheat_reset(void) { codes = 0; }
void retro_cheat_set(unsigned index, bool is_on, const char *code) {
    while (is_on && *code) codes += *code++;
}

size_t retro_serialize_size(void) { return sizeof memory; }
bool retro_serialize(void *data, size_t size) { return memcpy(data, memory, size); }
bool retro_unserialize(const uint8_t *data, size_t size) {
    return data[0] == memory[0] && memcpy(memory, data, size);
}
void *retro_get_memory_data(unsigned kind) { return kind == MAIN_MEMORY ? memory : 0; }
size_t retro_get_memory_size(unsigned kind) { return kind == MAIN_MEMORY ? sizeof memory : 0; }
