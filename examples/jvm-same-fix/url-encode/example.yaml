title: One copy fewer in a URL encoder
question: Does removing a copy make the encoder faster?
runtime: jdk-25
inspect: true
comparisons:
  - id: inlining
    title: Move the inlining limit
    inspect: true
    series:
      - knobs: { inline-small-code: "100" }
      - knobs: { inline-small-code: "2000" }
      - knobs: { inline-small-code: "2500" }
