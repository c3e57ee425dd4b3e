package pqz;

import java.util.ArrayList;
import java.util.List;

/** One row of the native code's table. A signature's {@code ciphertextLength} is 0. */
record ParameterSet(int number, int ciphertextLength, String oid, List<String> names) {
    static final List<ParameterSet> ALL = read();

    private static List<ParameterSet> read() {
        List<ParameterSet> all = new ArrayList<>();
        for (String line : Native.sets().split("\n")) {
            List<String> words = List.of(line.split(" "));
            List<String> names = words.subList(2, words.size());
            all.add(new ParameterSet(all.size(), Integer.parseInt(words.get(0)), words.get(1), names));
        }
        return List.copyOf(all);
    }

    String name() {
        return names.get(0);
    }

    boolean hasName(String name) {
        return names.stream().anyMatch(own -> own.equalsIgnoreCase(name));
    }

    /** What its keys give as their algorithm. */
    String familyName() {
        for (String family : List.of("ML-DSA", "ML-KEM", "SLH-DSA")) {
            if (name().startsWith(family)) {
                return family;
            }
        }
        return name();
    }
}
