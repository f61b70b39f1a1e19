package dev.hexbridge.load;

import io.smallrye.common.annotation.NonBlocking;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import java.util.Map;

/** The least that a Quarkus JSON endpoint can do. */
@Path("/empty")
public final class EmptyResource {
  /** Reads a JSON object, and answers with an empty one. */
  @POST
  @NonBlocking
  public Map<String, Object> answer(Map<String, Object> request) {
    return Map.of();
  }
}
