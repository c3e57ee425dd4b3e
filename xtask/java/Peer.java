import java.io.IOException;
import java.io.StringReader;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.GeneralSecurityException;
import java.security.KeyFactory;
import java.security.KeyPair;
import java.security.KeyPairGenerator;
import java.security.PrivateKey;
import java.security.PublicKey;
import java.security.Security;
import java.security.Signature;
import java.security.spec.PKCS8EncodedKeySpec;
import java.security.spec.X509EncodedKeySpec;
import javax.crypto.KeyGenerator;
import org.bouncycastle.jcajce.SecretKeyWithEncapsulation;
import org.bouncycastle.jcajce.spec.KEMExtractSpec;
import org.bouncycastle.jcajce.spec.KEMGenerateSpec;
import org.bouncycastle.jce.provider.BouncyCastleProvider;
import org.bouncycastle.util.io.pem.PemReader;

/**
 * Bouncy Castle's side of `cargo xtask release-check bouncy-castle`.
 * Usage: Peer COMMAND ALGORITHM FILE..., with the files that the command's method takes.
 */
final class Peer {
    private static final String PROVIDER = BouncyCastleProvider.PROVIDER_NAME;
    private static final int SECRET_BITS = 256;

    private final String algorithm;

    private Peer(String algorithm) {
        this.algorithm = algorithm;
    }

    public static void main(String[] args) throws GeneralSecurityException, IOException {
        Security.addProvider(new BouncyCastleProvider());
        Peer peer = new Peer(args[1]);
        switch (args[0]) {
            case "keygen" -> peer.keygen(Path.of(args[2]), Path.of(args[3]));
            case "sign" -> peer.sign(Path.of(args[2]), Path.of(args[3]), Path.of(args[4]));
            case "verify" -> peer.verify(Path.of(args[2]), Path.of(args[3]), Path.of(args[4]));
            case "encaps" -> peer.encaps(Path.of(args[2]), Path.of(args[3]), Path.of(args[4]));
            case "decaps" -> peer.decaps(Path.of(args[2]), Path.of(args[3]), Path.of(args[4]));
            default -> throw new IllegalArgumentException("unknown command: " + args[0]);
        }
    }

    private void keygen(Path privateKey, Path publicKey) throws GeneralSecurityException, IOException {
        KeyPair pair = KeyPairGenerator.getInstance(algorithm, PROVIDER).generateKeyPair();
        Files.write(privateKey, pair.getPrivate().getEncoded());
        Files.write(publicKey, pair.getPublic().getEncoded());
    }

    private void sign(Path key, Path message, Path signature) throws GeneralSecurityException, IOException {
        Signature signer = Signature.getInstance(algorithm, PROVIDER);
        signer.initSign(readPrivateKey(key));
        signer.update(Files.readAllBytes(message));
        Files.write(signature, signer.sign());
    }

    /** Prints the verdict, since an exit status of 1 is also what an exception gives. */
    private void verify(Path key, Path message, Path signature) throws GeneralSecurityException, IOException {
        Signature verifier = Signature.getInstance(algorithm, PROVIDER);
        verifier.initVerify(readPublicKey(key));
        verifier.update(Files.readAllBytes(message));
        boolean isValid = verifier.verify(Files.readAllBytes(signature));
        System.out.println(isValid ? "valid" : "invalid");
    }

    private void encaps(Path key, Path ciphertext, Path secret) throws GeneralSecurityException, IOException {
        // Bouncy Castle passes the secret through a KDF unless told not to. "AES" only labels it.
        var spec = new KEMGenerateSpec.Builder(readPublicKey(key), "AES", SECRET_BITS);
        KeyGenerator kem = KeyGenerator.getInstance(algorithm, PROVIDER);
        kem.init(spec.withNoKdf().build());
        var result = (SecretKeyWithEncapsulation) kem.generateKey();
        Files.write(ciphertext, result.getEncapsulation());
        Files.write(secret, result.getEncoded());
    }

    private void decaps(Path key, Path ciphertext, Path secret) throws GeneralSecurityException, IOException {
        byte[] encapsulation = Files.readAllBytes(ciphertext);
        var spec = new KEMExtractSpec.Builder(readPrivateKey(key), encapsulation, "AES", SECRET_BITS);
        KeyGenerator kem = KeyGenerator.getInstance(algorithm, PROVIDER);
        kem.init(spec.withNoKdf().build());
        Files.write(secret, kem.generateKey().getEncoded());
    }

    private PrivateKey readPrivateKey(Path file) throws GeneralSecurityException, IOException {
        var spec = new PKCS8EncodedKeySpec(readDer(file));
        return KeyFactory.getInstance(algorithm, PROVIDER).generatePrivate(spec);
    }

    private PublicKey readPublicKey(Path file) throws GeneralSecurityException, IOException {
        var spec = new X509EncodedKeySpec(readDer(file));
        return KeyFactory.getInstance(algorithm, PROVIDER).generatePublic(spec);
    }

    /** The DER of a file that is in PEM or in DER. */
    private static byte[] readDer(Path file) throws IOException {
        byte[] bytes = Files.readAllBytes(file);
        String text = new String(bytes, StandardCharsets.US_ASCII);
        if (!text.startsWith("-----BEGIN ")) {
            return bytes;
        }
        try (PemReader reader = new PemReader(new StringReader(text))) {
            return reader.readPemObject().getContent();
        }
    }
}
