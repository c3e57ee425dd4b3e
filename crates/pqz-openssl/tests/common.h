/* Checks, TLS contexts, and handshakes in memory. */
#include <openssl/err.h>
#include <openssl/ssl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define CHECK(condition) check(!!(condition), __LINE__, #condition)

static inline void check(int is_true, int line, const char *condition) {
  if (is_true) return;
  fprintf(stderr, "line %d: %s is false\n", line, condition);
  ERR_print_errors_fp(stderr);
  exit(1);
}

/* For either role. `own` has a key and its certificate. A client verifies its server by `root`. */
static inline SSL_CTX *new_context(OSSL_LIB_CTX *library, const char *own, const char *root) {
  SSL_CTX *context = SSL_CTX_new_ex(library, NULL, TLS_method());
  CHECK(context);
  CHECK(SSL_CTX_use_certificate_chain_file(context, own) == 1);
  CHECK(SSL_CTX_use_PrivateKey_file(context, own, SSL_FILETYPE_PEM) == 1);
  CHECK(SSL_CTX_load_verify_file(context, root) == 1);
  /* Otherwise a server would build its chain anew, and send the root, in each handshake. */
  SSL_CTX_set_mode(context, SSL_MODE_NO_AUTO_CHAIN);
  SSL_CTX_set_session_cache_mode(context, SSL_SESS_CACHE_OFF);
  SSL_CTX_set_num_tickets(context, 0);
  return context;
}

static inline SSL *new_client(SSL_CTX *context) {
  SSL *client = SSL_new(context);
  CHECK(client);
  SSL_set_verify(client, SSL_VERIFY_PEER, NULL);
  SSL_set_connect_state(client);
  return client;
}

static inline void check_group(SSL *connection, const char *group) {
  const char *name = SSL_group_to_name(connection, SSL_get_negotiated_group(connection));
  CHECK(name && OPENSSL_strcasecmp(name, group) == 0);
}

struct pair {
  SSL *client, *server;
};

/* Each end reads what the other has written into memory. */
static inline struct pair new_pair(SSL_CTX *context) {
  struct pair pair = {new_client(context), SSL_new(context)};
  BIO *to_server = BIO_new(BIO_s_mem());
  BIO *to_client = BIO_new(BIO_s_mem());
  CHECK(pair.server && BIO_up_ref(to_server) && BIO_up_ref(to_client));
  SSL_set_accept_state(pair.server);
  SSL_set_bio(pair.client, to_client, to_server);
  SSL_set_bio(pair.server, to_server, to_client);
  return pair;
}

static inline void free_pair(struct pair pair) {
  SSL_free(pair.client);
  SSL_free(pair.server);
}

/* One end takes its turn, and then waits for the other. */
static inline void take_turn(SSL *end) {
  CHECK(SSL_get_error(end, SSL_do_handshake(end)) == SSL_ERROR_WANT_READ);
}

static inline void shake_hands(SSL_CTX *context, const char *group) {
  struct pair pair = new_pair(context);
  take_turn(pair.client);
  take_turn(pair.server);
  CHECK(SSL_do_handshake(pair.client) == 1);
  CHECK(SSL_do_handshake(pair.server) == 1);
  check_group(pair.client, group);
  free_pair(pair);
}
