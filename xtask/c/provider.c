/* Measures two sides: provider (time | mark) OWN ROOT CONFIGURATION WORK CONFIGURATION WORK
 *
 * A side's work is `sign`, or the group for both ends of a handshake in memory. `time` prints each
 * side's nanoseconds of processor time, and `mark` marks a region of each for the cycle model. */
#include <time.h>
#include <unistd.h>

#include "common.h"

/* The sides take many short turns, so that both meet the same noise. */
enum { SIDES = 2, TURNS = 200, TIMED = 10, MARKED = 64, WARM_UP = 3 };

struct side {
  SSL_CTX *context;
  OSSL_LIB_CTX *library;
  const char *group;
  double taken;
};

static void sign(const struct side *side) {
  unsigned char message[20] = {0}, signature[5000];
  size_t length = sizeof signature;
  EVP_PKEY *key = SSL_CTX_get0_privatekey(side->context);
  EVP_MD_CTX *signer = EVP_MD_CTX_new();
  CHECK(EVP_DigestSignInit_ex(signer, NULL, NULL, side->library, NULL, key, NULL) == 1);
  CHECK(EVP_DigestSign(signer, signature, &length, message, sizeof message) == 1);
  EVP_MD_CTX_free(signer);
}

static void repeat(int times, const struct side *side) {
  for (int i = 0; i < times; i++) {
    if (side->group)
      shake_hands(side->context, side->group);
    else
      sign(side);
  }
}

static double now(void) {
  struct timespec time;
  clock_gettime(CLOCK_PROCESS_CPUTIME_ID, &time);
  return 1e9 * time.tv_sec + time.tv_nsec;
}

static struct side new_side(char **identity, const char *configuration, const char *work) {
  struct side side = {.library = OSSL_LIB_CTX_new(), .group = strcmp(work, "sign") == 0 ? NULL : work};
  CHECK(OSSL_LIB_CTX_load_config(side.library, configuration) == 1);
  side.context = new_context(side.library, identity[0], identity[1]);
  CHECK(!side.group || SSL_CTX_set1_groups_list(side.context, side.group) == 1);
  ERR_clear_error();
  repeat(WARM_UP, &side);
  return side;
}

static void mark(const struct side *side) {
  printf("region work %d\n", MARKED);
  getppid();
  repeat(MARKED, side);
  getppid();
}

int main(int count, char **arguments) {
  CHECK(count == 8);
  struct side sides[SIDES];
  for (int i = 0; i < SIDES; i++) sides[i] = new_side(arguments + 2, arguments[4 + 2 * i], arguments[5 + 2 * i]);
  if (strcmp(arguments[1], "mark") == 0) {
    for (int i = 0; i < SIDES; i++) mark(&sides[i]);
    return 0;
  }
  for (int turn = 0; turn < SIDES * TURNS; turn++) {
    struct side *side = &sides[turn % SIDES];
    double start = now();
    repeat(TIMED, side);
    side->taken += now() - start;
  }
  for (int i = 0; i < SIDES; i++) printf("%.0f\n", sides[i].taken / (TURNS * TIMED));
}
