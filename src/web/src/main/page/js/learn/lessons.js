// Each lesson is a win for the visitor. LessonsIT has the solver confirm that, and the claims below.

/** @import {Colour, Position} from "../api-types.js" */

/**
 * @typedef {object} LessonFields
 * @property {string} id
 * @property {string} title
 * @property {string} task
 * @property {string} text
 * @property {Colour} visitor
 * @property {string} [onlyMove] no other first move wins
 * @property {string[]} [template] these cells are enough for the win, and it needs each of them
 * @property {string} [escape] without this stone the visitor loses
 */

/** @typedef {Position & LessonFields} Lesson */

/** @param {string} text */
const list = (text) => text.split(" ");

/** @type {Lesson[]} */
export const LESSONS = [
  {
    id: "mend",
    title: "Mend a bridge",
    task: "Blue has stepped into your bridge. Keep red connected.",
    text: `Your stones on d2 and c4 had two empty cells between them: a bridge. Blue has taken one,
      so take the other at once. A stone on the second row holds on to its edge in the same way.`,
    board: list("..... ...R. BBB.. ..RBB ....."),
    toMove: "red",
    visitor: "red",
    onlyMove: "d3",
  },
  {
    id: "bridges",
    title: "Build two bridges",
    task: "One stone can link both of yours. Find its cell.",
    text: `Stones need not touch to be safe. Look for the cell that makes a bridge with each of your
      stones, with all four cells between them empty. Then answer every intrusion.`,
    board: list("...... ...R.. ..B... .....B ..BR.. ......"),
    toMove: "red",
    visitor: "red",
    onlyMove: "e3",
  },
  {
    id: "ziggurat",
    title: "The ziggurat",
    task: "Bring c3 down to the bottom edge.",
    text: `An edge template is a patch of empty cells that joins a stone to its edge, even if the
      opponent moves first. The ziggurat does it from the third row, and needs all eight tinted
      cells. You can step down to b4 or bridge to d4, and no one stone stops both.`,
    board: list("..R.. ..RB. .BR.B B...B ....B"),
    toMove: "blue",
    visitor: "red",
    template: list("d3 b4 c4 d4 a5 b5 c5 d5"),
  },
  {
    id: "fourth-row",
    title: "The fourth-row template",
    task: "Bring e4 down to the bottom edge.",
    text: `From the fourth row a stone needs all 19 tinted cells. Answer a block by going round it,
      to a smaller template that blue has not touched: a ziggurat, or a stone on the second row with
      two empty cells below. Against the best blocks that takes more than one step.`,
    board: list("....R.. ....R.. ....RB. ..BBR.B .B..... B...... ......."),
    toMove: "blue",
    visitor: "red",
    template: list("f4 c5 d5 e5 f5 g5 b6 c6 d6 e6 f6 g6 a7 b7 c7 d7 e7 f7 g7"),
  },
  {
    id: "hold-a-ladder",
    title: "Hold a ladder",
    task: "You are blue. Keep red from the bottom edge.",
    text: `Red threatens to reach the edge, you block, and red pushes one cell along and threatens
      again. That is a ladder. Block underneath each time: with no red stone waiting ahead, your
      blocks become a chain of their own.`,
    board: list(".R.... .R.... .R.... .RBBBB .RR... BB...."),
    toMove: "blue",
    visitor: "blue",
    onlyMove: "c6",
  },
  {
    id: "ladder-escape",
    title: "A ladder escape",
    task: "Push the ladder along to your stone on f5.",
    text: `The same ladder, but now a red stone waits on the second row. Each push forces a block,
      until you join that stone and have two ways down. Without it you would lose, so look ahead
      before you start a ladder.`,
    board: list(".R.... .R.... .R.... .RBBBB .R...R BB...."),
    toMove: "red",
    visitor: "red",
    onlyMove: "c5",
    escape: "f5",
  },
  {
    id: "ladder-fork",
    title: "Make your own escape",
    task: "Pushing on loses. Find the move with two threats.",
    text: `No stone waits for this ladder, so jump ahead and put one there. It must also threaten
      something else, or blue just fills the gap. Here your stone on e3 offers a second way up.`,
    board: list(".R.... .R.... .R..RB .RBB.. .RR... BBB..."),
    toMove: "red",
    visitor: "red",
    onlyMove: "e5",
  },
];
