package pqz;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.security.KeyPair;
import java.security.Security;
import java.util.List;
import javax.crypto.KEM;
import javax.crypto.KeyGenerator;
import org.bouncycastle.jcajce.SecretKeyWithEncapsulation;
import org.bouncycastle.jcajce.spec.KEMExtractSpec;
import org.bouncycastle.jcajce.spec.KEMGenerateSpec;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class BouncyCastleTest {
    private static final Side THEIRS = Side.bouncyCastle();

    /** No other test may lean on it. */
    @AfterAll
    static void removeIt() {
        Security.removeProvider("BC");
    }

    /** The small sets of SLH-DSA sign slowly, and share their code with the fast ones. */
    static List<String> names() {
        List<String> all = ParameterSet.ALL.stream().map(ParameterSet::name).toList();
        assertEquals(28, all.size());
        return all.stream().filter(name -> !name.startsWith("SLH") || name.endsWith("128f")).toList();
    }

    @ParameterizedTest
    @MethodSource("names")
    void keysAndResultsGoBothWays(String name) throws Exception {
        for (KeyPair made : List.of(Side.PQZ.pair(name), THEIRS.pair(name))) {
            KeyPair ours = Side.PQZ.read(name, made);
            KeyPair theirs = THEIRS.read(name, made);
            assertArrayEquals(made.getPublic().getEncoded(), ours.getPublic().getEncoded());
            if (name.contains("DSA")) {
                assertTrue(Side.PQZ.agreesWith(THEIRS, name, made, theirs));
                assertTrue(THEIRS.agreesWith(Side.PQZ, name, theirs, ours));
            } else {
                agreeOnSecrets(name, ours, theirs);
            }
        }
    }

    /** Bouncy Castle passes a secret through a KDF unless it is told not to. */
    private static void agreeOnSecrets(String name, KeyPair ours, KeyPair theirs) throws Exception {
        KeyGenerator kem = KeyGenerator.getInstance(name, THEIRS.kems());
        kem.init(new KEMGenerateSpec.Builder(theirs.getPublic(), "AES", 256).withNoKdf().build());
        var fromThem = (SecretKeyWithEncapsulation) kem.generateKey();
        KEM.Decapsulator receiver = Side.PQZ.kem(name).newDecapsulator(ours.getPrivate());
        assertArrayEquals(fromThem.getEncoded(), receiver.decapsulate(fromThem.getEncapsulation()).getEncoded());

        KEM.Encapsulated fromUs = Side.PQZ.kem(name).newEncapsulator(ours.getPublic()).encapsulate();
        var extraction = new KEMExtractSpec.Builder(theirs.getPrivate(), fromUs.encapsulation(), "AES", 256);
        kem.init(extraction.withNoKdf().build());
        assertArrayEquals(fromUs.key().getEncoded(), kem.generateKey().getEncoded());
    }
}
