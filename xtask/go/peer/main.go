// Command peer is the other side of the CLI's exchanges with Go's libraries.
//
//	peer seal KEM KDF PUBLIC-KEY-FILE INFO AAD FILE
//	peer open KEM KDF SEED-FILE INFO AAD FILE
//	peer tag RECIPIENT ENC
//
// seal and open are single-shot HPKE with AES-256-GCM, on raw keys. tag gives the tag of age's
// stanza for a tagged recipient, which stock age writes but never checks.
package main

import (
	"crypto/hpke"
	"encoding/base64"
	"log"
	"os"

	"filippo.io/age/tag"
)

type kem struct {
	hpke.KEM
	ciphertextLength int
}

var kems = map[string]kem{
	"ML-KEM-768":      {hpke.MLKEM768(), 1088},
	"ML-KEM-1024":     {hpke.MLKEM1024(), 1568},
	"MLKEM768-X25519": {hpke.MLKEM768X25519(), 1120},
	"MLKEM768-P256":   {hpke.MLKEM768P256(), 1153},
	"MLKEM1024-P384":  {hpke.MLKEM1024P384(), 1665},
}

var kdfs = map[string]hpke.KDF{
	"HKDF-SHA256": hpke.HKDFSHA256(),
	"HKDF-SHA384": hpke.HKDFSHA384(),
	"HKDF-SHA512": hpke.HKDFSHA512(),
}

func must[T any](value T, err error) T {
	if err != nil {
		log.Fatal(err)
	}
	return value
}

func seal(kem kem, kdf hpke.KDF, key, info, aad, plaintext []byte) []byte {
	enc, sender, err := hpke.NewSender(must(kem.NewPublicKey(key)), kdf, hpke.AES256GCM(), info)
	if err != nil {
		log.Fatal(err)
	}
	return append(enc, must(sender.Seal(aad, plaintext))...)
}

func open(kem kem, kdf hpke.KDF, seed, info, aad, sealed []byte) []byte {
	key := must(kem.NewPrivateKey(seed))
	enc := sealed[:kem.ciphertextLength]
	recipient := must(hpke.NewRecipient(enc, key, kdf, hpke.AES256GCM(), info))
	return must(recipient.Open(aad, sealed[kem.ciphertextLength:]))
}

func stanzaTag(recipient, enc string) []byte {
	encoding := base64.RawStdEncoding
	raw := must(must(tag.ParseRecipient(recipient)).Tag(must(encoding.DecodeString(enc))))
	return encoding.AppendEncode(nil, raw)
}

func run(command string, args []string) []byte {
	if command == "tag" {
		return stanzaTag(args[0], args[1])
	}
	operation := seal
	if command == "open" {
		operation = open
	}
	key := must(os.ReadFile(args[2]))
	input := must(os.ReadFile(args[5]))
	return operation(kems[args[0]], kdfs[args[1]], key, []byte(args[3]), []byte(args[4]), input)
}

func main() {
	must(os.Stdout.Write(run(os.Args[1], os.Args[2:])))
}
