#ifndef TVM_ALLOCA_H
#define TVM_ALLOCA_H
#define alloca(size) __builtin_alloca(size)
#endif
