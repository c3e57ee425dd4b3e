package pqz;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.ByteBuffer;
import java.security.InvalidAlgorithmParameterException;
import java.security.InvalidKeyException;
import java.security.InvalidParameterException;
import java.security.Key;
import java.security.KeyFactory;
import java.security.KeyPair;
import java.security.KeyPairGenerator;
import java.security.PublicKey;
import java.security.SecureRandom;
import java.security.Signature;
import java.security.SignatureException;
import java.security.spec.ECGenParameterSpec;
import java.security.spec.EncodedKeySpec;
import java.security.spec.InvalidKeySpecException;
import java.security.spec.NamedParameterSpec;
import java.security.spec.PKCS8EncodedKeySpec;
import java.security.spec.X509EncodedKeySpec;
import java.util.Arrays;
import java.util.Base64;
import java.util.List;
import javax.crypto.DecapsulateException;
import javax.crypto.KEM;
import javax.crypto.spec.SecretKeySpec;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What a program may expect of the JDK's own provider, and so of pqz's. */
abstract class Behaviour {
    private final Side side;

    Behaviour(Side side) {
        this.side = side;
    }

    private static EncodedKeySpec raw(byte[] bytes) {
        return new EncodedKeySpec(bytes) {
            @Override
            public String getFormat() {
                return "RAW";
            }
        };
    }

    @ParameterizedTest
    @CsvSource({
        "ML-DSA, ML-DSA, 1974, 4060", "Ml-DSA-44, ML-DSA, 1334, 2588", "2.16.840.1.101.3.4.3.19, ML-DSA, 2614, 4924",
        "ML-KEM, ML-KEM, 1206, 2428", "ML-KEM-512, ML-KEM, 822, 1660", "OID.2.16.840.1.101.3.4.4.3, ML-KEM, 1590, 3196"
    })
    void namesChooseTheSet(String name, String family, int publicLength, int privateLength) throws Exception {
        KeyPair pair = side.pair(name);
        assertEquals(List.of(family, "X.509", publicLength), describe(pair.getPublic()));
        assertEquals(List.of(family, "PKCS#8", privateLength), describe(pair.getPrivate()));
        KeyPair read = side.read(family, pair);
        assertEquals(List.of(pair.getPublic(), pair.getPrivate()), List.of(read.getPublic(), read.getPrivate()));
        assertEquals(pair.getPrivate().hashCode(), read.getPrivate().hashCode());
        assertNotEquals(pair.getPrivate(), side.pair(name).getPrivate());
    }

    private static List<Object> describe(Key key) {
        return List.of(key.getAlgorithm(), key.getFormat(), key.getEncoded().length);
    }

    @Test
    void aGeneratorTakesOnlyTheNameOfOneOfItsSets() throws Exception {
        KeyPairGenerator generator = side.generator("ML-DSA");
        generator.initialize(new NamedParameterSpec("ml-dsa-87"));
        generator.initialize(-1, new SecureRandom());
        assertEquals("ML-DSA-87 private key", generator.generateKeyPair().getPrivate().toString());
        assertThrows(InvalidParameterException.class, () -> generator.initialize(2048));
        for (var spec : Arrays.asList(new NamedParameterSpec("ML-KEM-768"), new ECGenParameterSpec("a"), null)) {
            assertThrows(InvalidAlgorithmParameterException.class, () -> generator.initialize(spec));
        }
        var other = new NamedParameterSpec("ML-DSA-65");
        assertThrows(InvalidAlgorithmParameterException.class, () -> side.generator("ML-DSA-44").initialize(other));
    }

    @Test
    void aFactoryRefusesWhatIsNotItsKey() throws Exception {
        KeyPair pair = side.pair("ML-DSA-44");
        byte[] publicKey = pair.getPublic().getEncoded();
        byte[] privateKey = pair.getPrivate().getEncoded();
        KeyFactory factory = side.factory("ML-DSA");
        for (byte[] wrong : List.of(new byte[0], Arrays.copyOf(publicKey, 100), privateKey, base64(publicKey))) {
            assertThrows(InvalidKeySpecException.class, () -> factory.generatePublic(new X509EncodedKeySpec(wrong)));
        }
        for (byte[] wrong : List.of(new byte[0], Arrays.copyOf(privateKey, 100), publicKey, base64(privateKey))) {
            assertThrows(InvalidKeySpecException.class, () -> factory.generatePrivate(new PKCS8EncodedKeySpec(wrong)));
        }
        assertThrows(InvalidKeySpecException.class, () -> side.read("ML-DSA-65", pair));
        assertThrows(InvalidKeySpecException.class, () -> side.read("ML-KEM", pair));
        assertThrows(InvalidKeySpecException.class, () -> factory.generatePublic(null));
        assertThrows(InvalidKeySpecException.class, () -> factory.generatePublic(new PKCS8EncodedKeySpec(privateKey)));
        Class<X509EncodedKeySpec> ofPublic = X509EncodedKeySpec.class;
        assertThrows(InvalidKeySpecException.class, () -> factory.getKeySpec(pair.getPrivate(), ofPublic));
        assertThrows(InvalidKeyException.class, () -> factory.translateKey(null));
        assertThrows(InvalidKeyException.class, () -> factory.translateKey(new SecretKeySpec(new byte[1], "AES")));
    }

    private static byte[] base64(byte[] bytes) {
        return Base64.getEncoder().encode(bytes);
    }

    @Test
    void rawKeysNeedTheNameOfASet() throws Exception {
        KeyPair pair = side.pair("ML-KEM-768");
        KeyFactory factory = side.factory("ML-KEM-768");
        byte[] publicKey = factory.getKeySpec(pair.getPublic(), EncodedKeySpec.class).getEncoded();
        byte[] privateKey = factory.getKeySpec(pair.getPrivate(), EncodedKeySpec.class).getEncoded();
        assertEquals(List.of(1184, 2400), List.of(publicKey.length, privateKey.length));
        assertEquals(pair.getPublic(), factory.generatePublic(raw(publicKey)));
        assertEquals(pair.getPrivate(), factory.generatePrivate(raw(privateKey)));
        assertThrows(InvalidKeySpecException.class, () -> side.factory("ML-KEM").generatePublic(raw(publicKey)));
        Key named = new Foreign("ML-KEM-768", "RAW", publicKey);
        Key misnamed = new Foreign("ML-KEM-512", "RAW", publicKey);
        assertEquals(pair.getPublic(), side.factory("ML-KEM").translateKey(named));
        assertThrows(InvalidKeyException.class, () -> factory.translateKey(misnamed));
        assertThrows(InvalidKeyException.class, () -> factory.translateKey(new Foreign("ML-KEM", null, null)));
    }

    private record Foreign(String getAlgorithm, String getFormat, byte[] getEncoded) implements PublicKey {}

    @Test
    void verifyingSaysNoOrThrowsAndStaysUsable() throws Exception {
        KeyPair pair = side.pair("ML-DSA-65");
        byte[] good = side.sign("ML-DSA", pair.getPrivate(), Side.MESSAGE);
        assertFalse(Arrays.equals(good, side.sign("ML-DSA", pair.getPrivate(), Side.MESSAGE)), "it is hedged");
        byte[] changed = good.clone();
        changed[0] ^= 1;
        byte[] badHints = good.clone();
        badHints[good.length - 1] = -1;

        Signature verifier = side.signature("ML-DSA");
        verifier.initVerify(pair.getPublic());
        for (byte[] malformed : List.of(new byte[0], Arrays.copyOf(good, good.length + 1), badHints)) {
            verifier.update(Side.MESSAGE);
            assertThrows(SignatureException.class, () -> verifier.verify(malformed));
        }
        assertThrows(NullPointerException.class, () -> verifier.verify(null));
        verifier.update(Side.MESSAGE);
        assertFalse(verifier.verify(changed));
        verifier.update(ByteBuffer.allocateDirect(Side.MESSAGE.length).put(Side.MESSAGE).flip());
        assertTrue(verifier.verify(good));
        assertFalse(verifier.verify(good), "the message is now empty");
    }

    @Test
    void aSignatureRefusesOtherKeysAndParameters() throws Exception {
        Signature signature = side.signature("ML-DSA-65");
        for (KeyPair other : List.of(side.pair("ML-DSA-44"), side.pair("ML-KEM"))) {
            assertThrows(InvalidKeyException.class, () -> signature.initSign(other.getPrivate()));
            assertThrows(InvalidKeyException.class, () -> signature.initVerify(other.getPublic()));
        }
        assertThrows(InvalidKeyException.class, () -> signature.initSign(null));
        assertThrows(SignatureException.class, signature::sign);
        assertThrows(InvalidAlgorithmParameterException.class, () -> signature.setParameter(NamedParameterSpec.X448));
        signature.setParameter(null);
        assertNull(signature.getParameters());
    }

    @Test
    void aKemGivesAGenericSecret() throws Exception {
        KeyPair pair = side.pair("ML-KEM");
        KEM kem = side.kem("ML-KEM");
        KEM.Encapsulator sender = kem.newEncapsulator(pair.getPublic());
        KEM.Decapsulator receiver = kem.newDecapsulator(pair.getPrivate());
        assertEquals(List.of(32, 1088), List.of(sender.secretSize(), receiver.encapsulationSize()));
        KEM.Encapsulated sent = sender.encapsulate();
        assertEquals("Generic", sent.key().getAlgorithm());
        assertNull(sent.params());
        assertEquals(sent.key(), receiver.decapsulate(sent.encapsulation()));
        byte[] part = receiver.decapsulate(sent.encapsulation(), 8, 24, "AES").getEncoded();
        assertArrayEquals(Arrays.copyOfRange(sent.key().getEncoded(), 8, 24), part);
        assertNotEquals(sent.key(), receiver.decapsulate(new byte[1088]));

        assertThrows(DecapsulateException.class, () -> receiver.decapsulate(new byte[1087]));
        assertThrows(NullPointerException.class, () -> receiver.decapsulate(null));
        assertThrows(InvalidKeyException.class, () -> side.kem("ML-KEM-512").newEncapsulator(pair.getPublic()));
        var spec = NamedParameterSpec.X448;
        assertThrows(InvalidAlgorithmParameterException.class, () -> kem.newDecapsulator(pair.getPrivate(), spec));
    }

    @Test
    void aKeyOutOfRangeIsRefusedOnItsFirstUse() throws Exception {
        byte[] encoded = side.pair("ML-KEM").getPublic().getEncoded();
        Arrays.fill(encoded, 100, 110, (byte) -1);
        PublicKey key = side.factory("ML-KEM").generatePublic(new X509EncodedKeySpec(encoded));
        assertThrows(InvalidKeyException.class, () -> side.kem("ML-KEM").newEncapsulator(key));
    }

    @Test
    void aGeneratorsOwnExceptionComesThrough() throws Exception {
        KeyPairGenerator generator = side.generator("ML-DSA");
        generator.initialize(-1, new SecureRandom() {
            private static final long serialVersionUID = 1;

            @Override
            public void nextBytes(byte[] bytes) {
                throw new ArithmeticException();
            }
        });
        assertThrows(ArithmeticException.class, generator::generateKeyPair);
    }
}
