<?xml version="1.0" encoding="UTF-8"?>
<!-- JMH's published samples. They are fetched into the cache, and stay out of the project. -->
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <groupId>benchbook</groupId>
  <artifactId>jmh-samples</artifactId>
  <version>1</version>

  <dependencies>
    <dependency>
      <groupId>org.openjdk.jmh</groupId>
      <artifactId>jmh-samples</artifactId>
      <version>1.37</version>
      <classifier>sources</classifier>
    </dependency>
  </dependencies>
</project>
