package dev.hexbridge.core.search.proof;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.FloatBuffer;

/**
 * Guesses the log-odds that a move is the one that proves a win: a perceptron with two hidden
 * layers, trained on this solver's own proofs. An instance is scratch space for one thread.
 */
final class OddsModel {
  private static final int FIRST_WIDTH = 32;
  private static final int SECOND_WIDTH = 16;

  /** Outputs are summed this many at a time, so that the sums stay in registers. */
  private static final int BLOCK = 8;

  /** Layer by layer and block by block: the biases, then the weights for each input. */
  private static final float[] WEIGHTS = load();

  private final float[] first = new float[FIRST_WIDTH];
  private final float[] second = new float[SECOND_WIDTH];

  private static float[] load() {
    try (InputStream in = requireNonNull(OddsModel.class.getResourceAsStream("odds.bin"))) {
      FloatBuffer floats =
          ByteBuffer.wrap(in.readAllBytes()).order(ByteOrder.LITTLE_ENDIAN).asFloatBuffer();
      float[] weights = new float[floats.remaining()];
      floats.get(weights);
      return weights;
    } catch (IOException fault) {
      throw new UncheckedIOException(fault);
    }
  }

  float logOdds(float[] features) {
    int at = layer(first, second, layer(features, first, 0));
    float sum = WEIGHTS[at++];
    for (float value : second) {
      sum += value * WEIGHTS[at++];
    }
    return sum;
  }

  /** Applies the layer whose weights start at an index, and returns where the next one's start. */
  private static int layer(float[] inputs, float[] outputs, int start) {
    float[] weights = WEIGHTS;
    int at = start;
    for (int output = 0; output < outputs.length; output += BLOCK) {
      float sum0 = weights[at];
      float sum1 = weights[at + 1];
      float sum2 = weights[at + 2];
      float sum3 = weights[at + 3];
      float sum4 = weights[at + 4];
      float sum5 = weights[at + 5];
      float sum6 = weights[at + 6];
      float sum7 = weights[at + 7];
      at += BLOCK;
      for (float input : inputs) {
        sum0 += input * weights[at];
        sum1 += input * weights[at + 1];
        sum2 += input * weights[at + 2];
        sum3 += input * weights[at + 3];
        sum4 += input * weights[at + 4];
        sum5 += input * weights[at + 5];
        sum6 += input * weights[at + 6];
        sum7 += input * weights[at + 7];
        at += BLOCK;
      }
      outputs[output] = rectified(sum0);
      outputs[output + 1] = rectified(sum1);
      outputs[output + 2] = rectified(sum2);
      outputs[output + 3] = rectified(sum3);
      outputs[output + 4] = rectified(sum4);
      outputs[output + 5] = rectified(sum5);
      outputs[output + 6] = rectified(sum6);
      outputs[output + 7] = rectified(sum7);
    }
    return at;
  }

  private static float rectified(float value) {
    return (value + Math.abs(value)) * 0.5f;
  }
}
