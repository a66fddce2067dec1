#ifndef TVM_STRINGS_H
#define TVM_STRINGS_H
#include <stddef.h>
int strcasecmp(const char *, const char *), strncasecmp(const char *, const char *, size_t), ffs(int);
void bzero(void *, size_t);
#endif
