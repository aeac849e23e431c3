title: The same bytes, sorted or not
question: Can the order of the data change the speed of a count?
runtime: dotnet-10
inspect: true
comparisons:
  - id: runtimes
    title: Mono, .NET 8 and .NET 10
    inspect: true
    series:
      - runtime: mono-6
      - runtime: dotnet-8
      - runtime: dotnet-10
