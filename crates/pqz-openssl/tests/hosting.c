/* What a program may do around the provider: hosting CASE PORT OWN ROOT CONFIGURATION MODULE
 *
 * Another implementation listens at the port, on the loopback interface. */
#define _GNU_SOURCE
#include <dlfcn.h>
#include <pthread.h>
#include <sys/wait.h>
#include <unistd.h>

#include "common.h"

#define HYBRID "X25519MLKEM768"
enum { THREADS = 4, SHARE_START = 32 };

static const char *port, *own, *root, *configuration, *module;

static void visit(SSL_CTX *context) {
  BIO *socket = BIO_new_connect("127.0.0.1");
  CHECK(socket && BIO_set_conn_port(socket, port) == 1);
  SSL *client = new_client(context);
  SSL_set_bio(client, socket, socket);
  CHECK(SSL_do_handshake(client) == 1);
  check_group(client, HYBRID);
  /* An answer shows that the server has accepted the client's signature. */
  char answer[12];
  CHECK(SSL_write(client, "GET / HTTP/1.0\r\n\r\n", 18) == 18);
  CHECK(SSL_read(client, answer, 12) == 12 && memcmp(answer, "HTTP/1.0 200", 12) == 0);
  SSL_free(client);
}

static void *one_thread(void *context) {
  for (int i = 0; i < 20; i++) shake_hands(context, HYBRID);
  visit(context);
  return NULL;
}

/* They share one context, and so its keys. Their stacks are smaller than pqz and OpenSSL need together. */
static void threads(SSL_CTX *context) {
  pthread_t all[THREADS];
  pthread_attr_t small;
  CHECK(pthread_attr_init(&small) == 0 && pthread_attr_setstacksize(&small, 32 << 10) == 0);
  for (int i = 0; i < THREADS; i++) CHECK(pthread_create(&all[i], &small, one_thread, context) == 0);
  for (int i = 0; i < THREADS; i++) CHECK(pthread_join(all[i], NULL) == 0);
}

/* The share in the hello that `end` has written. Its group and its length come before it. */
static unsigned char *find_share(SSL *end, unsigned code, size_t length) {
  const unsigned char header[] = {code >> 8, code & 255, length >> 8, length & 255};
  char *flight;
  long flight_length = BIO_get_mem_data(SSL_get_wbio(end), &flight);
  unsigned char *found = memmem(flight, flight_length, header, sizeof header);
  CHECK(found);
  return found + sizeof header;
}

static void start_of_a_new_share(SSL_CTX *context, unsigned char start[SHARE_START]) {
  struct pair pair = new_pair(context);
  take_turn(pair.client);
  memcpy(start, find_share(pair.client, 0x11ec, 1216), SHARE_START);
  free_pair(pair);
}

static void after_fork(SSL_CTX *context) {
  unsigned char own_share[SHARE_START], childs_share[SHARE_START];
  int ends[2], status;
  visit(context);
  CHECK(pipe(ends) == 0);
  pid_t child = fork();
  CHECK(child >= 0);
  start_of_a_new_share(context, own_share);
  visit(context);
  if (child == 0) {
    CHECK(write(ends[1], own_share, SHARE_START) == SHARE_START);
    return;
  }
  CHECK(waitpid(child, &status, 0) == child && status == 0);
  CHECK(read(ends[0], childs_share, SHARE_START) == SHARE_START);
  CHECK(memcmp(own_share, childs_share, SHARE_START) != 0);
}

static int is_loaded(void) {
  void *handle = dlopen(module, RTLD_LAZY | RTLD_NOLOAD);
  return handle && dlclose(handle) == 0;
}

static void unloading(void) {
  for (int i = 0; i < 3; i++) {
    CHECK(!is_loaded());
    OSSL_LIB_CTX *library = OSSL_LIB_CTX_new();
    CHECK(OSSL_LIB_CTX_load_config(library, configuration) == 1);
    SSL_CTX *context = new_context(library, own, root);
    visit(context);
    CHECK(is_loaded());
    SSL_CTX_free(context);
    OSSL_LIB_CTX_free(library);
  }
  CHECK(!is_loaded());
}

/* `end` must fail with the provider's `cause`, and `other` must get an alert. */
static void check_refusal(SSL *end, SSL *other, const char *cause) {
  const char *data;
  CHECK(SSL_get_error(end, SSL_do_handshake(end)) == SSL_ERROR_SSL);
  unsigned long error = ERR_peek_error_data(&data, NULL);
  CHECK(strcmp(ERR_reason_error_string(error), "bad input") == 0 && strstr(data, cause));
  ERR_clear_error();
  CHECK(SSL_get_error(other, SSL_do_handshake(other)) == SSL_ERROR_SSL);
  CHECK(ERR_GET_REASON(ERR_peek_error()) > SSL_AD_REASON_OFFSET);
  ERR_clear_error();
}

static void bad_shares(SSL_CTX *context) {
  /* In a share of `length` bytes, `count` of them from `at` on are set to `byte`. */
  static const struct {
    const char *group, *cause;
    unsigned code, is_servers, length, at, count, byte;
  } cases[] = {
      {HYBRID, "modulus", 0x11ec, 0, 1216, 0, 4, 255},
      {HYBRID, "small order", 0x11ec, 0, 1216, 1184, 32, 0},
      {HYBRID, "small order", 0x11ec, 1, 1120, 1088, 32, 0},
      {"SecP256r1MLKEM768", "modulus", 0x11eb, 0, 1249, 65, 4, 255},
      {"SecP256r1MLKEM768", "not on the curve", 0x11eb, 0, 1249, 1, 32, 1},
      {"SecP256r1MLKEM768", "not on the curve", 0x11eb, 1, 1153, 1, 32, 1},
      {"SecP384r1MLKEM1024", "modulus", 0x11ed, 0, 1665, 97, 4, 255},
      {"SecP384r1MLKEM1024", "not on the curve", 0x11ed, 0, 1665, 0, 1, 2},
      {"SecP384r1MLKEM1024", "not on the curve", 0x11ed, 1, 1665, 1, 48, 1},
  };
  for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
    CHECK(SSL_CTX_set1_groups_list(context, cases[i].group) == 1);
    struct pair pair = new_pair(context);
    SSL *sender = cases[i].is_servers ? pair.server : pair.client;
    SSL *receiver = cases[i].is_servers ? pair.client : pair.server;
    take_turn(pair.client);
    if (cases[i].is_servers) take_turn(pair.server);
    unsigned char *share = find_share(sender, cases[i].code, cases[i].length);
    memset(share + cases[i].at, cases[i].byte, cases[i].count);
    check_refusal(receiver, sender, cases[i].cause);
    free_pair(pair);
  }
}

int main(int count, char **arguments) {
  CHECK(count == 7);
  const char *name = arguments[1];
  port = arguments[2];
  own = arguments[3];
  root = arguments[4];
  configuration = arguments[5];
  module = arguments[6];
  if (strcmp(name, "unloading") == 0) {
    unloading();
    return 0;
  }
  SSL_CTX *context = new_context(NULL, own, root);
  if (strcmp(name, "threads") == 0) {
    threads(context);
  } else if (strcmp(name, "fork") == 0) {
    after_fork(context);
  } else {
    CHECK(strcmp(name, "shares") == 0);
    bad_shares(context);
  }
  SSL_CTX_free(context);
}
