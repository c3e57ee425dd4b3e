/* Measures OpenSSL as it is configured: provider (time | mark) (sign | GROUP) OWN ROOT
 *
 * The work is a signature, or both ends of a handshake in memory. `time` prints nanoseconds of
 * processor time, and `mark` marks a region for the cycle model. */
#include <time.h>
#include <unistd.h>

#include "common.h"

/* ML-DSA's signing takes a random number of attempts, so a round is long. */
enum { ROUNDS = 2, TIMED = 100, MARKED = 16, WARM_UP = 3 };

static void sign(SSL_CTX *context) {
  unsigned char message[20] = {0}, signature[5000];
  size_t length = sizeof signature;
  EVP_MD_CTX *signer = EVP_MD_CTX_new();
  CHECK(EVP_DigestSignInit(signer, NULL, NULL, NULL, SSL_CTX_get0_privatekey(context)) == 1);
  CHECK(EVP_DigestSign(signer, signature, &length, message, sizeof message) == 1);
  EVP_MD_CTX_free(signer);
}

static void repeat(int times, SSL_CTX *context, const char *group) {
  for (int i = 0; i < times; i++) {
    if (group)
      shake_hands(context, group);
    else
      sign(context);
  }
}

static double now(void) {
  struct timespec time;
  clock_gettime(CLOCK_PROCESS_CPUTIME_ID, &time);
  return 1e9 * time.tv_sec + time.tv_nsec;
}

int main(int count, char **arguments) {
  CHECK(count == 5);
  const char *group = strcmp(arguments[2], "sign") == 0 ? NULL : arguments[2];
  SSL_CTX *context = new_context(NULL, arguments[3], arguments[4]);
  CHECK(!group || SSL_CTX_set1_groups_list(context, group) == 1);
  repeat(WARM_UP, context, group);

  if (strcmp(arguments[1], "mark") == 0) {
    printf("region work %d\n", MARKED);
    getppid();
    repeat(MARKED, context, group);
    getppid();
    return 0;
  }
  double least = 0;
  for (int round = 0; round < ROUNDS; round++) {
    double start = now();
    repeat(TIMED, context, group);
    double taken = now() - start;
    if (round == 0 || taken < least) least = taken;
  }
  printf("%.0f\n", least / TIMED);
}
