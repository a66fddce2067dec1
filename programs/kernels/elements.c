// The inner loops of signal processing. Each function handles 1,024 elements in one call.
#include <stdint.h>
#include <stdio.h>

#define ELEMENTS 1024
#define KERNEL __attribute__((noinline))

static float x[ELEMENTS], y[ELEMENTS];
static int16_t left[ELEMENTS], right[ELEMENTS], mixed[ELEMENTS];
static volatile int count = ELEMENTS;

KERNEL float fir(const float *weight, const float *history, int taps) {
    float sum = 0.0f;
    for (int i = 0; i < taps; i++)
        sum += weight[i] * history[taps - 1 - i];
    return sum;
}

KERNEL void saxpy(float *restrict out, const float *in, float gain, int n) {
    for (int i = 0; i < n; i++)
        out[i] += gain * in[i];
}

KERNEL void saxpy_without_restrict(float *out, const float *in, float gain, int n) {
    for (int i = 0; i < n; i++)
        out[i] += gain * in[i];
}

KERNEL void saturating_add(int16_t *restrict out, const int16_t *a, const int16_t *b, int n) {
    for (int i = 0; i < n; i++) {
        int sum = a[i] + b[i];
        out[i] = sum > INT16_MAX ? INT16_MAX : sum < INT16_MIN ? INT16_MIN : sum;
    }
}

int main(void) {
    for (int i = 0; i < ELEMENTS; i++) {
        x[i] = (float)(i % 7);
        left[i] = (int16_t)(30 * i);
        right[i] = (int16_t)(20 * i);
    }
    saxpy(y, x, 2.0f, count);
    saxpy_without_restrict(y, x, 0.5f, count);
    saturating_add(mixed, left, right, count);
    printf("%.1f %d %d\n", fir(x, y, count), mixed[100], mixed[1000]);
    return 0;
}
