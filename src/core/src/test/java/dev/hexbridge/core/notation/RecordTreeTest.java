package dev.hexbridge.core.notation;

import static dev.hexbridge.core.notation.RecordAssertions.assertSameGame;
import static dev.hexbridge.core.notation.RecordAssertions.read;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.hexbridge.core.board.Colour;
import dev.hexbridge.core.board.Game;
import dev.hexbridge.core.notation.ReviewNote.Mark;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What a record holds beyond its main line's moves, through reading, editing and writing. */
class RecordTreeTest {
  private static final String HEADER = "(;FF[4]GM[11]CA[UTF-8]AP[Hexbridge:2]SZ[11]";

  @Test
  void anyTreeComesBackAsItWas() {
    Random random = new Random(3);
    for (int trial = 0; trial < 200; trial++) {
      String tree = "DT[2026-03-04]RE[W+Time]XYZ[a][b]" + branch(random, 1);
      assertThat(written(record(tree))).isEqualTo(tree);
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          (;GM[11];B[A2](;W[b1])(;W[swap];W[c3])(;W[swap];B[])) | ;B[a2](;W[b1])(;W[swap-sides];W[c3])(;W[swap-pieces];B[pass])
          (;AP[HexGui:0.9];B[a2](;W[b1])(;W[swap-pieces]))      | ;B[a2](;W[b1])(;W[swap-sides])
          (;EV[hex.1]RE[B];W[ab](;B[ba])(;B[swap]))             | EV[hex.1]RE[B+];B[a2](;W[b1])(;W[swap-pieces])
          (;GM[11](;;W[d2]))                                    | ;W[d2]
          (;GM[11]note[x];B[a1](;W[b1])(;W[a1];B[typo]))        | NOTE[x];B[a1](;W[b1])(;W[a1];B[typo])
          """)
  void everyBranchIsWrittenInOurDialect(String text, String expected) {
    assertThat(written(read(text))).isEqualTo(expected);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          RE[B+];B[a1];W[b1]C[x]       | 1 | c1 d1    | RE[B+];B[a1](;W[b1]C[x])(;W[c1];B[d1])
          ;B[a1];W[b1];B[c1]           | 0 | a1 b1 d1 | ;B[a1];W[b1](;B[c1])(;B[d1])
          ;B[a1](;W[b1])(;W[c1]C[x])   | 1 | c1 d1    | ;B[a1](;W[b1])(;W[c1]C[x];B[d1])
          ;B[a1];AB[k1];W[b1]          | 1 | c1       | ;B[a1];AB[k1](;W[b1])(;W[c1])
          ;B[a1]                       | 1 | b1       | ;B[a1](;)(;W[b1])
          ;B[a1](;)(;W[b1])            | 1 | c1       | ;B[a1](;)(;W[b1])(;W[c1])
          ;B[a1];W[b1]                 | 1 | ''       | ;B[a1];W[b1]
          """)
  void aBranchLeavesTheMainLineAlone(String tree, int ply, String then, String expected) {
    GameRecord record = record(tree);
    GameRecord branched = record.withBranch(played(record.gameAt(ply), then));
    assertThat(written(branched)).isEqualTo(expected);
    assertSameGame(record(expected).game(), record.game());
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          RE[B+](;B[a1]TR[a1](;W[b1])(;W[c1]))(;B[d1]) | 1 | '' | (;B[a1]TR[a1])(;B[d1])
          ;B[a1](;W[b1])(;W[c1])                       | 1 | e1 | ;B[a1];W[e1]
          ;B[a1];B[b1]                                 | 1 | '' | ;B[a1];PL[B]
          ;B[a1];AB[k1]W[b1]                           | 1 | '' | ;B[a1];AB[k1]
          ;B[a1];W[swap-pieces]                        | 1 | '' | RU[swap];B[a1]
          """)
  void aCutKeepsAllThatComesBeforeIt(String tree, int ply, String then, String expected) {
    GameRecord record = record(tree);
    Game game = played(record.gameAt(ply), then);
    assertThat(written(record.withGame(game))).isEqualTo(expected);
    assertSameGame(record(expected).game(), game);
  }

  @Test
  void commentsAreAddedAmongTheVariations() {
    GameRecord record = record(";B[a1]C[Mine.](;W[b1]TR[b1])(;W[c1]C[Idea.])");
    assertThat(written(record.withComments(Map.of(1, "Weak.", 2, "Best."))))
        .isEqualTo(";B[a1]C[Mine.\nWeak.](;W[b1]TR[b1]C[Best.])(;W[c1]C[Idea.])");
  }

  @ParameterizedTest
  @CsvSource({
    ";B[a1], ",
    "RU[swap];B[a1], true",
    "RU[No Swap];B[a1], false",
    "'RU[blitz, pie rule];B[a1]', true",
    "RU[swap not allowed];B[a1], ",
    "RU[no swap];B[a1];W[swap-sides], true"
  })
  void saysWhetherThePieRuleWasInForce(String tree, Boolean expected) {
    assertThat(record(tree).swapRule()).isEqualTo(expected);
    assertThat(record(tree).gameAt(1).canSwap()).isEqualTo(Boolean.TRUE.equals(expected));
  }

  @Test
  void thePieRuleIsWrittenBesideOtherRules() {
    GameRecord record = record("RU[blitz]").withSwapRule(false);
    assertThat(written(record)).isEqualTo("RU[blitz, no swap]");
    assertThat(record(written(record.withSwapRule(true))).swapRule()).isTrue();
  }

  @Test
  void namesFollowThePlayersThroughASwapOfSides() {
    GameRecord record = record("PB[Ann]PW[Bo];B[f6];W[swap-sides];W[resign]");
    assertThat(record.player(Colour.RED, record.gameAt(1))).isEqualTo("Ann");
    assertThat(record.player(Colour.RED)).isEqualTo("Bo");
    assertThat(record.result()).isEqualTo(Colour.RED);
    assertThat(written(record.withPlayer(Colour.RED, "Cy")))
        .startsWith("PB[Ann]PW[Cy]RU[swap]RE[W+]");
  }

  @Test
  void listsTheMainLineFirstAndJoinsNodesWithNoMove() {
    GameRecord record = record("C[r];B[a1]C[x];C[y](;W[b1];B[c1])(;AB[k1];W[typo])");
    assertThat(record.nodes())
        .containsExactly(
            new TreeNode(null, 0, null, null, "r"),
            new TreeNode(0, 1, "a1", Colour.RED, "x\ny"),
            new TreeNode(1, 2, "b1", Colour.BLUE, null),
            new TreeNode(2, 3, "c1", Colour.RED, null),
            new TreeNode(1, 1, null, null, null),
            new TreeNode(4, 2, "typo", Colour.BLUE, null));
    assertThat(record.cursor(4).game().position().count(Colour.RED)).isEqualTo(2);
    assertThatThrownBy(() -> record.cursor(5).game()).hasMessageContaining("Move 2: \"typo\"");
    assertThatThrownBy(() -> record.cursor(6)).hasMessageContaining("from 0 to 5");
    assertThatThrownBy(() -> record.cursor(3).deleted()).hasMessageContaining("main line");
  }

  @Test
  void theRecordOfAVariationKeepsItsCommentsAndTheOldMainLine() {
    RecordCursor at = record("RE[B+];B[a1](;W[b1])(;W[c1]C[x];B[d1])").cursor(3);
    assertThat(written(at.recordOf(played(at.game(), "e1"))))
        .isEqualTo(";B[a1](;W[c1]C[x];B[e1])(;W[b1])");
  }

  @Test
  void aVariationShowsWhoseTurnItIs() {
    assertThat(record("(;B[a1])(;B[b1];B[c1])").cursor(2).game().toMove()).isEqualTo(Colour.RED);
  }

  @Test
  void anEditAtAnyNodeChangesNothingElse() {
    Random random = new Random(5);
    for (int trial = 0; trial < 30; trial++) {
      String tree = "XYZ[a]" + branch(random, 1);
      GameRecord record = record(tree);
      List<TreeNode> nodes = record.nodes();
      for (int number = 0; number < nodes.size(); number++) {
        RecordCursor at = record.cursor(number);
        assertThat(at.game().position().stoneCount()).isEqualTo(nodes.get(number).ply());
        Game tried = played(at.game(), "k1 k2");
        RecordCursor end = at.after(tried).withComment("New ]");
        GameRecord saved = record(written(end.record()));
        assertSameGame(saved.game(), record.game());
        assertSameGame(saved.cursor(end.number()).game(), tried);
        assertThat(saved.nodes().get(end.number()).comment()).isEqualTo("New ]");
        assertThat(saved.cursor(number).after(tried).record().nodes()).isEqualTo(saved.nodes());
        RecordCursor undone = saved.cursor(end.number() - 1).deleted();
        assertThat(undone.number()).isEqualTo(number);
        assertThat(written(undone.record())).isEqualTo(tree);
      }
    }
  }

  @Test
  void aCommentIsReplacedInAllItsParts() {
    RecordCursor at = record(";B[a1]C[x]TR[a1];C[y]AB[k1];W[b1]").cursor(1);
    assertThat(written(at.withComment("z").record())).isEqualTo(";B[a1]C[z]TR[a1];AB[k1];W[b1]");
    assertThat(written(at.withComment(" ").record())).isEqualTo(";B[a1]TR[a1];AB[k1];W[b1]");
  }

  @Test
  void aReviewReplacesTheLastOneAndKeepsTheOwnersWork() {
    String tree = ";B[a1]C[Mine.]TE[1](;W[b1];B[c1])(;W[d1]C[Idea.])";
    Map<Integer, ReviewNote> notes =
        Map.of(1, note(Mark.DOUBTFUL, "f6 f7"), 2, note(Mark.VERY_BAD, "d1 d2"), 3, note(null, ""));
    String reviewed = written(record(tree).withReviewNotes(notes));
    assertThat(reviewed)
        .isEqualTo(
            "(;B[a1]C[Mine.\nHexbridge: n]TE[1]"
                + "(;W[b1]C[Hexbridge: n]BM[2]HB[BM];B[c1]C[Hexbridge: n])"
                + "(;W[d1]C[Idea.\nHexbridge: better than b1];B[d2]HB[B]))"
                + "(;B[f6]HB[B]C[Hexbridge: better than a1];W[f7]HB[W])");
    assertThat(written(record(reviewed).withReviewNotes(notes))).isEqualTo(reviewed);
    assertThat(written(record(reviewed).withReviewNotes(Map.of()))).isEqualTo(tree);

    GameRecord answered = record(reviewed).cursor(6).withComment("Really?").record();
    assertThat(written(answered.withReviewNotes(Map.of())))
        .isEqualTo("(" + tree + ")(;B[f6]HB[B]C[Really?])");
    assertThat(record(";B[f6]HB[B]").withReviewNotes(Map.of()).nodes()).hasSize(2);
  }

  private static ReviewNote note(Mark mark, String line) {
    return new ReviewNote("n", mark, MoveLists.split(line).stream().map(Tokens::move).toList());
  }

  private static String branch(Random random, int row) {
    String[] extras = {"", "C[ a \\] b\\\\\n]", "TR[a1][b2]", "LB[c3:x]N[name]", "BL[12.5]"};
    StringBuilder line = new StringBuilder();
    line.append(";%s[a%s]".formatted(row % 2 == 1 ? "B" : "W", row));
    line.append(extras[random.nextInt(extras.length)])
        .append(random.nextInt(5) == 0 ? ";C[c]" : "");
    int children = row == 5 ? 0 : random.nextInt(4);
    for (int child = 0; child < children; child++) {
      line.append((children == 1 ? "%s" : "(%s)").formatted(branch(random, row + 1)));
    }
    return line.toString();
  }

  private static Game played(Game start, String moves) {
    Game game = start;
    for (String token : MoveLists.split(moves)) {
      game = MoveLists.play(game, token);
    }
    return game;
  }

  private static GameRecord record(String tree) {
    return read(HEADER + tree + ")");
  }

  private static String written(GameRecord record) {
    String sgf = Records.write(record, RecordFormat.SGF).replace("\n;", ";");
    assertThat(sgf).startsWith(HEADER).endsWith(")\n");
    return sgf.substring(HEADER.length(), sgf.length() - 2);
  }
}
