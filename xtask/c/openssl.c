// Prints what OpenSSL computes from fixed inputs, one line each: unit, name, result.
// On s390x, OpenSSL's own code gives the work to that unit of CPACF.

// ECDSA with a chosen nonce has no newer interface.
#define OPENSSL_SUPPRESS_DEPRECATED

#include <openssl/ec.h>
#include <openssl/evp.h>
#include <openssl/hmac.h>
#include <openssl/obj_mac.h>
#include <stdio.h>
#include <string.h>

enum { LONGEST = 300, TAG = 16 };

// Every key, nonce and message is a part of this.
static unsigned char pattern[2 * LONGEST];

// Ends a line.
static void print_result(int ok, const unsigned char *bytes, size_t length) {
  if (!ok) {
    puts("refused");
    return;
  }
  for (size_t i = 0; i < length; i++) printf("%02x", bytes[i]);
  puts("");
}

struct gcm_case {
  const EVP_CIPHER *cipher;
  int nonce, aad, text;  // lengths
  int piece;             // the most bytes given in one call
};

// With no `out`, the input is associated data.
static int update(EVP_CIPHER_CTX *context, unsigned char *out, const unsigned char *in, int length,
                  int piece) {
  for (int at = 0; at < length; at += piece) {
    int size = length - at < piece ? length - at : piece;
    int written;
    if (!EVP_CipherUpdate(context, out ? out + at : NULL, &written, in + at, size)) return 0;
  }
  return 1;
}

// Works in place on the text and the tag that follows it.
static int gcm(struct gcm_case c, int encrypt, unsigned char *text) {
  EVP_CIPHER_CTX *context = EVP_CIPHER_CTX_new();
  unsigned char *tag = text + c.text;
  int written;
  int ok = EVP_CipherInit_ex(context, c.cipher, NULL, NULL, NULL, encrypt) &&
           EVP_CIPHER_CTX_ctrl(context, EVP_CTRL_AEAD_SET_IVLEN, c.nonce, NULL) &&
           EVP_CipherInit_ex(context, NULL, NULL, pattern + 1, pattern + 40, encrypt) &&
           update(context, NULL, pattern + 70, c.aad, c.piece) &&
           update(context, text, text, c.text, c.piece) &&
           (encrypt || EVP_CIPHER_CTX_ctrl(context, EVP_CTRL_AEAD_SET_TAG, TAG, tag)) &&
           EVP_CipherFinal_ex(context, tag, &written) &&
           (!encrypt || EVP_CIPHER_CTX_ctrl(context, EVP_CTRL_AEAD_GET_TAG, TAG, tag));
  EVP_CIPHER_CTX_free(context);
  return ok;
}

static void gcm_both_ways(struct gcm_case c) {
  unsigned char text[LONGEST + TAG] = {0};
  memcpy(text, pattern + 100, c.text);
  printf("aes %s/%d/%d/%d/%d ", EVP_CIPHER_get0_name(c.cipher), c.nonce, c.aad, c.text, c.piece);
  int ok = gcm(c, 1, text);
  for (int i = 0; i < c.text + TAG; i++) printf("%02x", text[i]);
  printf("/");
  // Decryption succeeds only if it arrives at the same tag.
  ok = ok && gcm(c, 0, text);
  print_result(ok, text, c.text);
}

static void gcm_cases(const EVP_CIPHER *cipher) {
  static const int lengths[] = {0, 1, 16, 17, 79, LONGEST};
  enum { COUNT = sizeof lengths / sizeof *lengths };
  for (int a = 0; a < COUNT; a++) {
    for (int t = 0; t < COUNT; t++) {
      gcm_both_ways((struct gcm_case){cipher, 12, lengths[a], lengths[t], LONGEST});
      gcm_both_ways((struct gcm_case){cipher, 12, lengths[a], lengths[t], 23});
    }
  }
  // A nonce of another length is hashed, by a call with no flags.
  gcm_both_ways((struct gcm_case){cipher, 21, 17, 79, LONGEST});
}

static void encrypt_blocks(const EVP_CIPHER *cipher) {
  unsigned char text[18 * 16] = {0};
  EVP_CIPHER_CTX *context = EVP_CIPHER_CTX_new();
  printf("aes %s ", EVP_CIPHER_get0_name(cipher));
  int ok = EVP_EncryptInit_ex(context, cipher, NULL, pattern + 1, pattern + 40) &&
           update(context, text, pattern + 100, sizeof text, 17 * 16);
  print_result(ok, text, sizeof text);
  EVP_CIPHER_CTX_free(context);
}

static void sha2(const EVP_MD *hash, size_t length) {
  unsigned char digest[EVP_MAX_MD_SIZE] = {0};
  unsigned size = 0;
  printf("sha2 %s/%zu ", EVP_MD_get0_name(hash), length);
  int ok = EVP_Digest(pattern, length, digest, &size, hash, NULL);
  print_result(ok, digest, size);

  printf("sha2 HMAC-%s/%zu ", EVP_MD_get0_name(hash), length);
  ok = HMAC(hash, pattern + 9, length, pattern, length, digest, &size) != NULL;
  print_result(ok, digest, size);
}

// The pattern gives scalars that are not clamped, and values of u with the top bit set.
static void x25519(int n) {
  EVP_PKEY *key = EVP_PKEY_new_raw_private_key(EVP_PKEY_X25519, NULL, pattern + n, 32);
  EVP_PKEY *peer = EVP_PKEY_new_raw_public_key(EVP_PKEY_X25519, NULL, pattern + 50 + n, 32);
  EVP_PKEY_CTX *context = EVP_PKEY_CTX_new(key, NULL);
  unsigned char secret[32] = {0};
  size_t size = sizeof secret;
  printf("pcc X25519/%d ", n);
  int ok = context && EVP_PKEY_derive_init(context) > 0 &&
           EVP_PKEY_derive_set_peer(context, peer) > 0 &&
           EVP_PKEY_derive(context, secret, &size) > 0;
  print_result(ok, secret, size);
  EVP_PKEY_CTX_free(context);
  EVP_PKEY_free(peer);
  EVP_PKEY_free(key);
}

// Multiplies a point, signs with a chosen nonce, and verifies.
static void nist_curve(int curve, int n) {
  EC_KEY *key = EC_KEY_new_by_curve_name(curve);
  const EC_GROUP *group = EC_KEY_get0_group(key);
  int size = EC_GROUP_get_degree(group) / 8;
  BN_CTX *scratch = BN_CTX_new();
  BIGNUM *d = BN_bin2bn(pattern + n, size, NULL);
  BIGNUM *k = BN_bin2bn(pattern + 60 + n, size, NULL);
  EC_POINT *peer = EC_POINT_new(group);
  EC_POINT *public = EC_POINT_new(group);
  EC_POINT *product = EC_POINT_new(group);
  unsigned char bytes[2 * 48 + 1] = {0};

  printf("pcc %s/%d ", EC_curve_nid2nist(curve), n);
  int ok = EC_POINT_dbl(group, peer, EC_GROUP_get0_generator(group), scratch) &&
           EC_POINT_mul(group, product, NULL, peer, k, scratch) &&
           EC_POINT_point2oct(group, product, POINT_CONVERSION_UNCOMPRESSED, bytes, sizeof bytes,
                              scratch);
  print_result(ok, bytes, 2 * size + 1);

  BIGNUM *k_inverse = BN_mod_inverse(NULL, k, EC_GROUP_get0_order(group), scratch);
  BIGNUM *r = BN_new();
  ECDSA_SIG *signature = NULL;
  printf("pcc ECDSA-%s/%d ", EC_curve_nid2nist(curve), n);
  ok = EC_POINT_mul(group, public, d, NULL, NULL, scratch) &&
       EC_KEY_set_private_key(key, d) && EC_KEY_set_public_key(key, public) &&
       EC_POINT_mul(group, product, k, NULL, NULL, scratch) &&
       EC_POINT_get_affine_coordinates(group, product, r, NULL, scratch) &&
       (signature = ECDSA_do_sign_ex(pattern + 200, size, k_inverse, r, key)) &&
       ECDSA_do_verify(pattern + 200, size, signature, key) == 1 &&
       ECDSA_do_verify(pattern + 201, size, signature, key) != 1 &&
       BN_bn2binpad(ECDSA_SIG_get0_r(signature), bytes, size) == size &&
       BN_bn2binpad(ECDSA_SIG_get0_s(signature), bytes + size, size) == size;
  print_result(ok, bytes, 2 * size);

  ECDSA_SIG_free(signature);
  BN_free(r);
  BN_free(k_inverse);
  EC_POINT_free(product);
  EC_POINT_free(public);
  EC_POINT_free(peer);
  BN_free(k);
  BN_free(d);
  BN_CTX_free(scratch);
  EC_KEY_free(key);
}

int main(void) {
  for (size_t i = 0; i < sizeof pattern; i++) pattern[i] = 131 * i + i / 7;
  encrypt_blocks(EVP_aes_128_ecb());
  encrypt_blocks(EVP_aes_128_cbc());
  encrypt_blocks(EVP_aes_256_cbc());
  encrypt_blocks(EVP_aes_256_ctr());
  gcm_cases(EVP_aes_128_gcm());
  gcm_cases(EVP_aes_256_gcm());
  for (size_t length = 0; length <= LONGEST; length += 60) {
    sha2(EVP_sha256(), length);
    sha2(EVP_sha384(), length);
    sha2(EVP_sha512(), length);
  }
  for (int n = 0; n < 4; n++) {
    x25519(n);
    nist_curve(NID_X9_62_prime256v1, n);
    nist_curve(NID_secp384r1, n);
  }
  return 0;
}
