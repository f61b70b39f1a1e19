package dev.hexbridge.service.answer;

import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.module.SimpleModule;
import com.fasterxml.jackson.databind.ser.std.ToStringSerializer;
import dev.hexbridge.core.board.Colour;
import dev.hexbridge.core.board.Move;
import dev.hexbridge.core.engine.Grade;
import io.quarkus.jackson.ObjectMapperCustomizer;
import jakarta.inject.Singleton;

/** Writes moves, colours and grades as their words. */
@Singleton
final class WordSerializers implements ObjectMapperCustomizer {
  @Override
  public void customize(ObjectMapper mapper) {
    mapper.registerModule(
        new SimpleModule()
            .addSerializer(Move.class, ToStringSerializer.instance)
            .addSerializer(Colour.class, ToStringSerializer.instance)
            .addSerializer(Grade.class, ToStringSerializer.instance));
  }
}
