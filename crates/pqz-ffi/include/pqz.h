/*
 * libpqz: ML-DSA, SLH-DSA, ML-KEM and hybrids, tuned for IBM Z. MIT or Apache-2.0, at your option.
 *
 * Status.   A function that can fail returns PQZ_OK, which is 0, or a PQZ_ERROR_ code. Later releases
 *           may add codes. pqz_last_error() says what went wrong.
 * Input.    Bytes are a pointer and a length. The pointer may be NULL only if the length is 0.
 *           Text ends in a NUL. Nothing is kept after the call, and nothing may change during it.
 * Output.   The caller gives a buffer, and in *..._len its size. On success that becomes the length
 *           written. If the buffer is too short, nothing is written to it, the length becomes the
 *           size to allow, and the status is PQZ_ERROR_SHORT_BUFFER. So to ask for a size, give NULL
 *           and a size of 0. A buffer may overlap an input, but no other output or its length.
 * Handles.  Threads may share a handle, until one frees it. If making one fails, it is set to NULL.
 * Secrets.  The library wipes its own copies. The caller wipes the buffers that it gave.
 */

#ifndef PQZ_H
#define PQZ_H

/* `cargo xtask header` writes this file. Do not edit it. */

#include <stddef.h>
#include <stdint.h>

/**
 * Text, with no NUL after it.
 */
#define PQZ_ENCODING_PEM 1

/**
 * SubjectPublicKeyInfo or PKCS#8.
 */
#define PQZ_ENCODING_DER 2

/**
 * The algorithm's own bytes, which do not say what they are.
 */
#define PQZ_ENCODING_RAW 3

/**
 * IBM's form of a Dilithium 3.1 key, as PEM.
 */
#define PQZ_ENCODING_IBM_PEM 4

/**
 * IBM's form of a Dilithium 3.1 key, as DER.
 */
#define PQZ_ENCODING_IBM_DER 5

/**
 * A hybrid KEM's key as a LAMPS composite, in PEM.
 */
#define PQZ_ENCODING_LAMPS_PEM 6

/**
 * A hybrid KEM's key as a LAMPS composite, in DER.
 */
#define PQZ_ENCODING_LAMPS_DER 7

/**
 * The seed if the key has one, and otherwise the expanded key.
 */
#define PQZ_FORM_DEFAULT 0

/**
 * The seed that the key is made from.
 */
#define PQZ_FORM_SEED 1

/**
 * The standard's private key. JDK 25 takes only this. SLH-DSA has no other form, and neither do the
 * IBM and LAMPS encodings.
 */
#define PQZ_FORM_EXPANDED 2

/**
 * The two together, as OpenSSL writes by default.
 */
#define PQZ_FORM_BOTH 3

/**
 * A public key, or a private key with its public key. It never changes.
 */
typedef struct pqz_key pqz_key;

/**
 * A message that arrives in pieces, for one key and context.
 *
 * It takes constant memory, except with an SLH-DSA key. Then it keeps one copy of the pieces, of
 * up to 64 MiB in all, until it is freed.
 */
typedef struct pqz_message pqz_message;

/**
 * PQZ_OK, or a PQZ_ERROR_ code.
 */
typedef int pqz_status;

/**
 * The call succeeded.
 */
#define PQZ_OK 0

/**
 * The signature is not this key's for this message and context.
 */
#define PQZ_ERROR_INVALID_SIGNATURE 1

/**
 * Sealed data is not for this key, info and associated data, or was changed.
 */
#define PQZ_ERROR_INVALID_CIPHERTEXT 2

/**
 * An input is truncated, of a wrong length, or something else entirely.
 */
#define PQZ_ERROR_MALFORMED 3

/**
 * The parts of a private key do not belong together.
 */
#define PQZ_ERROR_INCONSISTENT_KEY 4

/**
 * The algorithm is unknown, or the key cannot do what was asked.
 */
#define PQZ_ERROR_UNSUPPORTED 5

/**
 * The key is encrypted, and no passphrase was given.
 */
#define PQZ_ERROR_PASSPHRASE_NEEDED 6

/**
 * The passphrase does not open the key.
 */
#define PQZ_ERROR_WRONG_PASSPHRASE 7

/**
 * The operating system gave no random numbers.
 */
#define PQZ_ERROR_RANDOM 8

/**
 * A pointer is NULL, or a length or a constant is impossible.
 */
#define PQZ_ERROR_ARGUMENT 9

/**
 * A buffer is too short. Its length now holds the size to allow.
 */
#define PQZ_ERROR_SHORT_BUFFER 10

/**
 * The library has a fault of its own.
 */
#define PQZ_ERROR_INTERNAL 11

/**
 * There is not enough memory for a message, for sealed data or for scrypt.
 */
#define PQZ_ERROR_MEMORY 12

/**
 * A certificate has expired, is not valid yet, or forbids this use of its key.
 */
#define PQZ_ERROR_UNUSABLE_CERTIFICATE 13

#ifdef __cplusplus
extern "C" {
#endif // __cplusplus

/**
 * Writes the name of every algorithm, one to a line, and then a NUL, which the length counts.
 */
pqz_status pqz_algorithms(char *text, size_t *text_len);

/**
 * Writes which code does each part of an algorithm's work on this machine, and then a NUL, which
 * the length counts. On a z15 the lines for ML-DSA-65 are "arithmetic: vector" and "hash: CPACF".
 */
pqz_status pqz_backend_report(const char *algorithm, char *text, size_t *text_len);

/**
 * Makes a new secret, and a ciphertext that carries it to the key's owner.
 *
 * If either buffer is too short, neither is written, and the length of each short one is set.
 */
pqz_status pqz_encapsulate(const struct pqz_key *key,
                           uint8_t *ciphertext,
                           size_t *ciphertext_len,
                           uint8_t *secret,
                           size_t *secret_len);

/**
 * Gives the secret in a ciphertext. A wrong length, or a hybrid's bad point, gives
 * PQZ_ERROR_MALFORMED. Any other forgery, or another key's ciphertext, gives PQZ_OK and an
 * unrelated secret.
 */
pqz_status pqz_decapsulate(const struct pqz_key *key,
                           const uint8_t *ciphertext,
                           size_t ciphertext_len,
                           uint8_t *secret,
                           size_t *secret_len);

/**
 * Encrypts up to 64 MiB to the owner of a KEM key, by HPKE with HKDF-SHA256 and AES-256-GCM.
 *
 * Opening needs the same `info` and associated data. The result is longer than the plaintext by
 * the KEM's ciphertext and 16 bytes.
 */
pqz_status pqz_seal(const struct pqz_key *key,
                    const uint8_t *plaintext,
                    size_t plaintext_len,
                    const uint8_t *info,
                    size_t info_len,
                    const uint8_t *aad,
                    size_t aad_len,
                    uint8_t *sealed,
                    size_t *sealed_len);

/**
 * Decrypts what pqz_seal() made. Nothing is written unless all of it is genuine.
 */
pqz_status pqz_open(const struct pqz_key *key,
                    const uint8_t *sealed,
                    size_t sealed_len,
                    const uint8_t *info,
                    size_t info_len,
                    const uint8_t *aad,
                    size_t aad_len,
                    uint8_t *plaintext,
                    size_t *plaintext_len);

/**
 * Makes a new private key. `algorithm` is a name such as "ML-DSA-65", in any letter case, or an OID.
 */
pqz_status pqz_key_generate(const char *algorithm,
                            struct pqz_key **key);

/**
 * Reads a public key from the content of a file of up to 1 MiB: PEM, DER or raw. The file may also
 * be a private key's in PEM or DER. Raw bytes are read only as a public key.
 *
 * It may be a certificate too, whose issuer is NOT checked. One that has expired, is not valid yet,
 * or whose key usage forbids the key's use gives PQZ_ERROR_UNUSABLE_CERTIFICATE.
 *
 * `algorithm` may be NULL unless the key is raw. If it is given, a key of any other is refused.
 */
pqz_status pqz_key_load_public(const uint8_t *data,
                               size_t data_len,
                               const char *algorithm,
                               struct pqz_key **key);

/**
 * The same, with a certificate judged as of `time`, in seconds since 1970.
 */
pqz_status pqz_key_load_public_at(const uint8_t *data,
                                  size_t data_len,
                                  const char *algorithm,
                                  uint64_t time,
                                  struct pqz_key **key);

/**
 * Reads a private key, as pqz_key_load_public() reads a public one. Raw bytes are read only as a
 * private key. `passphrase` may be NULL unless the key is encrypted.
 */
pqz_status pqz_key_load_private(const uint8_t *data,
                                size_t data_len,
                                const char *algorithm,
                                const uint8_t *passphrase,
                                size_t passphrase_len,
                                struct pqz_key **key);

/**
 * Writes the public key, in a PQZ_ENCODING_.
 */
pqz_status pqz_key_save_public(const struct pqz_key *key,
                               int encoding,
                               uint8_t *data,
                               size_t *data_len);

/**
 * Writes the private key, NOT encrypted, in a PQZ_ENCODING_ and a PQZ_FORM_.
 */
pqz_status pqz_key_save_private(const struct pqz_key *key,
                                int encoding,
                                int form,
                                uint8_t *data,
                                size_t *data_len);

/**
 * pqz_key_save_private(), encrypted under a passphrase that is not empty.
 */
pqz_status pqz_key_save_encrypted(const struct pqz_key *key,
                                  int encoding,
                                  int form,
                                  const uint8_t *passphrase,
                                  size_t passphrase_len,
                                  uint8_t *data,
                                  size_t *data_len);

/**
 * Makes a second handle for the key, which is quicker for many uses and gives the same results.
 * It takes up to 140 KiB, and may outlive the first.
 */
pqz_status pqz_key_prepare(const struct pqz_key *key, struct pqz_key **prepared);

/**
 * Writes the name of the key's algorithm, and then a NUL, which the length counts.
 */
pqz_status pqz_key_algorithm(const struct pqz_key *key, char *text, size_t *text_len);

/**
 * Frees a key. Its secrets are wiped once no handle needs them. NULL is ignored.
 */
void pqz_key_free(struct pqz_key *key);

/**
 * Signs a message, hedged with random numbers. The context has up to 255 bytes, and usually none.
 * Dilithium 3.1 takes none.
 *
 * The buffer must hold the algorithm's longest signature. Asking for that size costs nothing.
 */
pqz_status pqz_sign(const struct pqz_key *key,
                    const uint8_t *message,
                    size_t message_len,
                    const uint8_t *context,
                    size_t context_len,
                    uint8_t *signature,
                    size_t *signature_len);

/**
 * Checks a signature. It is valid only if the status is PQZ_OK.
 */
pqz_status pqz_verify(const struct pqz_key *key,
                      const uint8_t *message,
                      size_t message_len,
                      const uint8_t *context,
                      size_t context_len,
                      const uint8_t *signature,
                      size_t signature_len);

/**
 * Starts an empty message, to be signed or verified with `key`. It may outlive that handle.
 */
pqz_status pqz_message_new(const struct pqz_key *key,
                           const uint8_t *context,
                           size_t context_len,
                           struct pqz_message **message);

/**
 * Appends a piece. On IBM Z, pieces of 64 KiB or more run at full speed.
 *
 * If this fails, the message is incomplete: every later call on it fails in the same way.
 */
pqz_status pqz_message_update(struct pqz_message *message, const uint8_t *piece, size_t piece_len);

/**
 * pqz_sign(), for the pieces so far. It leaves the message as it is.
 */
pqz_status pqz_message_sign(const struct pqz_message *message,
                            uint8_t *signature,
                            size_t *signature_len);

/**
 * pqz_verify(), for the pieces so far. It leaves the message as it is.
 */
pqz_status pqz_message_verify(const struct pqz_message *message,
                              const uint8_t *signature,
                              size_t signature_len);

/**
 * Frees a message. NULL is ignored.
 */
void pqz_message_free(struct pqz_message *message);

/**
 * The cause of this thread's last failure, as one line of UTF-8 whose wording may change.
 *
 * It is never NULL, and is empty before the first failure. It stays valid until this thread fails
 * again or ends. Do not free it.
 */
const char *pqz_last_error(void);

#ifdef __cplusplus
}  // extern "C"
#endif  // __cplusplus

#endif  /* PQZ_H */
