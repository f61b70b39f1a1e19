import { html } from "../lit.js";
import { button } from "../ui/controls.js";
import { bridgeFigure, chainFigure, fullBoardFigure, pairingFigure } from "./diagrams.js";
import { leaveLesson, lessonListView, lessonView, openLesson } from "./lesson-view.js";
import { PairingGame } from "./pairing.js";

const pairingGame = new PairingGame();
let chosen = "";

export const learnPage = {
  title: "Learn",
  view: () => (chosen === "pairing" ? pairingGame.view() : (lessonView() ?? articleView())),
  /** @param {URLSearchParams} parameters */
  enter(parameters) {
    chosen = parameters.get("lesson") ?? "";
    openLesson(chosen);
  },
  leave: leaveLesson,
};

const playAgainstPairing = () => (location.hash = "learn?lesson=pairing");

const articleView = () => html`
  <article class="learn">
    <header>
      <h2 tabindex="-1" data-focus-home>A game that cannot be drawn</h2>
      <p class="lede">
        Hex takes a minute to learn. It is known that the first player wins, and on a full-sized
        board nobody knows how.
      </p>
    </header>

    <section>
      <div>
        <h3>The rules</h3>
        <p>
          Red and blue take turns to put a stone on any empty cell. Stones never move and are never
          captured. The first to join their own two edges with an unbroken chain wins. Red starts,
          and a corner belongs to both of its edges.
        </p>
        <p>
          Piet Hein invented the game in Copenhagen in 1942. John Nash found it again at Princeton
          in 1948.
        </p>
      </div>
      ${chainFigure}
    </section>

    <section>
      <div>
        <h3>The bridge</h3>
        <p>
          Two stones that share two empty neighbours are as good as joined, and they cross the board
          twice as fast as stones that touch. To stop them, block from a distance: a stone placed
          right in front is simply walked around.
        </p>
      </div>
      ${bridgeFigure}
    </section>

    ${lessonListView()}

    <section>
      <div>
        <h3>Why there is no draw</h3>
        <p>
          Take a full board, and think of red as land and blue as water. Either you can walk from
          one red edge to the other, or water stops you everywhere. Water that does so must run from
          one blue edge to the other, since hexagons never meet at a mere point where land and water
          could both end. So the only way to block a chain is to build your own.
        </p>
      </div>
      ${fullBoardFigure}
    </section>

    <section>
      <div>
        <h3>Why the first player wins</h3>
        <p>
          With no draws and no luck, one of the two has a strategy that always wins. Suppose it were
          the second player. Then the first could steal it: put a stone anywhere, forget it, and
          follow that strategy as if moving second. An extra stone never hurts in Hex, so both
          players would win, which is absurd.
        </p>
        <p>
          This is Nash’s proof. It holds on every square board, and names not one move. Winning
          moves are found only by search, which is why you can start on 7×7 with a proven win and
          still lose it.
        </p>
      </div>
      <div>
        <h3>The pie rule</h3>
        <p>
          One cuts the pie, and the other chooses a piece. After the first stone, the second player
          may swap and take that opening as their own. A strong opening is taken and a poor one is
          left, so the first player looks for one as near to even as possible.
        </p>
        <p>
          On a square board the swapped stone is mirrored and turns blue. On any other it stays, and
          the players exchange colours. In theory the second player now wins; in practice the game
          is close to fair.
        </p>
      </div>
    </section>

    <section>
      <div>
        <h3>One row shorter is no fair handicap</h3>
        <p>
          Why not give the second player a shorter way, to make up for moving second? Because then
          they win without thinking. Take one line of cells from the board, and it falls into two
          triangles that mirror each other. The player with the shorter way answers every stone on
          its mirror cell, and the other can never get across.
        </p>
        <p>Try it: you move first, on a board where blue’s way is one cell shorter.</p>
        ${button("Play against the pairing strategy", playAgainstPairing, { kind: "primary" })}
      </div>
      ${pairingFigure}
    </section>

    <section class="levels">
      <h3>How each level thinks</h3>
      <dl>
        <div class="card">
          <dt>Levels 1 to 20</dt>
          <dd>
            The low ones play by instinct, and miss what lies far from the last stone. Each step up
            sees more, and the highest look ahead.
          </dd>
        </div>
        <div class="card">
          <dt>Normal</dt>
          <dd>
            Counts the cells that each side still needs, looks one move ahead, and picks one of the
            three best cells at random.
          </dd>
        </div>
        <div class="card">
          <dt>Hard</dt>
          <dd>
            Uses the same count, and tries every move of its own against every reply of yours.
          </dd>
        </div>
        <div class="card">
          <dt>Expert</dt>
          <dd>
            Looks deeper and deeper for about a second, skips lines that cannot matter, and mends a
            bridge that you break.
          </dd>
        </div>
        <div class="card">
          <dt>Master</dt>
          <dd>
            Searches with a neural network that taught itself by playing. Once its solver proves a
            win, it does not let go.
          </dd>
        </div>
      </dl>
    </section>
  </article>
`;
