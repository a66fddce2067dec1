#ifndef TVM_UNISTD_H
#define TVM_UNISTD_H
#include <sys/types.h>
#define STDIN_FILENO 0
#define STDOUT_FILENO 1
#define STDERR_FILENO 2
ssize_t read(int, void *, size_t), write(int, const void *, size_t);
off_t lseek(int, off_t, int);
int close(int), isatty(int), unlink(const char *);
int usleep(unsigned);
unsigned sleep(unsigned);
void _exit(int) __attribute__((noreturn));
#endif
