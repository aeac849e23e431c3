package org.openjdk.jmh.runner;

import org.openjdk.jmh.infra.BenchmarkParams;
import org.openjdk.jmh.infra.IterationParams;
import org.openjdk.jmh.results.IterationResult;
import org.openjdk.jmh.runner.format.OutputFormat;
import org.openjdk.jmh.runner.format.OutputFormatFactory;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.VerboseMode;

/**
 * Runs a benchmark one iteration at a time, on the handler that a forked JMH uses. JMH's public Runner fixes the
 * number of iterations in advance, and the handler is visible only in its package, which is why this class is there.
 */
public final class SteppedBenchmark {
    private final BenchmarkParams params;
    private final BenchmarkHandler handler;
    private boolean first = true;

    public SteppedBenchmark(BenchmarkParams params) {
        this.params = params;
        OutputFormat silent = OutputFormatFactory.createFormatInstance(System.out, VerboseMode.SILENT);
        handler = new BenchmarkHandler(silent, new OptionsBuilder().build(), params);
    }

    /** Trial fixtures are set up in the first iteration and torn down in the last. */
    public IterationResult iterate(IterationParams iteration, boolean last) {
        IterationResult result = handler.runIteration(params, iteration, first, last);
        first = false;
        if (last) {
            handler.shutdown();
        }
        return result;
    }
}
