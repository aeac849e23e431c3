title: A small file, a byte at a time
question: What does a buffer save, and what does it cost?
runtime: jdk-25
chart: { scale: log }
inspect: true
