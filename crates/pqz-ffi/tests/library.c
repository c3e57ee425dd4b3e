/*
 * Uses every function of libpqz, rightly and wrongly: library REPORT [passphrases | memory]
 *
 * REPORT is what the backend report of ML-DSA-65 must be on this machine. Each buffer is allocated
 * with the very size that was asked for, so that Valgrind sees a write beyond it.
 * Passphrases are tried only on request, since under Valgrind or an emulator they take minutes.
 * `memory` runs only the test that limits the address space.
 */
#include <pqz.h>
#include <limits.h>
#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <unistd.h>

#define CHECK(condition) check((condition), #condition, __LINE__)
#define OK(call) CHECK((call) == PQZ_OK)
#define FAILS(call, status, cause) CHECK((call) == (status) && strstr(pqz_last_error(), (cause)))

/* Text as a pointer and a length. */
#define TEXT(text) (const uint8_t *)(text), strlen(text)
#define NOTHING NULL, 0

/* Makes a call twice, first for the size of its output and then for the output. */
#define FILL(buffer, function, ...)                                                  \
  do {                                                                               \
    (buffer).length = 0;                                                             \
    CHECK(function(__VA_ARGS__, NULL, &(buffer).length) == PQZ_ERROR_SHORT_BUFFER);  \
    (buffer).bytes = malloc((buffer).length);                                        \
    OK(function(__VA_ARGS__, (buffer).bytes, &(buffer).length));                     \
  } while (0)

typedef struct {
  void *bytes;
  size_t length;
} Buffer;

static void check(int holds, const char *condition, int line) {
  if (!holds) {
    fprintf(stderr, "line %d: not %s\nlast error: %s\n", line, condition, pqz_last_error());
    exit(1);
  }
}

static pqz_key *generate(const char *algorithm) {
  pqz_key *key;
  OK(pqz_key_generate(algorithm, &key));
  return key;
}

/* The public key alone, by way of its file. */
static pqz_key *public_part(const pqz_key *key) {
  Buffer file;
  pqz_key *public_key;
  FILL(file, pqz_key_save_public, key, PQZ_ENCODING_PEM);
  OK(pqz_key_load_public(file.bytes, file.length, NULL, &public_key));
  free(file.bytes);
  return public_key;
}

static void test_signing(const pqz_key *key, const pqz_key *public_key) {
  Buffer whole;
  FILL(whole, pqz_sign, key, TEXT("pay 100"), NOTHING);
  OK(pqz_verify(public_key, TEXT("pay 100"), NOTHING, whole.bytes, whole.length));
  CHECK(pqz_verify(public_key, TEXT("pay 900"), NOTHING, whole.bytes, whole.length) == PQZ_ERROR_INVALID_SIGNATURE);

  pqz_message *message;
  OK(pqz_message_new(key, NOTHING, &message));
  OK(pqz_message_update(message, TEXT("pay ")));
  CHECK(pqz_message_verify(message, whole.bytes, whole.length) == PQZ_ERROR_INVALID_SIGNATURE);
  OK(pqz_message_update(message, NOTHING));
  OK(pqz_message_update(message, TEXT("100")));
  OK(pqz_message_verify(message, whole.bytes, whole.length));

  Buffer in_pieces;
  FILL(in_pieces, pqz_message_sign, message);
  OK(pqz_verify(public_key, TEXT("pay 100"), NOTHING, in_pieces.bytes, in_pieces.length));

  pqz_message_free(message);
  free(in_pieces.bytes);
  free(whole.bytes);
}

static void test_encapsulation(const pqz_key *key, const pqz_key *public_key) {
  Buffer ciphertext = {NOTHING};
  Buffer sent = {NOTHING};
  CHECK(pqz_encapsulate(public_key, NULL, &ciphertext.length, NULL, &sent.length) == PQZ_ERROR_SHORT_BUFFER);
  ciphertext.bytes = malloc(ciphertext.length);
  sent.bytes = malloc(sent.length);
  OK(pqz_encapsulate(public_key, ciphertext.bytes, &ciphertext.length, sent.bytes, &sent.length));

  Buffer received;
  FILL(received, pqz_decapsulate, key, ciphertext.bytes, ciphertext.length);
  CHECK(sent.length == 32 && received.length == 32 && memcmp(sent.bytes, received.bytes, 32) == 0);
  FAILS(pqz_decapsulate(key, ciphertext.bytes, 5, received.bytes, &received.length), PQZ_ERROR_MALFORMED, "5 bytes");

  Buffer sealed;
  Buffer opened;
  FILL(sealed, pqz_seal, public_key, TEXT("data key"), TEXT("info"), TEXT("row"));
  CHECK(sealed.length == ciphertext.length + strlen("data key") + 16);
  FILL(opened, pqz_open, key, sealed.bytes, sealed.length, TEXT("info"), TEXT("row"));
  CHECK(opened.length == 8 && memcmp(opened.bytes, "data key", 8) == 0);
  CHECK(pqz_open(key, sealed.bytes, sealed.length, TEXT("info"), NOTHING, opened.bytes, &opened.length) ==
        PQZ_ERROR_INVALID_CIPHERTEXT);
  CHECK(pqz_open(key, sealed.bytes, sealed.length, NOTHING, TEXT("row"), opened.bytes, &opened.length) ==
        PQZ_ERROR_INVALID_CIPHERTEXT);

  /* The output may overlap the input. */
  OK(pqz_open(key, sealed.bytes, sealed.length, TEXT("info"), TEXT("row"), sealed.bytes, &opened.length));
  CHECK(memcmp(sealed.bytes, "data key", 8) == 0);

  free(opened.bytes);
  free(sealed.bytes);
  free(received.bytes);
  free(sent.bytes);
  free(ciphertext.bytes);
}

/* A key that was saved, loaded and prepared must match the public key of the original. */
static void test_algorithm(const char *algorithm) {
  pqz_key *original = generate(algorithm);
  pqz_key *public_key = public_part(original);
  pqz_key *loaded;
  pqz_key *prepared;
  Buffer file;
  FILL(file, pqz_key_save_private, original, PQZ_ENCODING_PEM, PQZ_FORM_DEFAULT);
  OK(pqz_key_load_private(file.bytes, file.length, algorithm, NOTHING, &loaded));
  OK(pqz_key_prepare(loaded, &prepared));
  pqz_key_free(loaded);

  Buffer name;
  FILL(name, pqz_key_algorithm, prepared);
  CHECK(strcmp(name.bytes, algorithm) == 0 && name.length == strlen(algorithm) + 1);
  if (strstr(algorithm, "KEM")) {
    test_encapsulation(prepared, public_key);
  } else {
    test_signing(prepared, public_key);
  }

  free(name.bytes);
  free(file.bytes);
  pqz_key_free(prepared);
  pqz_key_free(public_key);
  pqz_key_free(original);
}

/* SLH-DSA signs slowly, so one set stands for all twelve. */
static int is_too_slow(const char *algorithm) {
  return strstr(algorithm, "SLH-DSA") && strcmp(algorithm, "SLH-DSA-SHA2-128f") != 0;
}

/* The library takes the name, and reports the code that would run. */
static void test_name(const char *algorithm) {
  Buffer report;
  FILL(report, pqz_backend_report, algorithm);
  CHECK(strstr(report.bytes, ": ") != NULL);
  free(report.bytes);
}

static void test_every_algorithm(void) {
  char names[2000];
  size_t length = sizeof names;
  int count = 0;
  OK(pqz_algorithms(names, &length));
  for (const char *name = strtok(names, "\n"); name; name = strtok(NULL, "\n")) {
    test_name(name);
    if (!is_too_slow(name)) {
      test_algorithm(name);
    }
    count++;
  }
  CHECK(count == 33);
}

static void test_encoding(const char *algorithm, int encoding, int form, size_t length, const char *start) {
  pqz_key *key = generate(algorithm);
  pqz_key *loaded;
  Buffer file;
  FILL(file, pqz_key_save_private, key, encoding, form);
  CHECK((length == 0 || file.length == length) && memcmp(file.bytes, start, strlen(start)) == 0);
  OK(pqz_key_load_private(file.bytes, file.length, algorithm, NOTHING, &loaded));
  free(file.bytes);
  pqz_key_free(loaded);
  pqz_key_free(key);
}

static void test_encodings(void) {
  test_encoding("ML-DSA-44", PQZ_ENCODING_RAW, PQZ_FORM_SEED, 32, "");
  test_encoding("ML-DSA-44", PQZ_ENCODING_RAW, PQZ_FORM_EXPANDED, 2560, "");
  test_encoding("ML-DSA-44", PQZ_ENCODING_DER, PQZ_FORM_DEFAULT, 54, "\x30");
  test_encoding("ML-DSA-44", PQZ_ENCODING_DER, PQZ_FORM_BOTH, 2626, "\x30");
  test_encoding("SLH-DSA-SHA2-128f", PQZ_ENCODING_RAW, PQZ_FORM_DEFAULT, 64, "");
  test_encoding("SLH-DSA-SHA2-128f", PQZ_ENCODING_DER, PQZ_FORM_EXPANDED, 84, "\x30");
  test_encoding("Dilithium2", PQZ_ENCODING_IBM_PEM, PQZ_FORM_EXPANDED, 0, "-----BEGIN IBM-DILITHIUM");
  test_encoding("Dilithium2", PQZ_ENCODING_IBM_DER, PQZ_FORM_EXPANDED, 3876, "\x30");
  test_encoding("X-Wing", PQZ_ENCODING_LAMPS_PEM, PQZ_FORM_EXPANDED, 0, "-----BEGIN PRIVATE KEY");
  test_encoding("X-Wing", PQZ_ENCODING_LAMPS_DER, PQZ_FORM_EXPANDED, 115, "\x30");
}

static void test_passphrases(void) {
  pqz_key *key = generate("ML-KEM-512");
  pqz_key *loaded;
  uint8_t file[1000];
  size_t length = sizeof file;
  FAILS(pqz_key_save_encrypted(key, PQZ_ENCODING_DER, PQZ_FORM_SEED, NOTHING, file, &length), PQZ_ERROR_MALFORMED, "empty");
  OK(pqz_key_save_encrypted(key, PQZ_ENCODING_DER, PQZ_FORM_SEED, TEXT("open sesame"), file, &length));
  CHECK(pqz_key_load_private(file, length, NULL, NOTHING, &loaded) == PQZ_ERROR_PASSPHRASE_NEEDED);
  CHECK(pqz_key_load_private(file, length, NULL, TEXT("open barley"), &loaded) == PQZ_ERROR_WRONG_PASSPHRASE);
  OK(pqz_key_load_private(file, length, NULL, TEXT("open sesame"), &loaded));
  pqz_key_free(loaded);
  pqz_key_free(key);
}

static void test_wrong_keys(void) {
  pqz_key *signer = generate("ml-dsa-44");
  pqz_key *public_key = public_part(signer);
  pqz_key *kem = generate("2.16.840.1.101.3.4.4.2");
  pqz_key *failed = signer;
  uint8_t output[3000];
  size_t length = sizeof output;

  FAILS(pqz_key_generate("ML-DSA-66", &failed), PQZ_ERROR_UNSUPPORTED, "ML-DSA-66");
  CHECK(failed == NULL);
  FAILS(pqz_key_generate("SIKEp434", &failed), PQZ_ERROR_UNSUPPORTED, "SIKE is broken");
  CHECK(pqz_key_generate("\xff\xfe", &failed) == PQZ_ERROR_UNSUPPORTED);
  FAILS(pqz_key_load_private(NOTHING, NULL, NOTHING, &failed), PQZ_ERROR_MALFORMED, "empty");
  FAILS(pqz_sign(public_key, NOTHING, NOTHING, output, &length), PQZ_ERROR_UNSUPPORTED, "private key is needed");
  FAILS(pqz_sign(kem, NOTHING, NOTHING, output, &length), PQZ_ERROR_UNSUPPORTED, "cannot sign");
  FAILS(pqz_decapsulate(signer, NOTHING, output, &length), PQZ_ERROR_UNSUPPORTED, "not a KEM key");

  OK(pqz_sign(signer, NOTHING, TEXT("payments"), output, &length));
  OK(pqz_verify(public_key, NOTHING, TEXT("payments"), output, length));
  CHECK(pqz_verify(public_key, NOTHING, NOTHING, output, length) == PQZ_ERROR_INVALID_SIGNATURE);

  length = sizeof output;
  OK(pqz_key_save_public(kem, PQZ_ENCODING_RAW, output, &length));
  FAILS(pqz_key_load_public(output, 64, "ML-KEM-768", &failed), PQZ_ERROR_MALFORMED, "no raw ML-KEM-768 public key");
  FAILS(pqz_key_load_private(output, length, "ML-KEM-768", NOTHING, &failed), PQZ_ERROR_MALFORMED, "no raw ML-KEM-768 private key");

  length = sizeof output;
  OK(pqz_key_save_private(signer, PQZ_ENCODING_DER, PQZ_FORM_BOTH, output, &length));
  output[length - 1] ^= 1;
  CHECK(pqz_key_load_private(output, length, NULL, NOTHING, &failed) == PQZ_ERROR_INCONSISTENT_KEY);

  pqz_key_free(kem);
  pqz_key_free(public_key);
  pqz_key_free(signer);
}

static void test_short_buffers(void) {
  pqz_key *key = generate("ML-KEM-768");
  uint8_t ciphertext[1088] = {0};
  uint8_t secret[32] = {0};
  const uint8_t zeros[1088] = {0};
  size_t ciphertext_len = sizeof ciphertext;
  size_t secret_len = 31;
  FAILS(pqz_encapsulate(key, ciphertext, &ciphertext_len, secret, &secret_len), PQZ_ERROR_SHORT_BUFFER,
        "`secret` needs 32 bytes, and has 31");
  CHECK(secret_len == 32 && memcmp(ciphertext, zeros, 1088) == 0 && memcmp(secret, zeros, 32) == 0);
  pqz_key_free(key);
}

static void test_wrong_arguments(void) {
  pqz_key *key = generate("ML-DSA-44");
  pqz_key *kem = generate("ML-KEM-512");
  pqz_key *made;
  pqz_message *message;
  uint8_t out[3000] = {0};
  char text[100];
  size_t length = sizeof out;
  size_t other = sizeof text;
  size_t negative = (size_t)-1;

#define REFUSED(call, cause) FAILS(call, PQZ_ERROR_ARGUMENT, cause)
  REFUSED(pqz_algorithms(NULL, &other), "`text` is NULL");
  REFUSED(pqz_algorithms(text, NULL), "`text_len` is NULL");
  REFUSED(pqz_backend_report(NULL, text, &other), "`algorithm` is NULL");
  REFUSED(pqz_key_generate(NULL, &made), "`algorithm` is NULL");
  REFUSED(pqz_key_generate("ML-DSA-44", NULL), "`key` is NULL");
  REFUSED(pqz_key_load_private(NULL, 1, NULL, NOTHING, &made), "`data` is NULL");
  REFUSED(pqz_key_load_private(out, 1, NULL, NULL, 1, &made), "`passphrase` is NULL");
  REFUSED(pqz_key_load_public(NULL, 1, NULL, &made), "`data` is NULL");
  REFUSED(pqz_key_save_encrypted(key, PQZ_ENCODING_DER, 0, NULL, 1, out, &length), "`passphrase` is NULL");
  REFUSED(pqz_key_save_public(key, PQZ_ENCODING_DER, out, &negative), "`data_len` is negative");
  REFUSED(pqz_key_save_public(NULL, PQZ_ENCODING_DER, out, &length), "`key` is NULL");
  REFUSED(pqz_key_save_public(key, 0, out, &length), "no encoding has the number 0");
  REFUSED(pqz_key_save_private(key, PQZ_ENCODING_DER, 9, out, &length), "no form has the number 9");
  REFUSED(pqz_key_prepare(NULL, &made), "`key` is NULL");
  REFUSED(pqz_key_algorithm(NULL, text, &other), "`key` is NULL");
  REFUSED(pqz_sign(key, NULL, 1, NOTHING, out, &length), "`message` is NULL");
  REFUSED(pqz_sign(key, out, (size_t)-1, NOTHING, out, &length), "`message_len` is negative");
  REFUSED(pqz_sign(key, NOTHING, NOTHING, NULL, &length), "`signature` is NULL");
  REFUSED(pqz_verify(key, NOTHING, NULL, 1, out, 1), "`context` is NULL");
  REFUSED(pqz_message_new(NULL, NOTHING, &message), "`key` is NULL");
  REFUSED(pqz_message_update(NULL, NOTHING), "`message` is NULL");
  REFUSED(pqz_message_sign(NULL, out, &length), "`message` is NULL");
  REFUSED(pqz_message_verify(NULL, out, 1), "`message` is NULL");
  REFUSED(pqz_encapsulate(kem, out, &length, NULL, &other), "`secret` is NULL");
  REFUSED(pqz_decapsulate(kem, NULL, 768, out, &length), "`ciphertext` is NULL");
  REFUSED(pqz_seal(kem, NOTHING, NULL, 1, NOTHING, out, &length), "`info` is NULL");
  REFUSED(pqz_open(kem, NOTHING, NOTHING, NULL, 1, out, &length), "`aad` is NULL");
  CHECK(length == sizeof out && other == sizeof text);

  pqz_key_free(NULL);
  pqz_message_free(NULL);
  pqz_key_free(kem);
  pqz_key_free(key);
}

enum { MIB = 1 << 20 };

/* After a failed update, the pieces before it must not pass for the message. */
static void test_lost_piece(const char *algorithm, const uint8_t *piece, size_t piece_len, pqz_status status, const char *cause) {
  pqz_key *key = generate(algorithm);
  Buffer signature;
  FILL(signature, pqz_sign, key, TEXT("pay"), NOTHING);
  pqz_message *message;
  OK(pqz_message_new(key, NOTHING, &message));
  OK(pqz_message_update(message, TEXT("pay")));
  FAILS(pqz_message_update(message, piece, piece_len), status, cause);
  FAILS(pqz_message_update(message, NOTHING), status, cause);
  FAILS(pqz_message_verify(message, signature.bytes, signature.length), status, cause);
  FAILS(pqz_message_sign(message, signature.bytes, &signature.length), status, cause);
  pqz_message_free(message);
  free(signature.bytes);
  pqz_key_free(key);
}

static void test_lost_pieces(void) {
  test_lost_piece("ML-DSA-44", NULL, 1, PQZ_ERROR_ARGUMENT, "`piece` is NULL");
  uint8_t *large = calloc(64, MIB);
  test_lost_piece("SLH-DSA-SHA2-128f", large, 64 * MIB, PQZ_ERROR_UNSUPPORTED, "over 64 MiB");
  free(large);
}

/* Lets the process have only so much more address space. */
static void leave_room(size_t bytes) {
  unsigned long pages = 0;
  FILE *status = fopen("/proc/self/statm", "r");
  CHECK(status != NULL && fscanf(status, "%lu", &pages) == 1);
  fclose(status);
  const rlim_t most = pages * (size_t)sysconf(_SC_PAGESIZE) + bytes;
  const struct rlimit limit = {most, most};
  CHECK(setrlimit(RLIMIT_AS, &limit) == 0);
}

/* It comes before any thread starts, since a thread's heap would count as room. */
static void test_short_memory(void) {
  uint8_t *large = calloc(65, MIB);
  pqz_key *key = generate("SLH-DSA-SHA2-128f");
  pqz_message *message;
  OK(pqz_message_new(key, NOTHING, &message));

  /* There is room for one copy, and not for two. */
  leave_room(80 * MIB);
  for (int i = 0; i < 64; i++) {
    OK(pqz_message_update(message, large, MIB));
  }
  Buffer signature;
  FILL(signature, pqz_message_sign, message);
  OK(pqz_message_verify(message, signature.bytes, signature.length));

  test_lost_piece("SLH-DSA-SHA2-128f", large, 32 * MIB, PQZ_ERROR_MEMORY, "not enough memory");
  size_t length = 65 * MIB;
  FAILS(pqz_seal(generate("ML-KEM-512"), large, 32 * MIB, NOTHING, NOTHING, large, &length), PQZ_ERROR_MEMORY, "not enough memory");
}

enum { THREADS = 4 };

typedef struct {
  pqz_key *key;
  pqz_message *message;
} Shared;

static void *use_shared_handles(void *argument) {
  const Shared *shared = argument;
  CHECK(strcmp(pqz_last_error(), "") == 0);
  test_signing(shared->key, shared->key);
  OK(pqz_message_update(shared->message, TEXT("ab")));
  return NULL;
}

static void test_threads(void) {
  pqz_key *key = generate("ML-DSA-87");
  Shared shared;
  OK(pqz_key_prepare(key, &shared.key));
  OK(pqz_message_new(key, NOTHING, &shared.message));
  pqz_key_free(key);

  pthread_t threads[THREADS];
  for (int i = 0; i < THREADS; i++) {
    CHECK(pthread_create(&threads[i], NULL, use_shared_handles, &shared) == 0);
  }
  for (int i = 0; i < THREADS; i++) {
    CHECK(pthread_join(threads[i], NULL) == 0);
  }

  Buffer signature;
  FILL(signature, pqz_message_sign, shared.message);
  OK(pqz_verify(shared.key, TEXT("abababab"), NOTHING, signature.bytes, signature.length));
  free(signature.bytes);
  pqz_message_free(shared.message);
  pqz_key_free(shared.key);
}

static void test_report(const char *wanted) {
  Buffer report;
  FILL(report, pqz_backend_report, "ML-DSA-65");
  printf("%s", (const char *)report.bytes);
  CHECK(strcmp(report.bytes, wanted) == 0);
  free(report.bytes);
}

/* Programs that were built against an earlier header have these numbers in them. */
static void test_constants(void) {
  const int statuses[] = {PQZ_OK, PQZ_ERROR_INVALID_SIGNATURE, PQZ_ERROR_INVALID_CIPHERTEXT, PQZ_ERROR_MALFORMED,
                          PQZ_ERROR_INCONSISTENT_KEY, PQZ_ERROR_UNSUPPORTED, PQZ_ERROR_PASSPHRASE_NEEDED,
                          PQZ_ERROR_WRONG_PASSPHRASE, PQZ_ERROR_RANDOM, PQZ_ERROR_ARGUMENT, PQZ_ERROR_SHORT_BUFFER,
                          PQZ_ERROR_INTERNAL, PQZ_ERROR_MEMORY};
  const int encodings[] = {PQZ_ENCODING_PEM, PQZ_ENCODING_DER, PQZ_ENCODING_RAW, PQZ_ENCODING_IBM_PEM,
                           PQZ_ENCODING_IBM_DER, PQZ_ENCODING_LAMPS_PEM, PQZ_ENCODING_LAMPS_DER};
  const int forms[] = {PQZ_FORM_DEFAULT, PQZ_FORM_SEED, PQZ_FORM_EXPANDED, PQZ_FORM_BOTH};
  const int counting[] = {0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12};
  CHECK(memcmp(statuses, counting, sizeof statuses) == 0);
  CHECK(memcmp(encodings, counting + 1, sizeof encodings) == 0);
  CHECK(memcmp(forms, counting, sizeof forms) == 0);
}

static void *use_everything(void *with_passphrases) {
  test_every_algorithm();
  test_encodings();
  if (*(int *)with_passphrases) {
    test_passphrases();
  }
  return NULL;
}

/* This is the first thread, so it cannot be given the larger stack of one that has ended. */
static void test_small_stack(int with_passphrases) {
  /* Some systems have no threads of 32 KiB. */
  size_t size = PTHREAD_STACK_MIN > 32768 ? PTHREAD_STACK_MIN : 32768;
  pthread_attr_t attributes;
  pthread_t thread;
  CHECK(pthread_attr_init(&attributes) == 0 && pthread_attr_setstacksize(&attributes, size) == 0);
  CHECK(pthread_create(&thread, &attributes, use_everything, &with_passphrases) == 0);
  CHECK(pthread_join(thread, NULL) == 0 && pthread_attr_destroy(&attributes) == 0);
}

/* The certificate is valid in the year 2100. */
static void test_certificate_dates(void) {
  static uint8_t file[8192];
  const uint64_t start = 4102444800, two_years = 2 * 366 * 86400;
  pqz_key *key;
  FILE *stream = fopen(FUTURE_CERTIFICATE, "rb");
  CHECK(stream != NULL);
  size_t length = fread(file, 1, sizeof file, stream);
  fclose(stream);
  FAILS(pqz_key_load_public(file, length, NULL, &key), PQZ_ERROR_UNUSABLE_CERTIFICATE, "not valid yet");
  FAILS(pqz_key_load_public_at(file, length, NULL, start + two_years, &key), PQZ_ERROR_UNUSABLE_CERTIFICATE, "expired");
  OK(pqz_key_load_public_at(file, length, NULL, start, &key));
  pqz_key_free(key);
}

int main(int count, char **arguments) {
  CHECK(count >= 2);
  test_report(arguments[1]);
  if (count == 3 && strcmp(arguments[2], "memory") == 0) {
    test_short_memory();
    return 0;
  }
  test_constants();
  test_small_stack(count == 3);
  test_wrong_keys();
  test_certificate_dates();
  test_short_buffers();
  test_wrong_arguments();
  test_lost_pieces();
  test_threads();
  puts("libpqz passes");
  return 0;
}
