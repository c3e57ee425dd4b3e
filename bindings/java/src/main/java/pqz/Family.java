package pqz;

import java.security.InvalidKeyException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** What one name of the JCA stands for: the sets that it takes, and the one that it makes unless told otherwise. */
record Family(String name, List<String> aliases, List<ParameterSet> sets, ParameterSet usual) {
    static final List<Family> ALL = list();

    private static List<Family> list() {
        List<Family> all = new ArrayList<>();
        for (ParameterSet set : ParameterSet.ALL) {
            List<String> aliases = new ArrayList<>(set.names().subList(1, set.names().size()));
            aliases.addAll(List.of(set.oid(), "OID." + set.oid()));
            all.add(new Family(set.name(), aliases, List.of(set), set));
            if (List.of("ML-DSA-65", "ML-KEM-768", "SLH-DSA-SHA2-128s").contains(set.name())) {
                String name = set.familyName();
                List<ParameterSet> sets = ParameterSet.ALL.stream().filter(s -> s.familyName().equals(name)).toList();
                all.add(new Family(name, List.of(), sets, set));
            }
        }
        return List.copyOf(all);
    }

    boolean isKem() {
        return usual.ciphertextLength() > 0;
    }

    Optional<ParameterSet> named(String setName) {
        return sets.stream().filter(set -> set.hasName(setName)).findFirst();
    }

    void check(ParameterSet set) throws InvalidKeyException {
        for (ParameterSet own : sets) {
            if (own.number() == set.number()) {
                return;
            }
        }
        throw new InvalidKeyException("the key is for " + set.name() + ", not " + name);
    }
}
