/** The master level's network, run by ONNX Runtime. */
package dev.hexbridge.neural;
