FROM maven:3.9-eclipse-temurin-25 AS build
WORKDIR /build
COPY . .
RUN mvn -B -q -Prelease -Dmaven.test.skip=true -Dmaven.javadoc.skip=true -pl src/release -am package \
 && mkdir /opt/hexbridge \
 && tar -xzf src/release/target/hexbridge-*.tar.gz -C /opt/hexbridge --strip-components=1
# ONNX Runtime would unpack its library into /tmp at each start, where Docker's --tmpfs forbids running it.
RUN native=ai/onnxruntime/native/linux-$(uname -m | sed s/x86_64/x64/) \
 && jar -xf /opt/hexbridge/lib/service/lib/main/*onnxruntime*.jar "$native" \
 && mv "$native" /opt/hexbridge/lib/native

FROM eclipse-temurin:25-jre
COPY --from=build /opt/hexbridge /opt/hexbridge
ENV QUARKUS_HTTP_HOST=0.0.0.0 \
    JDK_JAVA_OPTIONS=-Donnxruntime.native.path=/opt/hexbridge/lib/native
USER 65532:65532
VOLUME /tmp
EXPOSE 8080
ENTRYPOINT ["/opt/hexbridge/hexbridge"]
CMD ["serve"]
