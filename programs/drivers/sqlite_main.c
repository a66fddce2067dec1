// Runs the SQL on standard input against a database in memory, and prints each row.
#include <stdio.h>
#include <string.h>

#include "sqlite3.h"

// A database in memory opens no file, so the VFS needs only randomness and a clock.
static int refuse_open(sqlite3_vfs *vfs, const char *name, sqlite3_file *file, int flags, int *out) {
    return SQLITE_CANTOPEN;
}

static int fixed_randomness(sqlite3_vfs *vfs, int size, char *bytes) {
    memset(bytes, 0x5a, size);
    return size;
}

static int fixed_time(sqlite3_vfs *vfs, double *julian_day) {
    *julian_day = 2460000.5;
    return SQLITE_OK;
}

int sqlite3_os_init(void) {
    static sqlite3_vfs vfs = {
        .iVersion = 1,
        .szOsFile = sizeof(sqlite3_file),
        .mxPathname = 64,
        .zName = "none",
        .xOpen = refuse_open,
        .xRandomness = fixed_randomness,
        .xCurrentTime = fixed_time,
    };
    return sqlite3_vfs_register(&vfs, 1);
}

int sqlite3_os_end(void) { return SQLITE_OK; }

static int print_row(void *unused, int count, char **values, char **names) {
    for (int i = 0; i < count; i++) printf("%s%s", i ? "|" : "", values[i] ? values[i] : "NULL");
    putchar('\n');
    return 0;
}

int main(void) {
    static char script[1 << 16];
    fread(script, 1, sizeof script - 1, stdin);
    sqlite3 *database;
    if (sqlite3_open(":memory:", &database) || sqlite3_exec(database, script, print_row, 0, 0)) {
        fprintf(stderr, "%s\n", sqlite3_errmsg(database));
        return 1;
    }
    return sqlite3_close(database);
}
