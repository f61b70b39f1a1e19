<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.hexbridge</groupId>
    <artifactId>hexbridge</artifactId>
    <version>0.1.0</version>
    <relativePath>../../pom.xml</relativePath>
  </parent>

  <artifactId>hexbridge-release</artifactId>
  <packaging>pom</packaging>
  <name>Hexbridge release archive</name>

  <dependencies>
    <dependency>
      <groupId>dev.hexbridge</groupId>
      <artifactId>hexbridge-service</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>dev.hexbridge</groupId>
      <artifactId>hexbridge-cli</artifactId>
      <version>${project.version}</version>
    </dependency>
  </dependencies>

  <build>
    <finalName>hexbridge-${project.version}</finalName>
    <plugins>
      <!-- hexbridge.jar is a manifest alone. It joins the command line to the service's ONNX Runtime. -->
      <plugin>
        <artifactId>maven-dependency-plugin</artifactId>
        <executions>
          <execution>
            <phase>prepare-package</phase>
            <goals>
              <goal>build-classpath</goal>
            </goals>
            <configuration>
              <includeArtifactIds>onnxruntime</includeArtifactIds>
              <prefix>lib/service/lib/main</prefix>
              <prependGroupId>true</prependGroupId>
              <fileSeparator>/</fileSeparator>
              <outputProperty>onnxruntime.jar</outputProperty>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <artifactId>maven-jar-plugin</artifactId>
        <executions>
          <execution>
            <phase>prepare-package</phase>
            <goals>
              <goal>jar</goal>
            </goals>
            <configuration>
              <classifier>entry</classifier>
              <archive>
                <manifestEntries>
                  <Main-Class>dev.hexbridge.cli.Main</Main-Class>
                  <Class-Path>lib/hexbridge-cli.jar ${onnxruntime.jar}</Class-Path>
                  <Enable-Native-Access>ALL-UNNAMED</Enable-Native-Access>
                </manifestEntries>
              </archive>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <artifactId>maven-assembly-plugin</artifactId>
        <version>3.8.0</version>
        <configuration>
          <descriptors>
            <descriptor>archive.xml</descriptor>
          </descriptors>
          <appendAssemblyId>false</appendAssemblyId>
          <attach>false</attach>
          <tarLongFileMode>posix</tarLongFileMode>
        </configuration>
        <executions>
          <execution>
            <phase>package</phase>
            <goals>
              <goal>single</goal>
            </goals>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
