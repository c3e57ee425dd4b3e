import static java.lang.foreign.ValueLayout.ADDRESS;
import static java.lang.foreign.ValueLayout.JAVA_BYTE;
import static java.lang.foreign.ValueLayout.JAVA_INT;
import static java.lang.foreign.ValueLayout.JAVA_LONG;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.lang.foreign.Arena;
import java.lang.foreign.FunctionDescriptor;
import java.lang.foreign.Linker;
import java.lang.foreign.MemoryLayout;
import java.lang.foreign.MemorySegment;
import java.lang.foreign.SymbolLookup;
import java.lang.invoke.MethodHandle;

/**
 * Signs and encapsulates with libpqz, on Java 22 or later:
 * {@code java --enable-native-access=ALL-UNNAMED Example.java PREFIX/lib/libpqz.so.1}
 */
@SuppressWarnings("restricted") // Calling C is the purpose.
final class Example {
  private static final int PQZ_OK = 0;
  private static final int PQZ_ERROR_INVALID_SIGNATURE = 1;
  private static final int PQZ_ERROR_SHORT_BUFFER = 10;
  private static final MemorySegment NULL = MemorySegment.NULL;
  private static final MemoryLayout SIZE = JAVA_LONG;

  private final Arena arena;
  private final SymbolLookup library;
  private final MethodHandle lastError;
  private final MethodHandle generate;
  private final MethodHandle free;
  private final MethodHandle sign;
  private final MethodHandle verify;
  private final MethodHandle encapsulate;
  private final MethodHandle decapsulate;

  private Example(String path, Arena arena) {
    this.arena = arena;
    library = SymbolLookup.libraryLookup(path, Arena.global());
    lastError = link("pqz_last_error", FunctionDescriptor.of(ADDRESS));
    free = link("pqz_key_free", FunctionDescriptor.ofVoid(ADDRESS));
    generate = withStatus("pqz_key_generate", ADDRESS, ADDRESS);
    sign = withStatus("pqz_sign", ADDRESS, ADDRESS, SIZE, ADDRESS, SIZE, ADDRESS, ADDRESS);
    verify = withStatus("pqz_verify", ADDRESS, ADDRESS, SIZE, ADDRESS, SIZE, ADDRESS, SIZE);
    encapsulate = withStatus("pqz_encapsulate", ADDRESS, ADDRESS, ADDRESS, ADDRESS, ADDRESS);
    decapsulate = withStatus("pqz_decapsulate", ADDRESS, ADDRESS, SIZE, ADDRESS, ADDRESS);
  }

  private MethodHandle link(String name, FunctionDescriptor descriptor) {
    return Linker.nativeLinker().downcallHandle(library.find(name).orElseThrow(), descriptor);
  }

  private MethodHandle withStatus(String name, MemoryLayout... parameters) {
    return link(name, FunctionDescriptor.of(JAVA_INT, parameters));
  }

  private void check(int status, int wanted) throws Throwable {
    if (status != wanted) {
      var message = (MemorySegment) lastError.invokeExact();
      throw new IllegalStateException(message.reinterpret(Long.MAX_VALUE).getString(0));
    }
  }

  private MemorySegment bytes(String text) {
    return arena.allocateFrom(JAVA_BYTE, text.getBytes(UTF_8));
  }

  private MemorySegment newKey(String algorithm) throws Throwable {
    var key = arena.allocate(ADDRESS);
    check((int) generate.invokeExact(arena.allocateFrom(algorithm), key), PQZ_OK);
    return key.get(ADDRESS, 0);
  }

  private MemorySegment signature(MemorySegment key, MemorySegment message) throws Throwable {
    var length = arena.allocate(JAVA_LONG);
    check((int) sign.invokeExact(key, NULL, 0L, NULL, 0L, NULL, length), PQZ_ERROR_SHORT_BUFFER);
    var signature = arena.allocate(length.get(JAVA_LONG, 0));
    check((int) sign.invokeExact(key, message, message.byteSize(), NULL, 0L, signature, length), PQZ_OK);
    return signature.asSlice(0, length.get(JAVA_LONG, 0));
  }

  private boolean isValid(MemorySegment key, MemorySegment message, MemorySegment signature) throws Throwable {
    int status = (int) verify.invokeExact(key, message, message.byteSize(), NULL, 0L, signature, signature.byteSize());
    if (status == PQZ_ERROR_INVALID_SIGNATURE) {
      return false;
    }
    check(status, PQZ_OK);
    return true;
  }

  private void showSigning() throws Throwable {
    var key = newKey("ML-DSA-65");
    var signature = signature(key, bytes("pay 100"));
    System.out.println("signature: " + signature.byteSize() + " bytes");
    System.out.println("valid for pay 100: " + isValid(key, bytes("pay 100"), signature));
    System.out.println("valid for pay 900: " + isValid(key, bytes("pay 900"), signature));
    free.invokeExact(key);
  }

  private void showEncapsulation() throws Throwable {
    var key = newKey("ML-KEM-768");
    var ciphertextLength = arena.allocate(JAVA_LONG);
    var secretLength = arena.allocate(JAVA_LONG);
    check((int) encapsulate.invokeExact(key, NULL, ciphertextLength, NULL, secretLength), PQZ_ERROR_SHORT_BUFFER);
    var ciphertext = arena.allocate(ciphertextLength.get(JAVA_LONG, 0));
    var sent = arena.allocate(secretLength.get(JAVA_LONG, 0));
    check((int) encapsulate.invokeExact(key, ciphertext, ciphertextLength, sent, secretLength), PQZ_OK);
    System.out.println("ciphertext: " + ciphertext.byteSize() + " bytes");

    var received = arena.allocate(sent.byteSize());
    check((int) decapsulate.invokeExact(key, ciphertext, ciphertext.byteSize(), received, secretLength), PQZ_OK);
    System.out.println("same secret: " + (sent.mismatch(received) == -1));
    free.invokeExact(key);
  }

  public static void main(String[] arguments) throws Throwable {
    try (var arena = Arena.ofConfined()) {
      var example = new Example(arguments.length > 0 ? arguments[0] : "libpqz.so.1", arena);
      example.showSigning();
      example.showEncapsulation();
    }
  }
}
