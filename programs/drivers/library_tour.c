// Calls each family of the C library. It prints the same natively, and under either set of headers.
#define _GNU_SOURCE
#include <ctype.h>
#include <errno.h>
#include <math.h>
#include <setjmp.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#ifdef WITH_COMPLEX
#include <complex.h>
#endif

static jmp_buf escape;
static volatile int seven = 7;

static int by_value(const void *a, const void *b) { return *(const int *)a - *(const int *)b; }
static void farewell(void) { puts("farewell"); }
static void leave(int depth) { depth ? leave(depth - 1) : longjmp(escape, seven); }

static void formats(void) {
    printf("[%5d|%-5d|%+05d|%#x|%#o|%hhu|%lld|%*.*s|%c|%%]\n", 42, 42, 42, 255, 8, (unsigned char)200, -(1LL << 40), 6, 2, "text", 'c');
    printf("[%f|%.0f|%10.3e|%g|%g|%#g|%a|%Lf|%f]\n", 0.1, 2.5, 12345.678, 1e-5, 1e6, 1.0, 0.75, 1.5L, -INFINITY);
    int number, used;
    char word[8], set[8];
    double real;
    int count = sscanf(" -0x1f abcdefghi 2.5e1,xyz9", "%i %7s%*s %lf,%[a-z]%n", &number, word, &real, set, &used);
    printf("%d %d %s %g %s %d\n", count, number, word, real, set, used);
    printf("%d %s\n", snprintf(word, sizeof word, "%d", 1234567890 + seven), word);
}

static void numbers(void) {
    char *end;
    errno = 0;
    long long most = strtoll("99999999999999999999 left", &end, 10);
    printf("%lld %d [%s] %lu %g\n", most, errno == ERANGE, end, strtoul("0777", 0, 0), strtod("0x1.8p1", 0));
    div_t small = div(-seven, 2);
    lldiv_t large = lldiv(-10000000000LL, seven);
    printf("%d %d %lld %lld\n", small.quot, small.rem, large.quot, large.rem);
    srand(seven);
    srand48(seven);
    printf("%d %ld ", rand(), lrand48());
    printf("%.12f %.6f %.6f %g\n", drand48(), sin(seven), pow(1.5, seven), fmod(-7.5, seven));
#ifdef WITH_COMPLEX
    double complex z = cexp(I * seven) * csqrt(-4 + seven * I) + cpow(conj(1 + I), seven);
    printf("%.6f %.6f %.6f %.4f\n", creal(z), cimag(z), carg(z), cabsf(3 + seven * I));
#endif
}

static void strings(void) {
    char text[] = "one,,two;three", *rest = text, *field;
    printf("%s %s %s\n", (char *)memmem(text, sizeof text, "two", 3), strchrnul(text, ';'), strrchr(text, 't'));
    while ((field = strsep(&rest, ",;")))
        printf("<%s>", field);
    char *copy = strdup("a b  c");
    for (field = strtok(copy, " "); field; field = strtok(0, " "))
        printf("%c%d", toupper(*field), !!isalpha(toascii(*field + 128)));
    free(reallocarray(copy, 100, seven));
    time_t moment = 951782400 + seven;
    printf(" %s", asctime(gmtime(&moment)));
}

static void files(void) {
    FILE *file = tmpfile();
    char line[16];
    fprintf(file, "first\n%d second\n", seven);
    rewind(file);
    ungetc(fgetc(file) + 1, file);
    fputs(fgets(line, sizeof line, file), stdout);
    fseek(file, -7, SEEK_END);
    printf("%ld ", ftell(file));
    printf("%zu ", fread(line, 1, sizeof line, file));
    printf("%d\n", !!feof(file));
    fclose(file);
}

int main(void) {
    atexit(farewell);
    formats();
    numbers();
    strings();
    files();
    int values[] = {5, 3, 9, seven, 1}, key = 9;
    qsort(values, 5, sizeof *values, by_value);
    printf("%d %d\n", values[3], (int)((int *)bsearch(&key, values, 5, sizeof key, by_value) - values));
    switch (setjmp(escape)) {
    case 0: leave(20); return 1;
    case 7: return 0;
    default: return 2;
    }
}
