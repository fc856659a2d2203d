/* Lets a test under Wine run the Linux program TOOL, and wait for it. */
#include <stdio.h>
#include <stdlib.h>
#include <windows.h>

typedef char *(*UnixName)(const wchar_t *);
typedef int(WINAPI *Spawn)(char *const *, int wait);

static char *for_linux(const wchar_t *argument) {
    UnixName unix_name = (void *)GetProcAddress(GetModuleHandleA("kernel32"), "wine_get_unix_file_name");
    if (wcschr(argument, L'\\')) return unix_name(argument);
    int size = WideCharToMultiByte(CP_UTF8, 0, argument, -1, NULL, 0, NULL, NULL);
    char *text = malloc(size);
    WideCharToMultiByte(CP_UTF8, 0, argument, -1, text, size, NULL, NULL);
    return text;
}

int wmain(int count, wchar_t **given) {
    Spawn spawn = (void *)GetProcAddress(GetModuleHandleA("ntdll"), "__wine_unix_spawnvp");
    char **arguments = calloc(count + 1, sizeof *arguments);
    arguments[0] = TOOL;
    for (int i = 1; i < count; i++) arguments[i] = for_linux(given[i]);
    return spawn(arguments, TRUE);
}
