import org.openjdk.jmh.annotations.*

@State(Scope.Thread)
@BenchmarkMode(Array(Mode.AverageTime))
class Summing:
  val numbers: Array[Int] = Array.range(0, 1000)

  @Benchmark
  def library(): Int = numbers.sum

  @Benchmark
  def loop(): Int =
    var total = 0
    var index = 0
    while index < numbers.length do
      total += numbers(index)
      index += 1
    total
