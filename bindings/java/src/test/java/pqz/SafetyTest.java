package pqz;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotNull;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.security.InvalidKeyException;
import java.security.KeyPair;
import java.security.KeyPairGenerator;
import java.security.PrivateKey;
import java.security.SecureRandom;
import java.security.Signature;
import java.security.SignatureException;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.FutureTask;
import java.util.concurrent.atomic.AtomicInteger;
import javax.crypto.DecapsulateException;
import javax.crypto.KEM;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** No call crashes the JVM, and no secret outlasts its key. */
class SafetyTest {
    private static final Side PQZ = Side.PQZ;

    @Test
    void aDestroyedKeyIsRefusedEverywhere() throws Exception {
        KeyPair pair = PQZ.pair("ML-DSA");
        PrivateKey key = pair.getPrivate();
        byte[] signed = PQZ.sign("ML-DSA", key, Side.MESSAGE);
        Signature signer = PQZ.signature("ML-DSA");
        signer.initSign(key);
        key.destroy();
        key.destroy();
        assertTrue(key.isDestroyed());
        assertEquals("the key has been destroyed", assertThrows(SignatureException.class, signer::sign).getMessage());
        assertThrows(SignatureException.class, () -> signer.update(new byte[100_000]));
        assertThrows(InvalidKeyException.class, () -> signer.initSign(key));
        assertThrows(IllegalStateException.class, key::getEncoded);
        assertTrue(PQZ.verifies("ML-DSA", pair.getPublic(), Side.MESSAGE, signed));

        PrivateKey kemKey = PQZ.pair("ML-KEM").getPrivate();
        KEM.Decapsulator receiver = PQZ.kem("ML-KEM").newDecapsulator(kemKey);
        kemKey.destroy();
        assertThrows(DecapsulateException.class, () -> receiver.decapsulate(new byte[1088]));
    }

    @Test
    void aCollectedKeyIsFreed() throws Exception {
        long id = Native.generate(0, 0, new SecureRandom());
        assertNotNull(new Handle(id).set());
        // This one frees nothing until it is collected itself.
        Handle observer = new Handle(id);
        assertThrows(InvalidKeyException.class, () -> {
            for (int attempt = 0; attempt < 1000; attempt++) {
                observer.set();
                System.gc();
                Thread.sleep(10);
            }
        });
    }

    @Test
    void threadsShareAKeyUntilItIsDestroyed() throws Exception {
        ExecutorService threads = Executors.newFixedThreadPool(4);
        for (int round = 0; round < 40; round++) {
            KeyPair pair = PQZ.pair("ML-DSA-44");
            AtomicInteger signed = new AtomicInteger();
            int last = round % 8 + 1;
            Callable<Boolean> work = () -> {
                try {
                    while (PQZ.agreesWith(PQZ, "ML-DSA", pair, pair)) {
                        if (signed.incrementAndGet() == last) {
                            pair.getPrivate().destroy();
                        }
                    }
                    return false;
                } catch (InvalidKeyException | SignatureException refusal) {
                    return refusal.getMessage().equals("the key has been destroyed");
                }
            };
            for (Future<Boolean> outcome : threads.invokeAll(Collections.nCopies(4, work))) {
                assertTrue(outcome.get());
            }
        }
        threads.shutdown();
    }

    /** Tries {@code work} at every depth, from the very end of the stack back to where it first succeeds. */
    private static boolean atTheEnd(Callable<Boolean> work) throws Exception {
        try {
            return atTheEnd(work);
        } catch (StackOverflowError tooDeep) {
            return work.call();
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"ML-DSA-87", "MLDSA87-ECDSA-P384-SHA512", "MLKEM1024-P384", "SLH-DSA-SHAKE-128f"})
    void aCallNearTheEndOfTheStackWorksOrThrows(String name) throws Exception {
        KeyPair pair = PQZ.pair(name);
        KeyPairGenerator generator = PQZ.generator(name);
        byte[] encoded = pair.getPrivate().getEncoded();
        List<Callable<Boolean>> works = List.of(
                () -> generator.generateKeyPair() != null,
                // Nothing is called between this and the JVM's check for room.
                () -> new Handle(Native.read(encoded, true)).set() != null,
                () -> PQZ.agreesWith(PQZ, name, pair, pair));
        for (Callable<Boolean> work : works) {
            // A class that fails to initialize for lack of stack would stay unusable.
            assertTrue(work.call());
            var outcome = new FutureTask<>(() -> atTheEnd(work));
            new Thread(null, outcome, "small", 256 << 10).start();
            assertTrue(outcome.get());
        }
    }
}
