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

  <artifactId>hexbridge-web</artifactId>
  <name>Hexbridge page</name>
  <description>Static files that know only the HTTP API.</description>

  <properties>
    <!-- package.json names the same version, for its types. -->
    <lit-html.version>3.3.3</lit-html.version>
  </properties>

  <build>
    <resources>
      <resource>
        <directory>src/main/page</directory>
        <targetPath>META-INF/resources</targetPath>
      </resource>
      <resource>
        <directory>${project.build.directory}/libraries/META-INF/resources/_static/lit-html/${lit-html.version}</directory>
        <targetPath>META-INF/resources/lit-html</targetPath>
        <includes>
          <include>LICENSE</include>
          <include>lit-html.js</include>
          <include>directive.js</include>
          <include>directive-helpers.js</include>
          <include>directives/guard.js</include>
          <include>directives/live.js</include>
          <include>directives/repeat.js</include>
        </includes>
      </resource>
    </resources>
    <plugins>
      <plugin>
        <artifactId>maven-dependency-plugin</artifactId>
        <executions>
          <execution>
            <phase>generate-resources</phase>
            <goals>
              <goal>unpack</goal>
            </goals>
            <configuration>
              <artifactItems>
                <artifactItem>
                  <groupId>org.mvnpm</groupId>
                  <artifactId>lit-html</artifactId>
                  <version>${lit-html.version}</version>
                </artifactItem>
              </artifactItems>
              <outputDirectory>${project.build.directory}/libraries</outputDirectory>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
