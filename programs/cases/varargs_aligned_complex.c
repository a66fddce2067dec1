// Over-aligned structs and wide integers among variadic arguments, and complex division.
#include <stdarg.h>

int printf(const char *, ...);

struct wide { _Alignas(32) long long low; long long high, more; };
struct pair { _Alignas(16) double x; double y; };

__attribute__((noinline)) static void show(int skipped, ...) {
    va_list list;
    va_start(list, skipped);
    while (skipped--)
        va_arg(list, int);
    struct wide wide = va_arg(list, struct wide);
    int between = va_arg(list, int);
    struct pair pair = va_arg(list, struct pair);
    printf("%lld %lld %d %g %g\n", wide.low, wide.more, between, pair.x, pair.y);
    va_end(list);
}

volatile float _Complex single = 3.0f + 4.0fi;
volatile double _Complex twice = 1.0 - 2.0i;

int main(void) {
    struct wide wide = {1, 2, 3};
    struct pair pair = {0.5, 1.5};
    show(0, wide, 7, pair);
    show(6, 0, 0, 0, 0, 0, 0, wide, 8, pair);
    show(7, 0, 0, 0, 0, 0, 0, 0, wide, 9, pair);
    float _Complex inverse = 25.0f / single;
    double _Complex ratio = 10.0 / twice;
    printf("%g %g %g %g\n", __real__ inverse, __imag__ inverse, __real__ ratio, __imag__ ratio);
    return 0;
}
