/* The logger that cores are given. It is variadic, which stable Rust cannot define. */
#include <stdarg.h>
#include <stdio.h>

enum { LEVEL_ERROR = 3 };

static void (*report_error)(const char *);

void couchcade_report_errors_to(void (*callback)(const char *)) { report_error = callback; }

void couchcade_log(int level, const char *format, ...) {
    char line[512];
    va_list arguments;
    if (level != LEVEL_ERROR || !format || !report_error) return;
    va_start(arguments, format);
    if (vsnprintf(line, sizeof line, format, arguments) > 0) report_error(line);
    va_end(arguments);
}
