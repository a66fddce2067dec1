// Compresses a megabyte at three levels and checks that each comes back.
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "zlib.h"

enum { SIZE = 1 << 20 };

// Words with some noise between them, so that there are both matches and literals.
static void fill(unsigned char *text) {
    static const char *const words[] = {"packet ", "bank ", "extender ", "shadow\n", "guard "};
    unsigned seed = 1;
    for (size_t at = 0; at < SIZE;) {
        seed = seed * 1664525 + 1013904223;
        if (seed >> 29 == 0) text[at++] = seed >> 16;
        for (const char *word = words[(seed >> 8) % 5]; *word && at < SIZE;) text[at++] = *word++;
    }
}

int main(void) {
    unsigned char *text = malloc(SIZE), *packed = malloc(compressBound(SIZE)), *back = malloc(SIZE);
    fill(text);
    printf("crc %08lx, adler %08lx\n", crc32(0, text, SIZE), adler32(1, text, SIZE));
    for (int level = 0; level <= 4; level += 2) {
        uLongf packed_size = compressBound(SIZE), back_size = SIZE;
        if (compress2(packed, &packed_size, text, SIZE, level) != Z_OK) return 1;
        memset(back, 0, SIZE);
        if (uncompress(back, &back_size, packed, packed_size) != Z_OK) return 2;
        if (back_size != SIZE || memcmp(text, back, SIZE) != 0) return 3;
        printf("level %d: %lu bytes, crc %08lx\n", level, packed_size, crc32(0, packed, packed_size));
    }
    return 0;
}
