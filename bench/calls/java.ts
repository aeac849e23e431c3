import { INPUTS, type Call, type Library, type Parts } from "./call";

const word: Call["input"] = ["String", "word(random, 12)"];
const number: Call["input"] = ["Integer", "random.nextInt(100_000_000, 1_000_000_000)"];
const bytes: Call["input"] = ["byte[]", "word(random, 240).getBytes(StandardCharsets.UTF_8)"];
const words = (between: string): Call["input"] => [
  "String",
  `Stream.generate(() -> word(random, 7)).limit(8).collect(Collectors.joining("${between}"))`,
];
const wordList: Call["input"] = ["List<String>", "Stream.generate(() -> word(random, 7)).limit(12).toList()"];
const date = "LocalDate.of(random.nextInt(2000, 2030), random.nextInt(10, 13), random.nextInt(10, 29))";

export const javaCalls: Library = {
  tuning: {
    parseInt: { input: ["String", `"" + ${number[1]}`], code: "Integer.parseInt(input)" },
    format: { input: number, code: 'String.format("Order %d of %s", input, "today")' },
    hashMap: {
      input: wordList,
      code: "input.stream().collect(Collectors.toMap(key -> key, String::length))",
    },
    sortInts: {
      input: ["int[]", "random.ints(40).toArray()"],
      code: "Arrays.stream(input).sorted().toArray()",
    },
    regexMatch: {
      input: ["String", 'word(random, 8) + "@" + word(random, 8) + ".org"'],
      field: 'Pattern address = Pattern.compile("[a-z.]+@[a-z]+\\\\.[a-z]{2,4}");',
      code: "address.matcher(input).matches()",
    },
    stringBuilder: {
      input: word,
      code: "new StringBuilder().append(input).append('=').append(input.length()).append(input).toString()",
    },
    base64Encode: { input: bytes, code: "Base64.getEncoder().encodeToString(input)" },
    parseDate: { input: ["String", `${date}.toString()`], code: "LocalDate.parse(input)" },
    streamSum: {
      input: ["List<Integer>", "random.ints(32, 1000, 9000).boxed().toList()"],
      code: "input.stream().filter(value -> value > 0).mapToInt(value -> value * 3).sum()",
    },
    sha256: { input: bytes, code: 'MessageDigest.getInstance("SHA-256").digest(input)' },
  },
  "held-out": {
    parseDouble: {
      input: ["String", 'random.nextInt(1000, 10_000) + "." + random.nextInt(100, 1000)'],
      code: "Double.parseDouble(input)",
    },
    formatDate: {
      input: ["LocalDate", date],
      field: 'DateTimeFormatter dayFirst = DateTimeFormatter.ofPattern("dd/MM/yyyy");',
      code: "dayFirst.format(input)",
    },
    treeMap: {
      input: word,
      field:
        "TreeMap<String, Integer> lengths = " +
        "new TreeMap<>($inputs.stream().collect(Collectors.toMap(key -> key, String::length)));",
      code: "lengths.get(input)",
    },
    sortStrings: { input: wordList, code: "input.stream().sorted().toList()" },
    regexReplace: {
      input: words("  "),
      field: 'Pattern spaces = Pattern.compile("\\\\s+");',
      code: 'spaces.matcher(input).replaceAll(" ")',
    },
    split: { input: words(","), code: 'input.split(",")' },
    urlEncode: { input: words(" & "), code: "URLEncoder.encode(input, StandardCharsets.UTF_8)" },
    bigDecimal: {
      input: ["BigDecimal", `BigDecimal.valueOf(${number[1]}, 2)`],
      code: "input.multiply(BigDecimal.valueOf(119, 2)).setScale(2, RoundingMode.HALF_UP).toPlainString()",
    },
    hashSet: { input: wordList, code: "new HashSet<>(input)" },
    uuid: { input: bytes, code: "UUID.nameUUIDFromBytes(input).toString()" },
  },
};

export function javaSource({ className, calls, methods }: Parts): string {
  const fields = calls.map(
    ({ name, input: [type, expression], field }) =>
      `    List<${type}> ${name}Inputs = inputs(random -> ${expression});\n` +
      (field ? `    ${field.replace("$inputs", `${name}Inputs`)}\n` : ""),
  );
  const benchmarks = methods.map(
    ({ name, call, count, code }) => `
    int ${name}Count = ${count};

    @Benchmark
    public void ${name}(Blackhole blackhole) throws Exception {
        for (int i = 0; i < ${name}Count; i++) {
            var input = ${call}Inputs.get(i & ${INPUTS - 1});
            blackhole.consume(${code});
        }
    }
`,
  );
  return `package calls;

import java.math.*;
import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import java.security.MessageDigest;
import java.time.LocalDate;
import java.time.format.DateTimeFormatter;
import java.util.*;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.*;
import org.openjdk.jmh.annotations.*;
import org.openjdk.jmh.infra.Blackhole;

@State(Scope.Thread)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.NANOSECONDS)
public class ${className} {
${fields.join("")}${benchmarks.join("")}
    static <T> List<T> inputs(Function<Random, T> make) {
        var random = new Random(1);
        var inputs = new ArrayList<T>();
        while (inputs.size() < ${INPUTS}) inputs.add(make.apply(random));
        return inputs;
    }

    static String word(Random random, int length) {
        var letters = new char[length];
        for (int i = 0; i < length; i++) letters[i] = (char) ('a' + random.nextInt(26));
        return new String(letters);
    }
}
`;
}
