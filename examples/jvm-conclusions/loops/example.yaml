title: Three ways to walk an array
question: Is for-each faster than an index?
runtime: jdk-25
knobs: { blackhole: inlined }
inspect: true
comparisons:
  - id: blackholes
    title: Three blackholes
    inspect: true
    series:
      - knobs: { blackhole: inlined }
      - knobs: { blackhole: full }
      - knobs: { blackhole: compiler }
