// Preloaded when looking for leaks. The C library's versions use MVC and XC, whose addresses qemu
// hides from the plugin, and shared libraries are not patched. Plain loads and stores are seen.
#include <stddef.h>

void *memmove(void *to, const void *from, size_t count) {
  for (size_t i = 0; i < count; i++) {
    size_t at = to < from ? i : count - 1 - i;
    ((volatile char *)to)[at] = ((const volatile char *)from)[at];
  }
  return to;
}

void *memcpy(void *, const void *, size_t) __attribute__((alias("memmove")));

void *memset(void *to, int byte, size_t count) {
  while (count) ((volatile char *)to)[--count] = byte;
  return to;
}
