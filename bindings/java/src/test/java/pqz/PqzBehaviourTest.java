package pqz;

class PqzBehaviourTest extends Behaviour {
    PqzBehaviourTest() {
        super(Side.PQZ);
    }
}
