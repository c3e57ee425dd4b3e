package pqz;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.security.KeyPair;
import java.security.KeyPairGenerator;
import java.security.SecureRandom;
import java.security.Signature;
import java.security.spec.NamedParameterSpec;
import java.util.HexFormat;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The same suite on the JDK's own provider, and exchanges with it. */
@Tag("jdk25")
class JdkBehaviourTest extends Behaviour {
    JdkBehaviourTest() {
        super(Side.JDK);
    }

    /** A pair, and then a signature or a ciphertext, all from one seeded generator. */
    private static List<String> seededResults(Side side, String name) throws Exception {
        SecureRandom random = Side.seeded();
        KeyPairGenerator generator = side.generator(name);
        generator.initialize(new NamedParameterSpec(name), random);
        KeyPair pair = generator.generateKeyPair();
        byte[] output;
        if (name.contains("DSA")) {
            Signature signer = side.signature(name);
            signer.initSign(pair.getPrivate(), random);
            signer.update(new byte[200_000]);
            output = signer.sign();
        } else {
            output = side.kem(name).newEncapsulator(pair.getPublic(), random).encapsulate().encapsulation();
        }
        return Stream.of(pair.getPublic().getEncoded(), pair.getPrivate().getEncoded(), output)
                .map(HexFormat.of()::formatHex)
                .toList();
    }

    @ParameterizedTest
    @ValueSource(strings = {"ML-DSA-44", "ML-DSA-65", "ML-DSA-87", "ML-KEM-512", "ML-KEM-768", "ML-KEM-1024"})
    void eachTakesTheOthersKeysAndGivesTheSameBytes(String name) throws Exception {
        assertEquals(seededResults(Side.JDK, name), seededResults(Side.PQZ, name));
        for (KeyPair pair : List.of(Side.JDK.pair(name), Side.PQZ.pair(name))) {
            assertTrue(Side.JDK.agreesWith(Side.PQZ, name, pair, pair));
            assertTrue(Side.PQZ.agreesWith(Side.JDK, name, pair, pair));
            Object spec = Class.forName("java.security.AsymmetricKey").getMethod("getParams").invoke(pair.getPublic());
            assertEquals(name, ((NamedParameterSpec) spec).getName());
        }
    }
}
