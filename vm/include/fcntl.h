#ifndef TVM_FCNTL_H
#define TVM_FCNTL_H
enum { O_RDONLY, O_WRONLY, O_RDWR, O_CREAT = 0100, O_EXCL = 0200, O_TRUNC = 01000, O_APPEND = 02000 };
int open(const char *, int, ...);
#endif
