package dev.hexbridge.core.search.proof;

import static dev.hexbridge.core.tactics.Points.COUNT;
import static java.util.Objects.requireNonNull;

import dev.hexbridge.core.tactics.PointSet;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.FloatBuffer;
import java.util.Arrays;

/**
 * Guesses the log-odds that a move is the one that proves a win: a perceptron with two hidden
 * layers, trained on this solver's own proofs. The second layer also sees the most that any move
 * has of each unit of the first. An instance is scratch space for one thread.
 */
final class OddsModel {
  private static final int FIRST_WIDTH = 48;
  private static final int SECOND_WIDTH = 24;

  /** Outputs are summed this many at a time, so that the sums stay in registers. */
  private static final int BLOCK = 8;

  /** Layer by layer and block by block: the biases, then the weights for each input. */
  private static final float[] WEIGHTS = load();

  private static final int MOVE_START = (MoveFeatures.FOR_BOARD + 1) * FIRST_WIDTH;
  private static final int RIVALS_START = MOVE_START + (MoveFeatures.FOR_MOVE + 1) * FIRST_WIDTH;
  private static final int SECOND_START = RIVALS_START + (FIRST_WIDTH + 1) * SECOND_WIDTH;
  private static final int LAST_START = SECOND_START + (FIRST_WIDTH + 1) * SECOND_WIDTH;

  private final float[][] firstByMove = new float[COUNT][FIRST_WIDTH];
  private final int[] nonZero = new int[MoveFeatures.FOR_MOVE];
  private final float[] shared = new float[FIRST_WIDTH];
  private final float[] most = new float[FIRST_WIDTH];
  private final float[] rivals = new float[SECOND_WIDTH];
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

  /** Scores the moves that the features are prepared for, into an array by point. */
  void score(MoveFeatures features, float[] logOdds) {
    PointSet moves = features.moves();
    layer(features.ofBoard(), shared, 0);
    Arrays.fill(most, 0);
    for (int move = moves.first(); move < COUNT; move = moves.after(move)) {
      float[] first = firstByMove[move];
      layer(features.ofMove(move), first, MOVE_START);
      for (int unit = 0; unit < FIRST_WIDTH; unit++) {
        first[unit] = rectified(first[unit] + shared[unit]);
        most[unit] += rectified(first[unit] - most[unit]);
      }
    }
    layer(most, rivals, RIVALS_START);
    for (int move = moves.first(); move < COUNT; move = moves.after(move)) {
      layer(firstByMove[move], second, SECOND_START);
      float sum = WEIGHTS[LAST_START];
      for (int unit = 0; unit < SECOND_WIDTH; unit++) {
        sum += rectified(second[unit] + rivals[unit]) * WEIGHTS[LAST_START + 1 + unit];
      }
      logOdds[move] = sum;
    }
  }

  private void layer(float[] inputs, float[] outputs, int start) {
    // About half of the inputs are zero.
    int count = 0;
    for (int index = 0; index < inputs.length; index++) {
      nonZero[count] = index;
      count += -(Float.floatToRawIntBits(inputs[index]) & Integer.MAX_VALUE) >>> 31;
    }
    float[] weights = WEIGHTS;
    for (int output = 0; output < outputs.length; output += BLOCK) {
      int biases = start + output * (inputs.length + 1);
      int at = biases;
      float sum0 = weights[at];
      float sum1 = weights[at + 1];
      float sum2 = weights[at + 2];
      float sum3 = weights[at + 3];
      float sum4 = weights[at + 4];
      float sum5 = weights[at + 5];
      float sum6 = weights[at + 6];
      float sum7 = weights[at + 7];
      for (int index = 0; index < count; index++) {
        float input = inputs[nonZero[index]];
        at = biases + BLOCK * (nonZero[index] + 1);
        sum0 += input * weights[at];
        sum1 += input * weights[at + 1];
        sum2 += input * weights[at + 2];
        sum3 += input * weights[at + 3];
        sum4 += input * weights[at + 4];
        sum5 += input * weights[at + 5];
        sum6 += input * weights[at + 6];
        sum7 += input * weights[at + 7];
      }
      outputs[output] = sum0;
      outputs[output + 1] = sum1;
      outputs[output + 2] = sum2;
      outputs[output + 3] = sum3;
      outputs[output + 4] = sum4;
      outputs[output + 5] = sum5;
      outputs[output + 6] = sum6;
      outputs[output + 7] = sum7;
    }
  }

  /** The greater of a value and zero, without a branch. */
  private static float rectified(float value) {
    return (value + Math.abs(value)) * 0.5f;
  }
}
