package dev.hexbridge.answers;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import dev.hexbridge.core.notation.TreeNode;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A record's whole tree, as a list and as SGF, and the position at one of its nodes. */
public record TreeAnswer(
    List<TreeNode> nodes, int node, @Nullable String text, @JsonUnwrapped Situation situation) {}
