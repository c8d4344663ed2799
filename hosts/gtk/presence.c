// Tells which other windows are running. Each holds a lock on one byte of a shared, empty file, at
// an offset that its entropy gives. The system lets go of it however the program ends.
#include <fcntl.h>

#include "hosts/gtk/window.h"

static struct flock byte_of(uint64_t entropy) {
    return (struct flock){
        .l_type = F_WRLCK, .l_start = (off_t)(entropy >> (66 - 8 * sizeof(off_t))), .l_len = 1};
}

static bool is_running(app_host *host, uint64_t entropy) {
    struct flock lock = byte_of(entropy);
    return fcntl(window_of(host)->presence, F_GETLK, &lock) == 0 && lock.l_type != F_UNLCK;
}

void presence_attach(window *self) {
    g_autofree char *folder = g_build_filename(g_get_user_data_dir(), "undercroft", NULL);
    g_autofree char *path = g_build_filename(folder, "running.lock", NULL);
    struct flock lock = byte_of(self->host.entropy);
    g_mkdir_with_parents(folder, 0700);
    self->presence = open(path, O_RDWR | O_CREAT | O_CLOEXEC, 0600);
    if (self->presence >= 0 && fcntl(self->presence, F_SETLK, &lock) == 0)
        self->host.is_running = is_running;
}
