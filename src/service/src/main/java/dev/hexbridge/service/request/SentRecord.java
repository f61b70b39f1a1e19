package dev.hexbridge.service.request;

import dev.hexbridge.core.notation.GameRecord;

/**
 * The game that a request picks from its text.
 *
 * @param games how many the text holds
 */
public record SentRecord(GameRecord record, int games) {}
