#ifndef TVM_COMPLEX_H
#define TVM_COMPLEX_H
#include <math.h>
#define complex _Complex
#define _Complex_I (__extension__ 1.0fi)
#define I _Complex_I
#define CMPLX(x, y) __builtin_complex((double)(x), (double)(y))
#define CMPLXF(x, y) __builtin_complex((float)(x), (float)(y))
#define CMPLXL(x, y) __builtin_complex((long double)(x), (long double)(y))
/* The plain formulas, without Annex G's cases for infinities and NaNs. */
#define TVM_COMPLEX(T, s)                                                                          \
    static __inline__ T creal##s(T complex z) { return __real__ z; }                               \
    static __inline__ T cimag##s(T complex z) { return __imag__ z; }                               \
    static __inline__ T cabs##s(T complex z) { return hypot##s(__real__ z, __imag__ z); }          \
    static __inline__ T carg##s(T complex z) { return atan2##s(__imag__ z, __real__ z); }          \
    static __inline__ T complex conj##s(T complex z) { return __extension__ ~z; }                  \
    static __inline__ T complex cexp##s(T complex z) {                                             \
        return exp##s(__real__ z) * __builtin_complex(cos##s(__imag__ z), sin##s(__imag__ z));     \
    }                                                                                              \
    static __inline__ T complex clog##s(T complex z) {                                             \
        return __builtin_complex(log##s(cabs##s(z)), carg##s(z));                                  \
    }                                                                                              \
    static __inline__ T complex cpow##s(T complex z, T complex w) {                                \
        return z == 0 ? w == 0 : cexp##s(w * clog##s(z));                                          \
    }                                                                                              \
    static __inline__ T complex csqrt##s(T complex z) {                                            \
        T large = sqrt##s((cabs##s(z) + fabs##s(__real__ z)) / 2);                                 \
        T small = large == 0 ? 0 : fabs##s(__imag__ z) / (2 * large);                              \
        return __real__ z < 0 ? __builtin_complex(small, copysign##s(large, __imag__ z))           \
                              : __builtin_complex(large, copysign##s(small, __imag__ z));          \
    }
TVM_COMPLEX(double, )
TVM_COMPLEX(float, f)
TVM_COMPLEX(long double, l)
#undef TVM_COMPLEX
#endif
