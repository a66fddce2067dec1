#ifndef TVM_SIGNAL_H
#define TVM_SIGNAL_H
typedef int sig_atomic_t;
#define SIG_DFL ((void (*)(int))0)
#define SIG_IGN ((void (*)(int))1)
#define SIG_ERR ((void (*)(int))-1)
enum { SIGINT = 2, SIGILL = 4, SIGABRT = 6, SIGFPE = 8, SIGSEGV = 11, SIGTERM = 15 };
void (*signal(int, void (*)(int)))(int);
#endif
