package benchbook.harness;

/** Why a case is not measured. The reader sees the message alone, as it is no fault in their code's run. */
public final class Refusal extends RuntimeException {
    private static final long serialVersionUID = 1;

    public Refusal(String message) {
        super(message);
    }

    @Override
    public String toString() {
        return getMessage();
    }
}
