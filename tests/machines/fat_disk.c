/* Preloaded, it makes whatever lies under FAT_ROOT refuse what a FAT stick refuses: links, modes,
   a rename that must not replace, and some characters in a name. With FAT_NO_LOCKS, locks too. */
#define _GNU_SOURCE
#include <dlfcn.h>
#include <errno.h>
#include <fcntl.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>
#include <sys/prctl.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <unistd.h>

#include <linux/filter.h>
#include <linux/seccomp.h>

#define REAL(name) ((__typeof__(&name))dlsym(RTLD_NEXT, #name))

static int refuse(int cause) {
    errno = cause;
    return -1;
}

static int is_bad(const char *path) {
    const char *root = getenv("FAT_ROOT");
    return strncmp(path, root, strlen(root)) == 0 && strpbrk(path, "\"*:<>?\\|");
}

int open64(const char *path, int flags, ...) {
    va_list rest;
    va_start(rest, flags);
    int mode = flags & O_CREAT ? va_arg(rest, int) : 0;
    va_end(rest);
    return flags & O_CREAT && is_bad(path) ? refuse(EINVAL) : REAL(open64)(path, flags, mode);
}

int mkdir(const char *path, mode_t mode) {
    return is_bad(path) ? refuse(EINVAL) : REAL(mkdir)(path, mode);
}

int flock(int file, int operation) {
    return getenv("FAT_NO_LOCKS") ? refuse(ENOLCK) : syscall(SYS_flock, file, operation);
}

#define REFUSE(call, cause) \
    BPF_JUMP(BPF_JMP | BPF_JEQ, call, 0, 1), BPF_STMT(BPF_RET, SECCOMP_RET_ERRNO | cause)

/* Some crates make these calls without the C library. */
__attribute__((constructor)) static void refuse_system_calls(void) {
    struct sock_filter rules[] = {
        BPF_STMT(BPF_LD | BPF_W | BPF_ABS, 0),
        REFUSE(SYS_linkat, EPERM),
        REFUSE(SYS_symlinkat, EPERM),
        REFUSE(SYS_fchmod, EPERM),
        REFUSE(SYS_fchmodat, EPERM),
        REFUSE(SYS_renameat2, EINVAL),
        BPF_STMT(BPF_RET, SECCOMP_RET_ALLOW),
    };
    struct sock_fprog filter = {sizeof rules / sizeof *rules, rules};
    prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0);
    if (prctl(PR_SET_SECCOMP, SECCOMP_MODE_FILTER, &filter) != 0) abort();
}
