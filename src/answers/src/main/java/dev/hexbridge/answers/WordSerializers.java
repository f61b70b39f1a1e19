package dev.hexbridge.answers;

import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.module.SimpleModule;
import com.fasterxml.jackson.databind.ser.std.ToStringSerializer;
import dev.hexbridge.core.board.Colour;
import dev.hexbridge.core.board.Move;
import dev.hexbridge.core.engine.Grade;
import dev.hexbridge.core.paths.VirtualConnection;

/** Writes moves, colours, the ends of connections and grades as their words. */
public final class WordSerializers {
  private WordSerializers() {}

  /** Makes a mapper fit to write answers, and returns it. */
  public static ObjectMapper addTo(ObjectMapper mapper) {
    return mapper.registerModule(
        new SimpleModule()
            .addSerializer(Move.class, ToStringSerializer.instance)
            .addSerializer(Colour.class, ToStringSerializer.instance)
            .addSerializer(VirtualConnection.End.class, ToStringSerializer.instance)
            .addSerializer(Grade.class, ToStringSerializer.instance));
  }
}
