title: Three ways to walk an array
question: Is for-each faster than an index?
runtime: jdk-25
knobs: { blackhole: full }
inspect: true
comparisons:
  - id: blackholes
    title: Both blackholes
    inspect: true
    series:
      - knobs: { blackhole: full }
      - knobs: { blackhole: compiler }
