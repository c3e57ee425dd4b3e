package pqz;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.security.InvalidAlgorithmParameterException;
import java.security.KeyFactory;
import java.security.KeyPair;
import java.security.NoSuchAlgorithmException;
import java.security.PrivateKey;
import java.security.ProviderException;
import java.security.SecureRandom;
import java.security.Security;
import java.security.Signature;
import java.security.SignatureException;
import java.security.spec.EncodedKeySpec;
import java.security.spec.PKCS8EncodedKeySpec;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What pqz offers beyond the JDK. */
class ExtrasTest {
    private static final Side PQZ = Side.PQZ;

    @Test
    void theBackendsAreThisMachines() throws Exception {
        String backends = Side.PROVIDER.backends("ML-DSA-65");
        assertTrue(backends.startsWith("arithmetic: "), backends);
        assertEquals(System.getProperty("os.arch").equals("s390x"), backends.endsWith("hash: CPACF"), backends);
        assertThrows(NoSuchAlgorithmException.class, () -> Side.PROVIDER.backends("SIKEp434"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"ML-DSA-44", "SLH-DSA-SHA2-128f", "MLDSA44-Ed25519-SHA512"})
    void aMessageMayComeInAnyPiecesAndHaveAContext(String name) throws Exception {
        KeyPair pair = PQZ.pair(name);
        Signature signature = PQZ.signature(name);
        for (int length : new int[] {0, 65_536, 65_537, 200_000}) {
            byte[] message = new byte[length];
            new SecureRandom().nextBytes(message);
            signature.setParameter(new ContextParameterSpec(Side.MESSAGE));
            signature.initSign(pair.getPrivate());
            for (byte value : message) {
                signature.update(value);
            }
            byte[] signed = signature.sign();
            signature.initVerify(pair.getPublic());
            signature.update(message, 0, length / 3);
            signature.update(message, length / 3, length - length / 3);
            assertTrue(signature.verify(signed));
            assertFalse(PQZ.verifies(name, pair.getPublic(), message, signed), "without the context");
        }
        signature.update((byte) 0);
        assertThrows(InvalidAlgorithmParameterException.class, () -> signature.setParameter(null));
        assertThrows(IllegalArgumentException.class, () -> new ContextParameterSpec(new byte[256]));
    }

    @Test
    void slhDsaRefusesALongerMessageThanItCanKeep() throws Exception {
        Signature signer = PQZ.signature("SLH-DSA");
        signer.initSign(PQZ.pair("SLH-DSA-SHA2-128f").getPrivate());
        signer.update(new byte[64 << 20]);
        assertThrows(SignatureException.class, () -> signer.update(new byte[1 << 20]));
        assertTrue(assertThrows(SignatureException.class, signer::sign).getMessage().contains("64 MiB"));
        assertEquals(17_088, signer.sign().length);
    }

    @Test
    void theJdksPropertyChoosesTheFormOfANewKeyAndAKeyThatIsReadKeepsItsOwn() throws Exception {
        KeyPair pair;
        try {
            System.setProperty("jdk.mldsa.pkcs8.encoding", "sead");
            assertThrows(ProviderException.class, () -> PQZ.pair("ML-DSA"));
            System.setProperty("jdk.mldsa.pkcs8.encoding", "seed");
            pair = PQZ.pair("ML-DSA");
        } finally {
            System.clearProperty("jdk.mldsa.pkcs8.encoding");
        }
        assertEquals(54, PQZ.read("ML-DSA", pair).getPrivate().getEncoded().length);
    }

    @ParameterizedTest
    @ValueSource(strings = {"ML-KEM-768", "MLKEM768-P256", "X-Wing"})
    void aRawKeyComesBackTheSame(String name) throws Exception {
        PrivateKey key = PQZ.pair(name).getPrivate();
        KeyFactory factory = PQZ.factory(name);
        PrivateKey copy = factory.generatePrivate(factory.getKeySpec(key, EncodedKeySpec.class));
        assertEquals(key, factory.generatePrivate(new PKCS8EncodedKeySpec(copy.getEncoded())));
    }

    @ParameterizedTest
    @ValueSource(strings = {"ML-DSA", "MLKEM768-P256", "X-Wing"})
    void keysAreSerializable(String name) throws Exception {
        KeyPair pair = PQZ.pair(name);
        var bytes = new ByteArrayOutputStream();
        try (var out = new ObjectOutputStream(bytes)) {
            out.writeObject(pair);
        }
        Security.insertProviderAt(Side.PROVIDER, 1);
        try (var in = new ObjectInputStream(new ByteArrayInputStream(bytes.toByteArray()))) {
            assertTrue(PQZ.agreesWith(PQZ, name, pair, (KeyPair) in.readObject()));
        } finally {
            Security.removeProvider("pqz");
        }
    }
}
