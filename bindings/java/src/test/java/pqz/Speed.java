package pqz;

import java.security.GeneralSecurityException;
import java.security.KeyPair;
import java.security.PrivateKey;
import java.security.PublicKey;
import java.security.spec.PKCS8EncodedKeySpec;
import java.security.spec.X509EncodedKeySpec;
import java.util.concurrent.TimeUnit;
import javax.crypto.KEM;
import javax.crypto.SecretKey;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;

/** ML-DSA-65 and ML-KEM-768 through the JCA. A first use includes reading the key from its encoding. */
@State(Scope.Thread)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MICROSECONDS)
// The first touch of a page is not the provider's work.
@Fork(value = 1, jvmArgsAppend = {"-Xms256m", "-Xmx256m", "-XX:+AlwaysPreTouch"})
@Warmup(iterations = 3, time = 500, timeUnit = TimeUnit.MILLISECONDS)
@Measurement(iterations = 9, time = 200, timeUnit = TimeUnit.MILLISECONDS)
public class Speed {
    private static final String DSA = "ML-DSA-65";
    private static final String KEM_SET = "ML-KEM-768";

    @Param({"pqz", "JDK", "BouncyCastle"})
    public String provider;

    private Side side;
    private KeyPair signing;
    private KeyPair exchanging;
    private byte[] signature;
    private byte[] ciphertext;
    private PKCS8EncodedKeySpec signingPrivate;
    private X509EncodedKeySpec signingPublic;
    private PKCS8EncodedKeySpec exchangingPrivate;
    private X509EncodedKeySpec exchangingPublic;

    @Setup
    public void setUp() throws GeneralSecurityException {
        side = provider.equals("pqz") ? Side.PQZ : provider.equals("JDK") ? Side.JDK : Side.bouncyCastle();
        // All read the expanded form, which alone the JDK takes.
        KeyPair dsa = Side.PQZ.pair(DSA);
        KeyPair kem = Side.PQZ.pair(KEM_SET);
        signing = side.read(DSA, dsa);
        exchanging = side.read(KEM_SET, kem);
        signingPrivate = new PKCS8EncodedKeySpec(dsa.getPrivate().getEncoded());
        signingPublic = new X509EncodedKeySpec(dsa.getPublic().getEncoded());
        exchangingPrivate = new PKCS8EncodedKeySpec(kem.getPrivate().getEncoded());
        exchangingPublic = new X509EncodedKeySpec(kem.getPublic().getEncoded());
        signature = reusedSign();
        ciphertext = reusedEncapsulate().encapsulation();
    }

    private boolean verify(PublicKey key) throws GeneralSecurityException {
        return side.verifies(DSA, key, Side.MESSAGE, signature);
    }

    private SecretKey decapsulate(PrivateKey key) throws GeneralSecurityException {
        return side.kem("ML-KEM").newDecapsulator(key).decapsulate(ciphertext);
    }

    @Benchmark
    public KeyPair makeSigningKey() throws GeneralSecurityException {
        return side.pair(DSA);
    }

    @Benchmark
    public KeyPair makeKemKey() throws GeneralSecurityException {
        return side.pair(KEM_SET);
    }

    @Benchmark
    public byte[] firstSign() throws GeneralSecurityException {
        return side.sign(DSA, side.factory(DSA).generatePrivate(signingPrivate), Side.MESSAGE);
    }

    @Benchmark
    public boolean firstVerify() throws GeneralSecurityException {
        return verify(side.factory(DSA).generatePublic(signingPublic));
    }

    @Benchmark
    public KEM.Encapsulated firstEncapsulate() throws GeneralSecurityException {
        return side.kem("ML-KEM").newEncapsulator(side.factory(KEM_SET).generatePublic(exchangingPublic)).encapsulate();
    }

    @Benchmark
    public SecretKey firstDecapsulate() throws GeneralSecurityException {
        return decapsulate(side.factory(KEM_SET).generatePrivate(exchangingPrivate));
    }

    @Benchmark
    public byte[] reusedSign() throws GeneralSecurityException {
        return side.sign(DSA, signing.getPrivate(), Side.MESSAGE);
    }

    @Benchmark
    public boolean reusedVerify() throws GeneralSecurityException {
        return verify(signing.getPublic());
    }

    @Benchmark
    public KEM.Encapsulated reusedEncapsulate() throws GeneralSecurityException {
        return side.kem("ML-KEM").newEncapsulator(exchanging.getPublic()).encapsulate();
    }

    @Benchmark
    public SecretKey reusedDecapsulate() throws GeneralSecurityException {
        return decapsulate(exchanging.getPrivate());
    }
}
