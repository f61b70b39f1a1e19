FROM maven:3.10-eclipse-temurin-25 AS build
WORKDIR /build
COPY . .
RUN mvn -B -q -Prelease -Dmaven.test.skip=true -Dmaven.javadoc.skip=true -pl src/release -am package \
 && mkdir /opt/hexbridge \
 && tar -xzf src/release/target/hexbridge-*.tar.gz -C /opt/hexbridge --strip-components=1

FROM eclipse-temurin:25-jre
COPY --from=build /opt/hexbridge /opt/hexbridge
ENV QUARKUS_HTTP_HOST=0.0.0.0
USER 65532:65532
VOLUME /tmp
EXPOSE 8080
ENTRYPOINT ["/opt/hexbridge/hexbridge"]
CMD ["serve"]
