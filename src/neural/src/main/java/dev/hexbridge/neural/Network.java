package dev.hexbridge.neural;

import static java.util.Objects.requireNonNull;

import ai.onnxruntime.OnnxJavaType;
import ai.onnxruntime.OnnxTensor;
import ai.onnxruntime.OrtEnvironment;
import ai.onnxruntime.OrtException;
import ai.onnxruntime.OrtSession;
import dev.hexbridge.core.board.Size;
import dev.hexbridge.core.search.Evaluator;
import dev.hexbridge.core.search.EvaluatorUnavailableException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;

/** A network in ONNX Runtime. Thread-safe: each evaluation runs on its caller's thread alone. */
public final class Network implements Evaluator, AutoCloseable {
  private static final String SHIPPED = "master.onnx";
  private static final String DIAL = "dial.onnx";

  /** Native code reads its input from outside the heap, and such buffers are dear to make. */
  private static final ThreadLocal<ByteBuffer> INPUT =
      ThreadLocal.withInitial(() -> ByteBuffer.allocateDirect(0));

  private final OrtEnvironment environment;
  private final OrtSession session;
  private final Calibration calibration;

  private Network(byte[] model) throws OrtException {
    environment = OrtEnvironment.getEnvironment();
    environment.setTelemetry(false);
    try (OrtSession.SessionOptions options = new OrtSession.SessionOptions()) {
      options.setIntraOpNumThreads(1);
      // It would keep a memory plan for every size of board and batch that it ever met.
      options.setMemoryPatternOptimization(false);
      session = environment.createSession(model, options);
    }
    calibration = Calibration.of(session.getMetadata().getCustomMetadata());
  }

  /**
   * Loads this jar's network for master, analysis and review.
   *
   * @throws EvaluatorUnavailableException if ONNX Runtime does not run on this machine
   */
  public static Network shipped() {
    return fromJar(SHIPPED);
  }

  /**
   * Loads the small network of the numbered levels, which is the same in every release.
   *
   * @throws EvaluatorUnavailableException if ONNX Runtime does not run on this machine
   */
  public static Network dial() {
    return fromJar(DIAL);
  }

  private static Network fromJar(String name) {
    try (InputStream model = requireNonNull(Network.class.getResourceAsStream(name))) {
      return open(model.readAllBytes(), name);
    } catch (IOException e) {
      throw new EvaluatorUnavailableException("The shipped network cannot be read.", e);
    }
  }

  /**
   * Loads a network that training exported.
   *
   * @throws EvaluatorUnavailableException if it is not one, or ONNX Runtime does not run here
   */
  public static Network load(Path file) {
    try {
      return open(Files.readAllBytes(file), file.toString());
    } catch (IOException e) {
      throw new EvaluatorUnavailableException(
          "The network file " + file + " is missing or cannot be read.", e);
    }
  }

  private static Network open(byte[] model, String name) {
    try {
      Network network = new Network(model);
      // A model with other inputs or outputs should fail now, not in the middle of a game.
      network.run(Size.square(2), 1, new byte[4 * PLANES], new float[4], new float[1]);
      return network;
    } catch (OrtException | RuntimeException e) {
      throw new EvaluatorUnavailableException(
          "The file " + name + " is not a network for this version of Hexbridge.", e);
    } catch (LinkageError e) {
      throw new EvaluatorUnavailableException(
          "The master level needs ONNX Runtime, as the numbered levels do, and its native library"
              + " did not load ("
              + rootCause(e)
              + "). Platforms, in docs/operations.md, says what it needs. The other levels still"
              + " work.",
          e);
    }
  }

  /** What the system's loader said lies under the failure of a class's initialiser. */
  private static Throwable rootCause(Throwable failure) {
    Throwable cause = failure.getCause();
    return cause == null ? failure : rootCause(cause);
  }

  @Override
  public void evaluate(Size size, int count, byte[] planes, float[] logits, float[] values) {
    try {
      run(size, count, planes, logits, values);
    } catch (OrtException e) {
      throw new IllegalStateException("The network failed on a " + size + " board.", e);
    }
  }

  @Override
  public double calibration(Size size) {
    return calibration.at(size);
  }

  private void run(Size size, int count, byte[] planes, float[] logits, float[] values)
      throws OrtException {
    int cells = count * size.area();
    if (INPUT.get().capacity() < cells * PLANES) {
      INPUT.set(ByteBuffer.allocateDirect(2 * cells * PLANES));
    }
    ByteBuffer bytes = INPUT.get().clear().put(planes, 0, cells * PLANES).flip();
    long[] shape = {count, size.height(), size.width(), PLANES};
    try (OnnxTensor input = OnnxTensor.createTensor(environment, bytes, shape, OnnxJavaType.UINT8);
        OrtSession.Result result = session.run(Map.of("planes", input))) {
      ((OnnxTensor) result.get(0)).getFloatBuffer().get(logits, 0, cells);
      ((OnnxTensor) result.get(1)).getFloatBuffer().get(values, 0, count);
    }
  }

  @Override
  public void close() {
    try {
      session.close();
    } catch (OrtException e) {
      throw new IllegalStateException("The network did not close.", e);
    }
  }
}
