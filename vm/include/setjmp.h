#ifndef TVM_SETJMP_H
#define TVM_SETJMP_H
typedef long jmp_buf[2];
int setjmp(jmp_buf) __attribute__((returns_twice));
void longjmp(jmp_buf, int) __attribute__((noreturn));
#endif
