<?xml version="1.0" encoding="UTF-8"?>
<!-- Scala comes through Maven: conda-forge's package holds only launchers, which fetch the compiler later. -->
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <groupId>benchbook</groupId>
  <artifactId>scala-toolchain</artifactId>
  <version>1</version>

  <properties>
    <scala.version>3.7.4</scala.version>
  </properties>

  <dependencies>
    <dependency>
      <groupId>org.scala-lang</groupId>
      <artifactId>scala3-compiler_3</artifactId>
      <version>${scala.version}</version>
    </dependency>
  </dependencies>
</project>
