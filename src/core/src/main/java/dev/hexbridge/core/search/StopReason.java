package dev.hexbridge.core.search;

/** Why a search ended. */
public enum StopReason {
  /** Its time was up. */
  TIME,
  /** It had visited as many nodes as allowed. */
  NODES,
  /** It finished the depth that its level asks for. */
  DEPTH,
  /** It proved who wins. */
  PROOF,
  /** Its caller cancelled it. */
  CANCELLED
}
