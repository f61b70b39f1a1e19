package dev.hexbridge.service.api;

import com.fasterxml.jackson.databind.ObjectMapper;
import dev.hexbridge.answers.WordSerializers;
import io.quarkus.jackson.ObjectMapperCustomizer;
import jakarta.inject.Singleton;

/** Teaches Quarkus's mapper to write the answers. */
@Singleton
final class AnswerMapping implements ObjectMapperCustomizer {
  @Override
  public void customize(ObjectMapper mapper) {
    WordSerializers.addTo(mapper);
  }
}
