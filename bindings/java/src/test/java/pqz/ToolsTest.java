package pqz;

import static org.junit.jupiter.api.Assertions.assertInstanceOf;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.ByteArrayInputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.GeneralSecurityException;
import java.security.KeyStore;
import java.security.Security;
import java.security.cert.CertPathValidator;
import java.security.cert.CertPathValidatorException;
import java.security.cert.CertificateFactory;
import java.security.cert.PKIXParameters;
import java.security.cert.TrustAnchor;
import java.security.cert.X509Certificate;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The JDK's own tools and the manual's example, through the provider. */
class ToolsTest {
    private static final String KEYTOOL = "keytool -J-XX:TieredStopAtLevel=1 -providerpath CLASSES"
            + " -providerclass pqz.PqzProvider -keystore store.p12 -storepass secret ";

    @ParameterizedTest
    @ValueSource(strings = {"ML-DSA-65", "MLDSA44-ECDSA-P256-SHA256"})
    void keytoolMakesAChainThatValidates(String name, @TempDir Path folder) throws Exception {
        Tools tools = new Tools(folder);
        String keytool = KEYTOOL + "-sigalg " + name;
        tools.run(keytool + " -genkeypair -keyalg " + name + " -alias root -dname CN=Root -ext bc:c");
        tools.run(keytool + " -genkeypair -keyalg " + name + " -alias leaf -dname CN=Leaf");
        tools.run(keytool + " -certreq -alias leaf -file leaf.csr");
        tools.run(keytool + " -gencert -alias root -infile leaf.csr -outfile leaf.crt");

        Security.insertProviderAt(Side.PROVIDER, 1);
        try {
            KeyStore store = KeyStore.getInstance(folder.resolve("store.p12").toFile(), "secret".toCharArray());
            var root = (X509Certificate) store.getCertificate("root");
            assertInstanceOf(PqzPublicKey.class, root.getPublicKey());
            assertInstanceOf(PqzPrivateKey.class, store.getKey("leaf", "secret".toCharArray()));
            byte[] leaf = Files.readAllBytes(folder.resolve("leaf.crt"));
            validate(leaf, root);
            leaf[leaf.length - 500] ^= 1;
            assertThrows(CertPathValidatorException.class, () -> validate(leaf, root));
        } finally {
            Security.removeProvider("pqz");
        }
    }

    private static void validate(byte[] leaf, X509Certificate root) throws GeneralSecurityException {
        CertificateFactory factory = CertificateFactory.getInstance("X.509");
        var path = factory.generateCertPath(List.of(factory.generateCertificate(new ByteArrayInputStream(leaf))));
        var parameters = new PKIXParameters(Set.of(new TrustAnchor(root, null)));
        parameters.setRevocationEnabled(false);
        CertPathValidator.getInstance("PKIX").validate(path, parameters);
    }

    @Test
    void theManualsExampleRunsAsItIsAndWithTheManualsLineInstead(@TempDir Path folder) throws Exception {
        String[] blocks = Files.readString(Path.of("../../docs/java.md")).split("```(java|properties|sh)?\n");
        String example = Stream.of(blocks).filter(block -> block.contains("class Example")).findFirst().orElseThrow();
        String line = Stream.of(blocks).filter(block -> block.startsWith("security.")).findFirst().orElseThrow();
        Tools tools = new Tools(folder);
        Files.writeString(folder.resolve("Example.java"), example);
        assertTrue(tools.run("java -cp CLASSES Example.java").endsWith("pqz: true\n"));

        Files.writeString(folder.resolve("Example.java"), example.replaceFirst(".*insertProviderAt.*", ""));
        Files.writeString(folder.resolve("security"), line + "security.provider.2=SUN\n");
        String printed = tools.run("java -Djava.security.properties=security -cp CLASSES Example.java");
        assertTrue(printed.endsWith("pqz: true\n"), printed);
    }
}
