import java.io.IOException;
import java.math.BigInteger;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.KeyPair;
import java.security.KeyPairGenerator;
import java.security.PrivateKey;
import java.security.Security;
import java.security.Signature;
import java.time.Duration;
import java.time.Instant;
import java.util.Date;
import org.bouncycastle.asn1.pkcs.PrivateKeyInfo;
import org.bouncycastle.asn1.x500.X500Name;
import org.bouncycastle.asn1.x509.BasicConstraints;
import org.bouncycastle.asn1.x509.Extension;
import org.bouncycastle.cert.X509CertificateHolder;
import org.bouncycastle.cert.jcajce.JcaX509v3CertificateBuilder;
import org.bouncycastle.cms.CMSProcessableFile;
import org.bouncycastle.cms.CMSSignedData;
import org.bouncycastle.cms.CMSSignedDataGenerator;
import org.bouncycastle.cms.CMSSignerDigestMismatchException;
import org.bouncycastle.cms.jcajce.JcaSimpleSignerInfoGeneratorBuilder;
import org.bouncycastle.cms.jcajce.JcaSimpleSignerInfoVerifierBuilder;
import org.bouncycastle.jce.provider.BouncyCastleProvider;
import org.bouncycastle.openssl.PEMParser;
import org.bouncycastle.openssl.jcajce.JcaPEMKeyConverter;
import org.bouncycastle.operator.jcajce.JcaContentSignerBuilder;
import org.bouncycastle.operator.jcajce.JcaContentVerifierProviderBuilder;

/**
 * Bouncy Castle's side of the checks of CMS and LMS.
 * Usage: Certificates COMMAND ARGUMENT..., with what the command's method takes.
 */
final class Certificates {
    private static final String PROVIDER = BouncyCastleProvider.PROVIDER_NAME;

    private Certificates() {}

    public static void main(String[] args) throws Exception {
        Security.addProvider(new BouncyCastleProvider());
        switch (args[0]) {
            case "sign" -> sign(args[1], Path.of(args[2]), Path.of(args[3]), Path.of(args[4]), Path.of(args[5]));
            case "verify" -> {
                for (String message : new String[] {args[3], args[4]}) {
                    boolean isValid = verify(Path.of(args[1]), Path.of(args[2]), Path.of(message));
                    System.out.println(isValid ? "valid" : "invalid");
                }
            }
            case "lms" -> lms(Path.of(args[1]), Path.of(args[2]), Path.of(args[3]), Path.of(args[4]));
            default -> throw new IllegalArgumentException("unknown command: " + args[0]);
        }
    }

    private static <T> T read(Path file, Class<T> type) throws IOException {
        try (PEMParser parser = new PEMParser(Files.newBufferedReader(file))) {
            return type.cast(parser.readObject());
        }
    }

    private static void sign(String algorithm, Path key, Path certificate, Path message, Path out) throws Exception {
        PrivateKey own = new JcaPEMKeyConverter().setProvider(PROVIDER).getPrivateKey(read(key, PrivateKeyInfo.class));
        X509CertificateHolder holder = read(certificate, X509CertificateHolder.class);
        var generator = new CMSSignedDataGenerator();
        var signer = new JcaSimpleSignerInfoGeneratorBuilder().setProvider(PROVIDER);
        generator.addSignerInfoGenerator(signer.build(algorithm, own, holder));
        generator.addCertificate(holder);
        Files.write(out, generator.generate(new CMSProcessableFile(message.toFile())).getEncoded());
    }

    /** The message must carry one certificate, which the root issued. */
    private static boolean verify(Path root, Path signature, Path message) throws Exception {
        var data = new CMSSignedData(new CMSProcessableFile(message.toFile()), Files.readAllBytes(signature));
        X509CertificateHolder own = data.getCertificates().getMatches(null).iterator().next();
        var ofRoot = new JcaContentVerifierProviderBuilder().setProvider(PROVIDER);
        var ofSigner = new JcaSimpleSignerInfoVerifierBuilder().setProvider(PROVIDER);
        try {
            return own.isSignatureValid(ofRoot.build(read(root, X509CertificateHolder.class)))
                    && data.getSignerInfos().iterator().next().verify(ofSigner.build(own));
        } catch (CMSSignerDigestMismatchException otherContent) {
            return false;
        }
    }

    private static byte[] certify(String name, KeyPair subject, KeyPair root) throws Exception {
        Instant now = Instant.now();
        Date start = Date.from(now.minus(Duration.ofDays(1)));
        Date end = Date.from(now.plus(Duration.ofDays(1)));
        var builder = new JcaX509v3CertificateBuilder(
                new X500Name("CN=Root"), BigInteger.ONE, start, end, new X500Name(name), subject.getPublic());
        builder.addExtension(Extension.basicConstraints, true, new BasicConstraints(subject == root));
        var signer = new JcaContentSignerBuilder("LMS").setProvider(PROVIDER).build(root.getPrivate());
        return builder.build(signer).getEncoded();
    }

    /** Writes a root, a signer beneath it, and that signer's signature. */
    private static void lms(Path rootFile, Path signerFile, Path message, Path signature) throws Exception {
        KeyPairGenerator generator = KeyPairGenerator.getInstance("LMS", PROVIDER);
        KeyPair root = generator.generateKeyPair();
        KeyPair signer = generator.generateKeyPair();
        Files.write(rootFile, certify("CN=Root", root, root));
        Files.write(signerFile, certify("CN=Signer", signer, root));
        Signature signing = Signature.getInstance("LMS", PROVIDER);
        signing.initSign(signer.getPrivate());
        signing.update(Files.readAllBytes(message));
        Files.write(signature, signing.sign());
    }
}
