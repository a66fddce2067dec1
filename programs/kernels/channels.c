// Ten 8-bit sums that are live round one loop: more values than a small file has registers.
#include <stdint.h>
#include <stdio.h>

#define CHANNELS(EACH) EACH(0) EACH(1) EACH(2) EACH(3) EACH(4) EACH(5) EACH(6) EACH(7) EACH(8) EACH(9)
#define DECLARE(n) uint8_t level##n = n;
#define UPDATE(n) level##n += (uint8_t)(noise >> 2 * n);
#define PRINT(n) hash = hash * 31 + level##n;

int main(void) {
    uint32_t noise = 1, hash = 0;
    CHANNELS(DECLARE)
    for (int n = 0; n < 100000; n++) {
        noise = noise * 69 + 1;
        CHANNELS(UPDATE)
    }
    CHANNELS(PRINT)
    printf("%08x\n", (unsigned)hash);
    return 0;
}
