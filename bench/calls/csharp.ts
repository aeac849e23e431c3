import { INPUTS, type Call, type Library, type Parts } from "./call";

const word: Call["input"] = ["string", "Word(random, 12)"];
const number: Call["input"] = ["int", "random.Next(100_000_000, 1_000_000_000)"];
const bytes: Call["input"] = ["byte[]", "Encoding.UTF8.GetBytes(Word(random, 240))"];
const wordList: Call["input"] = [
  "List<string>",
  "Enumerable.Repeat(7, 12).Select(n => Word(random, n)).ToList()",
];
const words = (between: string): Call["input"] => ["string", `string.Join("${between}", ${wordList[1]})`];
const numberList: Call["input"] = [
  "List<int>",
  "Enumerable.Repeat(9000, 40).Select(n => random.Next(n)).ToList()",
];
const date = "new DateTime(random.Next(2000, 2030), random.Next(10, 13), random.Next(10, 29))";

export const csharpCalls: Library = {
  tuning: {
    parseInt: { input: ["string", `${number[1]}.ToString()`], code: "int.Parse(input)" },
    format: { input: number, code: 'string.Format("Order {0:N0} of {1}", input, "today")' },
    dictionary: { input: wordList, code: "input.ToDictionary(key => key, key => key.Length)" },
    sortInts: { input: numberList, code: "input.Order().ToArray()" },
    regexMatch: {
      input: ["string", 'Word(random, 8) + "@" + Word(random, 8) + ".org"'],
      field: 'Regex address = new(@"^[a-z.]+@[a-z]+\\.[a-z]{2,4}$");',
      code: "address.IsMatch(input)",
    },
    stringBuilder: {
      input: word,
      code: "new StringBuilder().Append(input).Append('=').Append(input.Length).Append(input).ToString()",
    },
    base64Encode: { input: bytes, code: "Convert.ToBase64String(input)" },
    parseDate: {
      input: ["string", `${date}.ToString("yyyy-MM-dd")`],
      code: "DateTime.Parse(input, CultureInfo.InvariantCulture).Ticks",
    },
    linqSum: { input: numberList, code: "input.Where(value => value >= 0).Select(value => value * 3).Sum()" },
    hashString: { input: words(" "), code: "StringComparer.OrdinalIgnoreCase.GetHashCode(input)" },
  },
  "held-out": {
    parseDouble: {
      input: ["string", 'random.Next(1000, 10_000) + "." + random.Next(100, 1000)'],
      code: "double.Parse(input, CultureInfo.InvariantCulture)",
    },
    formatDate: {
      input: ["DateTime", date],
      code: 'input.ToString("dd/MM/yyyy", CultureInfo.InvariantCulture)',
    },
    sortedDictionary: {
      input: word,
      field:
        "SortedDictionary<string, int> lengths = " +
        "new($inputs.ToDictionary(key => key, key => key.Length), StringComparer.Ordinal);",
      code: "lengths[input]",
    },
    sortStrings: { input: wordList, code: "input.OrderBy(key => key, StringComparer.Ordinal).ToList()" },
    regexReplace: {
      input: words("  "),
      field: 'Regex spaces = new(@"\\s+");',
      code: 'spaces.Replace(input, " ")',
    },
    split: { input: words(","), code: "input.Split(',')" },
    urlEncode: { input: words(" & "), code: "Uri.EscapeDataString(input)" },
    roundDecimal: {
      input: ["decimal", `${number[1]} / 100m`],
      code: "Math.Round(input * 1.19m, 2).ToString(CultureInfo.InvariantCulture)",
    },
    hashSet: { input: wordList, code: "new HashSet<string>(input)" },
    json: { input: wordList, code: "JsonSerializer.Serialize(input)" },
  },
};

export function csharpSource({ className, calls, methods }: Parts): string {
  const fields = calls.map(
    ({ name, input: [type, expression], field }) =>
      `    static readonly ${type}[] ${name}Inputs = Inputs(random => ${expression});\n` +
      (field ? `    ${field.replace("$inputs", `${name}Inputs`)}\n` : ""),
  );
  const benchmarks = methods.map(
    ({ name, call, count, code }) => `
    int ${name}Count = ${count};

    [Benchmark]
    public void ${name}()
    {
        for (int i = 0; i < ${name}Count; i++)
        {
            var input = ${call}Inputs[i & ${INPUTS - 1}];
            consumer.Consume(${code});
        }
    }
`,
  );
  return `using System;
using System.Collections.Generic;
using System.Globalization;
using System.Linq;
using System.Text;
using System.Text.Json;
using System.Text.RegularExpressions;
using BenchmarkDotNet.Attributes;
using BenchmarkDotNet.Engines;

public class ${className}
{
    readonly Consumer consumer = new();
${fields.join("")}${benchmarks.join("")}
    static T[] Inputs<T>(Func<Random, T> make)
    {
        var random = new Random(1);
        return Enumerable.Range(0, ${INPUTS}).Select(_ => make(random)).ToArray();
    }

    static string Word(Random random, int length) => new(random.GetItems<char>("abcdefghijklmnopqrstuvwxyz", length));
}
`;
}
