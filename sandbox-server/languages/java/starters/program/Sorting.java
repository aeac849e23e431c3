// With a main and no @Benchmark, this runs as a plain program.
public class Sorting {
    public static void main(String[] args) {
        Random random = new Random(1);
        for (int size = 100_000; size <= 800_000; size += 100_000) {
            int[] numbers = random.ints(size).toArray();

            long start = System.nanoTime();
            Arrays.sort(numbers);
            double elapsed = (System.nanoTime() - start) / 1e6;

            // A point on the chart: name, x, value, unit.
            Chart.add("sort", size, elapsed, "ms");
            System.out.println("Sorted " + size + " numbers");
        }
    }
}
