package pqz;

import java.nio.charset.StandardCharsets;
import java.security.GeneralSecurityException;
import java.security.KeyFactory;
import java.security.KeyPair;
import java.security.KeyPairGenerator;
import java.security.PrivateKey;
import java.security.Provider;
import java.security.PublicKey;
import java.security.SecureRandom;
import java.security.Security;
import java.security.Signature;
import java.security.spec.PKCS8EncodedKeySpec;
import java.security.spec.X509EncodedKeySpec;
import java.util.Arrays;
import javax.crypto.KEM;
import org.bouncycastle.jce.provider.BouncyCastleProvider;

/** One way to reach the algorithms. */
record Side(Provider signatures, Provider kems) {
    static final byte[] MESSAGE = "pay 100 to Alice".getBytes(StandardCharsets.US_ASCII);
    static final PqzProvider PROVIDER = new PqzProvider();
    static final Side PQZ = new Side(PROVIDER, PROVIDER);
    static final Side JDK = new Side(Security.getProvider("SUN"), Security.getProvider("SunJCE"));

    static Side bouncyCastle() {
        // Its composites look their parts up by its name.
        Security.addProvider(new BouncyCastleProvider());
        Provider provider = Security.getProvider("BC");
        return new Side(provider, provider);
    }

    /** It gives other bytes if they are asked for in other portions. */
    static SecureRandom seeded() {
        return new SecureRandom() {
            private static final long serialVersionUID = 1;
            private byte calls;

            @Override
            public void nextBytes(byte[] bytes) {
                Arrays.fill(bytes, ++calls);
            }
        };
    }

    private Provider of(String name) {
        return name.contains("DSA") || name.contains("101.3.4.3.") ? signatures : kems;
    }

    KeyPairGenerator generator(String name) throws GeneralSecurityException {
        return KeyPairGenerator.getInstance(name, of(name));
    }

    KeyPair pair(String name) throws GeneralSecurityException {
        return generator(name).generateKeyPair();
    }

    KeyFactory factory(String name) throws GeneralSecurityException {
        return KeyFactory.getInstance(name, of(name));
    }

    Signature signature(String name) throws GeneralSecurityException {
        return Signature.getInstance(name, signatures);
    }

    KEM kem(String name) throws GeneralSecurityException {
        return KEM.getInstance(name, kems);
    }

    /** Another provider's pair, through its encodings. */
    KeyPair read(String name, KeyPair pair) throws GeneralSecurityException {
        return new KeyPair(
                factory(name).generatePublic(new X509EncodedKeySpec(pair.getPublic().getEncoded())),
                factory(name).generatePrivate(new PKCS8EncodedKeySpec(pair.getPrivate().getEncoded())));
    }

    byte[] sign(String name, PrivateKey key, byte[] message) throws GeneralSecurityException {
        Signature signer = signature(name);
        signer.initSign(key);
        signer.update(message);
        return signer.sign();
    }

    boolean verifies(String name, PublicKey key, byte[] message, byte[] signature) throws GeneralSecurityException {
        Signature verifier = signature(name);
        verifier.initVerify(key);
        verifier.update(message);
        return verifier.verify(signature);
    }

    /** Signs or encapsulates with this side's pair, for {@code other} with its own copy of it. */
    boolean agreesWith(Side other, String name, KeyPair own, KeyPair others) throws GeneralSecurityException {
        if (!name.contains("DSA")) {
            KEM.Encapsulated sent = kem(name).newEncapsulator(own.getPublic()).encapsulate();
            KEM.Decapsulator receiver = other.kem(name).newDecapsulator(others.getPrivate());
            return sent.key().equals(receiver.decapsulate(sent.encapsulation()));
        }
        byte[] signature = sign(name, own.getPrivate(), MESSAGE);
        return other.verifies(name, others.getPublic(), MESSAGE, signature)
                && !other.verifies(name, others.getPublic(), new byte[1], signature);
    }
}
