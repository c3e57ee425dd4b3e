/* Audits the emulated process's loader, and gives it the patched copy of each library that has one.
 * A library is known by its file's name, in whichever folder it is looked for. */
#define _GNU_SOURCE
#include <link.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

unsigned la_version(unsigned version) { return version; }

char *la_objsearch(const char *name, uintptr_t *cookie, unsigned flag) {
  const char *slash = strrchr(name, '/');
  char variable[300];
  snprintf(variable, sizeof variable, "PQZ_PATCHED_%s", slash ? slash + 1 : name);
  char *copy = flag == LA_SER_ORIG ? getenv(variable) : NULL;
  return copy ? copy : (char *)name;
}
