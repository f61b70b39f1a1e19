package dev.hexbridge.answers;

import com.fasterxml.jackson.annotation.JsonUnwrapped;

/** A game written in another format. */
public record ConvertAnswer(String text, @JsonUnwrapped Situation situation) {}
