// Linked into the program that runs under Valgrind, where "undefined" stands for "secret".
#include <stdbool.h>
#include <stddef.h>
#include <valgrind/memcheck.h>

void pqz_mark_secret(void *start, size_t length) { VALGRIND_MAKE_MEM_UNDEFINED(start, length); }

void pqz_mark_public(void *start, size_t length) { VALGRIND_MAKE_MEM_DEFINED(start, length); }

bool pqz_is_secret(const void *byte) {
  unsigned char undefined = 0;
  return VALGRIND_GET_VBITS(byte, &undefined, 1) == 1 && undefined != 0;
}
