/** The smallest benchmarks worth running. Each has its body on line 5. */
export const java = (name: string, body = "return Math.log(x);") => `@State(Scope.Thread)
public class Tiny {
    double x = 42;
    @Benchmark public double ${name}() {
        ${body}
    }
}`;

export const csharp = (name: string, body = "return Math.Log(x);") => `public class Tiny
{
    double x = 42;
    [Benchmark] public double ${name}() {
        ${body}
    }
}`;

export const scala = (name: string) => `import org.openjdk.jmh.annotations.*
@State(Scope.Thread)
class Tiny:
  var x = 42.0
  @Benchmark def ${name}(): Double = math.log(x)`;
