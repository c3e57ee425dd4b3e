/* Prints what EVP gives for each name, a result to a line: interface PROVIDER
 *
 * Every key and operation must be that provider's. It needs OpenSSL 4. */
#include <openssl/provider.h>

#include "common.h"

enum { ROOM = 8192 };

struct bytes {
  size_t length;
  unsigned char data[ROOM];
};

static const char *provider, *algorithm;
static unsigned char pattern[256];

static void show(const char *what, long number) {
  printf("%s: %s: %ld\n", algorithm, what, number);
  ERR_clear_error();
}

static void show_bytes(const char *what, const struct bytes *bytes) {
  unsigned char digest[32];
  CHECK(EVP_Q_digest(NULL, "SHA256", NULL, bytes->data, bytes->length, digest, NULL));
  char *text = OPENSSL_buf2hexstr(digest, 12);
  printf("%s: %s: %zu bytes, %s\n", algorithm, what, bytes->length, text);
  OPENSSL_free(text);
}

static int is_same(const struct bytes *one, const struct bytes *other) {
  return one->length == other->length && memcmp(one->data, other->data, one->length) == 0;
}

static OSSL_PARAM octets(const char *name, const void *data, size_t length) {
  return OSSL_PARAM_construct_octet_string(name, (void *)data, length);
}

static OSSL_PARAM given(const char *name, const struct bytes *bytes) {
  return octets(name, bytes->data, bytes->length);
}

#define PARAMS(...) ((OSSL_PARAM[]){__VA_ARGS__, OSSL_PARAM_END})

static void check_provider(const OSSL_PROVIDER *found) {
  CHECK(strcmp(OSSL_PROVIDER_get0_name(found), provider) == 0);
}

/* It is empty if the key lacks that part. */
static struct bytes part(EVP_PKEY *key, const char *name) {
  struct bytes bytes = {0};
  if (EVP_PKEY_get_octet_string_param(key, name, bytes.data, ROOM, &bytes.length) != 1) bytes.length = 0;
  return bytes;
}

static EVP_PKEY *generate(OSSL_PARAM *params) {
  EVP_PKEY *key = NULL;
  EVP_PKEY_CTX *maker = EVP_PKEY_CTX_new_from_name(NULL, algorithm, NULL);
  CHECK(EVP_PKEY_keygen_init(maker) == 1 && (!params || EVP_PKEY_CTX_set_params(maker, params) == 1));
  CHECK(EVP_PKEY_generate(maker, &key) == 1);
  check_provider(EVP_PKEY_get0_provider(key));
  EVP_PKEY_CTX_free(maker);
  return key;
}

static EVP_PKEY *import(int selection, OSSL_PARAM *params) {
  EVP_PKEY *key = NULL;
  EVP_PKEY_CTX *maker = EVP_PKEY_CTX_new_from_name(NULL, algorithm, NULL);
  CHECK(EVP_PKEY_fromdata_init(maker) == 1);
  if (EVP_PKEY_fromdata(maker, &key, selection, params) == 1) check_provider(EVP_PKEY_get0_provider(key));
  EVP_PKEY_CTX_free(maker);
  return key;
}

/* Shows whether `copy` exists, equals `key`, and has a private key and a seed. It frees the copy. */
static void show_copy(const char *what, EVP_PKEY *copy, EVP_PKEY *key) {
  if (!copy) {
    show(what, -1);
    return;
  }
  show(what, 100 * EVP_PKEY_eq(copy, key) + 10 * !!part(copy, "priv").length + !!part(copy, "seed").length);
  EVP_PKEY_free(copy);
}

static EVP_PKEY *exported(EVP_PKEY *key, int selection) {
  OSSL_PARAM *params = NULL;
  CHECK(EVP_PKEY_todata(key, selection, &params) == 1);
  EVP_PKEY *copy = import(EVP_PKEY_KEYPAIR, params);
  OSSL_PARAM_free(params);
  return copy;
}

/* It frees the copy. */
static void check_copy(EVP_PKEY *copy, EVP_PKEY *key) {
  CHECK(copy && EVP_PKEY_eq(copy, key) == 1);
  struct bytes private = part(key, "priv"), copys_private = part(copy, "priv");
  CHECK(is_same(&private, &copys_private) && part(copy, "seed").length == part(key, "seed").length);
  EVP_PKEY_free(copy);
}

/* OpenSSL 4.0.1's own code cannot duplicate a KEM's key, nor export a NIST curve's half of one. */
static void beyond_openssl(EVP_PKEY *key, EVP_PKEY *public) {
  CHECK(part(key, "priv").length > 0);
  BIGNUM *bits = NULL;
  CHECK(EVP_PKEY_get_bn_param(key, "bits", &bits) == 1 && BN_is_word(bits, EVP_PKEY_get_bits(key)));
  BN_free(bits);
  check_copy(EVP_PKEY_dup(key), key);
  check_copy(EVP_PKEY_dup(public), public);
  check_copy(exported(key, EVP_PKEY_KEYPAIR), key);
}

static void validate(const char *what, EVP_PKEY *key) {
  EVP_PKEY_CTX *checker = EVP_PKEY_CTX_new_from_pkey(NULL, key, NULL);
  int verdicts[] = {EVP_PKEY_public_check(checker), EVP_PKEY_private_check(checker),
                    EVP_PKEY_pairwise_check(checker), EVP_PKEY_check(checker)};
  show(what, 1000 * verdicts[0] + 100 * verdicts[1] + 10 * verdicts[2] + verdicts[3]);
  EVP_PKEY_CTX_free(checker);
}

static void any_key(EVP_PKEY *key, EVP_PKEY *public, EVP_PKEY *other) {
  struct bytes small = {0};
  show("bits", EVP_PKEY_get_bits(key));
  show("is described", EVP_PKEY_get0_description(key) != NULL);
  show("security bits", EVP_PKEY_get_security_bits(key));
  show("category", EVP_PKEY_get_security_category(key));
  show("size", EVP_PKEY_get_size(key));
  show("share length", part(key, "encoded-pub-key").length);
  show("short buffer", EVP_PKEY_get_octet_string_param(key, "priv", small.data, 8, NULL));
  show("equals another", EVP_PKEY_eq(key, other));
  show("parameters equal", EVP_PKEY_parameters_eq(key, other));
  show_copy("public export", exported(key, EVP_PKEY_PUBLIC_KEY), key);
  show_copy("no parts", import(EVP_PKEY_KEYPAIR, PARAMS(octets("other", pattern, 1))), key);
  show_copy("short public key", import(EVP_PKEY_KEYPAIR, PARAMS(octets("pub", pattern, 99))), key);
  show_copy("seed as private key", import(EVP_PKEY_KEYPAIR, PARAMS(octets("priv", pattern, 32))), key);
  struct bytes share = part(other, "encoded-pub-key");
  if (share.length) show("changed", EVP_PKEY_set1_encoded_public_key(public, share.data, share.length));
}

/* libcrypto passes NULL for such a key. */
static void key_without_data(EVP_PKEY *key) {
  OSSL_PARAM *params = NULL;
  EVP_KEYMGMT *type = EVP_KEYMGMT_fetch(NULL, algorithm, NULL);
  EVP_PKEY *hollow = EVP_PKEY_new();
  CHECK(EVP_PKEY_set_type_by_keymgmt(hollow, type) == 1);
  show("hollow key's part", part(hollow, "pub").length);
  show("hollow key's export", EVP_PKEY_todata(hollow, EVP_PKEY_KEYPAIR, &params));
  EVP_PKEY_set1_encoded_public_key(hollow, pattern, 32);
  show("hollow key's share", part(hollow, "encoded-pub-key").length);
  show("hollow key's equality", EVP_PKEY_eq(hollow, key) == 1);
  EVP_PKEY_free(hollow);
  EVP_KEYMGMT_free(type);
}

static void lattice_key(EVP_PKEY *key, EVP_PKEY *public, EVP_PKEY *other) {
  struct bytes seed = part(key, "seed"), private = part(key, "priv"), raw = part(key, "pub");
  struct bytes others_seed = part(other, "seed"), others_raw = part(other, "pub");
  show_bytes("seed", &seed);
  show_bytes("private key", &private);
  show_bytes("public key", &raw);
  validate("checks", key);
  validate("checks of a public key", public);
  show_copy("export", exported(key, EVP_PKEY_KEYPAIR), key);
  show_copy("from seed", import(EVP_PKEY_KEYPAIR, PARAMS(given("seed", &seed))), key);
  show_copy("from private", import(EVP_PKEY_KEYPAIR, PARAMS(given("priv", &private))), key);
  show_copy("short seed", import(EVP_PKEY_KEYPAIR, PARAMS(octets("seed", pattern, 31))), key);
  OSSL_PARAM own = given("priv", &private);
  show_copy("public selected", import(EVP_PKEY_PUBLIC_KEY, PARAMS(own, given("pub", &raw))), key);
  show_copy("another's seed", import(EVP_PKEY_KEYPAIR, PARAMS(own, given("seed", &others_seed))), key);
  show_copy("another's public key", import(EVP_PKEY_KEYPAIR, PARAMS(own, given("pub", &others_raw))), key);
  private.data[200] ^= 1;
  show_copy("damaged private key", import(EVP_PKEY_KEYPAIR, PARAMS(own)), key);
}

static void kem(EVP_PKEY *key, EVP_PKEY *public, int takes_chosen_bytes) {
  struct bytes ciphertext = {0}, sent = {0}, received = {0};
  EVP_PKEY_CTX *sender = EVP_PKEY_CTX_new_from_pkey(NULL, public, NULL);
  EVP_PKEY_CTX *receiver = EVP_PKEY_CTX_new_from_pkey(NULL, key, NULL);
  show("decapsulate with a public key", EVP_PKEY_decapsulate_init(sender, NULL));
  CHECK(EVP_PKEY_encapsulate_init(sender, PARAMS(octets("ikme", pattern, 32))) == 1);
  CHECK(EVP_PKEY_decapsulate_init(receiver, NULL) == 1);
  check_provider(EVP_PKEY_CTX_get0_provider(sender));
  CHECK(EVP_PKEY_encapsulate(sender, NULL, &ciphertext.length, NULL, &sent.length) == 1);
  CHECK(EVP_PKEY_decapsulate(receiver, NULL, &received.length, ciphertext.data, ciphertext.length) == 1);
  show("secret length", received.length);

  /* The second use prepares the keys, and the chosen bytes serve only the first. */
  for (int i = 0; i < 3; i++) {
    struct bytes before = sent;
    CHECK(EVP_PKEY_encapsulate(sender, ciphertext.data, &ciphertext.length, sent.data, &sent.length) == 1);
    CHECK(EVP_PKEY_decapsulate(receiver, received.data, &received.length, ciphertext.data, ciphertext.length) == 1);
    CHECK(is_same(&sent, &received) && !is_same(&sent, &before));
    if (i > 0 || !takes_chosen_bytes) continue;
    show_bytes("ciphertext", &ciphertext);
    show_bytes("secret", &sent);
  }
  size_t short_length = 31;
  show("short secret buffer", EVP_PKEY_decapsulate(receiver, received.data, &short_length, ciphertext.data, ciphertext.length));
  show("short ciphertext", EVP_PKEY_decapsulate(receiver, received.data, &received.length, ciphertext.data, 99));
  show("short ciphertext buffer", EVP_PKEY_encapsulate(sender, ciphertext.data, &short_length, sent.data, &sent.length));
  EVP_PKEY_CTX_free(sender);
  EVP_PKEY_CTX_free(receiver);
}

static void in_pieces(EVP_PKEY *key, EVP_PKEY *public, OSSL_PARAM *params) {
  struct bytes whole = {.length = ROOM}, pieces = {0};
  EVP_SIGNATURE *method = EVP_SIGNATURE_fetch(NULL, algorithm, NULL);
  EVP_PKEY_CTX *signer = EVP_PKEY_CTX_new_from_pkey(NULL, key, NULL);
  CHECK(EVP_PKEY_sign_message_init(signer, method, params) == 1);
  check_provider(EVP_PKEY_CTX_get0_provider(signer));
  CHECK(EVP_PKEY_sign(signer, whole.data, &whole.length, pattern, 200) == 1);
  show_bytes("signature", &whole);

  CHECK(EVP_PKEY_sign_message_init(signer, method, params) == 1);
  CHECK(EVP_PKEY_sign_message_update(signer, pattern, 150) == 1);
  EVP_PKEY_CTX *copy = EVP_PKEY_CTX_dup(signer);
  EVP_PKEY_CTX_free(signer);
  CHECK(EVP_PKEY_sign_message_update(copy, pattern + 150, 50) == 1);
  CHECK(EVP_PKEY_sign_message_final(copy, NULL, &pieces.length) == 1);
  CHECK(EVP_PKEY_sign_message_final(copy, pieces.data, &pieces.length) == 1);
  CHECK(is_same(&whole, &pieces));
  EVP_PKEY_CTX_free(copy);

  EVP_PKEY_CTX *verifier = EVP_PKEY_CTX_new_from_pkey(NULL, public, NULL);
  for (size_t rest = 99; rest <= 100; rest++) {
    CHECK(EVP_PKEY_verify_message_init(verifier, method, params) == 1);
    CHECK(EVP_PKEY_verify_message_update(verifier, pattern, 100) == 1);
    CHECK(EVP_PKEY_CTX_set_signature(verifier, whole.data, whole.length) == 1);
    CHECK(EVP_PKEY_verify_message_update(verifier, pattern + 100, rest) == 1);
    show("verdict in pieces", EVP_PKEY_verify_message_final(verifier));
  }
  CHECK(EVP_PKEY_verify_message_init(verifier, method, params) == 1);
  show("verdict", EVP_PKEY_verify(verifier, whole.data, whole.length, pattern, 200));
  EVP_PKEY_CTX_free(verifier);
  EVP_SIGNATURE_free(method);
}

static void signatures(EVP_PKEY *key, EVP_PKEY *public) {
  int no = 0, yes = 1;
  OSSL_PARAM deterministic = OSSL_PARAM_int("deterministic", &yes);
  in_pieces(key, public, PARAMS(deterministic));
  in_pieces(key, public, PARAMS(octets("test-entropy", pattern, 32), octets("context-string", pattern, 255)));
  in_pieces(key, public, PARAMS(deterministic, OSSL_PARAM_int("message-encoding", &no)));

  struct bytes signature = {.length = 99};
  EVP_MD_CTX *digest = EVP_MD_CTX_new();
  OSSL_PARAM *too_long = PARAMS(octets("context-string", pattern, 256));
  show("long context", EVP_DigestSignInit_ex(digest, NULL, NULL, NULL, NULL, key, too_long));
  CHECK(EVP_MD_CTX_reset(digest));
  show("with a digest", EVP_DigestSignInit_ex(digest, NULL, "SHA256", NULL, NULL, key, NULL));
  CHECK(EVP_MD_CTX_reset(digest));
  CHECK(EVP_DigestSignInit_ex(digest, NULL, NULL, NULL, NULL, key, PARAMS(deterministic)) == 1);
  show("short signature buffer", EVP_DigestSign(digest, signature.data, &signature.length, pattern, 1));
  signature.length = ROOM;
  CHECK(EVP_DigestSignInit_ex(digest, NULL, NULL, NULL, NULL, NULL, NULL) == 1);
  CHECK(EVP_DigestSign(digest, signature.data, &signature.length, pattern, 0) == 1);
  show_bytes("empty message, after starting again", &signature);
  CHECK(EVP_MD_CTX_reset(digest));
  int has_started = EVP_DigestSignInit_ex(digest, NULL, NULL, NULL, NULL, public, NULL) == 1;
  show("sign with a public key", has_started && EVP_DigestSign(digest, signature.data, &signature.length, pattern, 1) == 1);
  EVP_MD_CTX_free(digest);

  EVP_SIGNATURE *method = EVP_SIGNATURE_fetch(NULL, "ML-DSA-44", NULL);
  EVP_PKEY_CTX *signer = EVP_PKEY_CTX_new_from_pkey(NULL, key, NULL);
  show("sign as ML-DSA-44", EVP_PKEY_sign_message_init(signer, method, NULL) == 1);
  EVP_PKEY_CTX_free(signer);
  EVP_SIGNATURE_free(method);
}

static void to_openssls_own_code(EVP_PKEY *key) {
  struct bytes private = part(key, "priv");
  EVP_PKEY *foreign = EVP_PKEY_new_raw_private_key_ex(NULL, algorithm, "provider=default", private.data, private.length);
  struct bytes share = part(key, "encoded-pub-key"), foreign_share = part(foreign, "encoded-pub-key");
  show("OpenSSL's own code reads the private key", is_same(&share, &foreign_share));
  EVP_PKEY_free(foreign);
}

int main(int count, char **arguments) {
  static const struct {
    const char *name;
    size_t seed_length;
  } all[] = {{"ML-DSA-44", 32},     {"ML-DSA-65", 32},        {"ML-DSA-87", 32},
             {"ML-KEM-512", 64},    {"ML-KEM-768", 64},       {"ML-KEM-1024", 64},
             {"X25519MLKEM768", 0}, {"SecP256r1MLKEM768", 0}, {"SecP384r1MLKEM1024", 0}};
  CHECK(count == 2);
  provider = arguments[1];
  for (size_t i = 0; i < sizeof pattern; i++) pattern[i] = i;
  for (size_t i = 0; i < sizeof all / sizeof *all; i++) {
    size_t seed_length = all[i].seed_length;
    algorithm = all[i].name;
    EVP_PKEY *key = generate(seed_length ? PARAMS(octets("seed", pattern, seed_length)) : NULL);
    EVP_PKEY *public = exported(key, EVP_PKEY_PUBLIC_KEY);
    EVP_PKEY *other = generate(NULL);
    any_key(key, public, other);
    key_without_data(key);
    if (strcmp(provider, "pqz") == 0) beyond_openssl(key, public);
    if (seed_length) lattice_key(key, public, other);
    if (strcmp(algorithm, "X25519MLKEM768") == 0) to_openssls_own_code(key);
    if (seed_length == 32)
      signatures(key, public);
    else
      kem(key, public, seed_length > 0);
    EVP_PKEY_free(key);
    EVP_PKEY_free(public);
    EVP_PKEY_free(other);
  }
}
