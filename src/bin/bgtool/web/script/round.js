// Chooses the questions of a round of practice, so that neither their mix nor their order gives an answer away.

/** @import { RightAnswer } from "./model.js" */
/** @import { Frame } from "./view.js" */

/**
 * @typedef {object} PracticeSet
 * @property {Frame[]} pool Every position that may be asked. An address names a question by its place here.
 * @property {Frame[]} subjects Those to be practised, the worst first.
 * @property {(frame: Frame) => boolean} isAlike Whether another position would pass for one of them.
 */

/** A round has this many of the subjects, and the positions that are mixed with them. */
export const ROUND_SUBJECTS = 10;
/** For this many subjects, one decision that was right is mixed in. */
const SUBJECTS_FOR_A_RIGHT_ONE = 3;

/** The first answer of each pair must be right as often as the second. @type {[RightAnswer, RightAnswer][]} */
const OPPOSITES = [
  ["double", "no-double"],
  ["no-double", "double"],
  ["take", "beaver"],
  ["take", "pass"],
  ["pass", "take"],
];

/** @type {(frames: Frame[]) => Frame[]} */
export const shuffled = (frames) =>
  frames
    .map((frame) => ({ frame, place: Math.random() }))
    .sort((a, b) => a.place - b.place)
    .map(({ frame }) => frame);

/** @type {(frames: Frame[], answer: RightAnswer) => Frame[]} */
const answeredBy = (frames, answer) => frames.filter(({ step }) => step.decision?.drill === answer);

/** @type {(frame: Frame) => boolean} */
const wasRight = ({ step }) => step.decision?.mark === null;

/** Errors and right decisions in equal parts, as far as there are both. @type {(frames: Frame[], count: number) => Frame[]} */
function errorsAndRightOnes(frames, count) {
  const errors = frames.filter((frame) => !wasRight(frame));
  const right = frames.filter(wasRight).slice(0, count - Math.min(errors.length, Math.ceil(count / 2)));
  return [...right, ...errors].slice(0, count);
}

/** The questions of a round, in a new order each time. @type {(set: PracticeSet, round: number) => Frame[]} */
export function drawRound({ pool, subjects, isAlike }, round) {
  const chosen = subjects.slice((round - 1) * ROUND_SUBJECTS, round * ROUND_SUBJECTS);
  const others = shuffled(pool.filter((frame) => frame.step.decision?.drill && !chosen.includes(frame)));
  others.sort((a, b) => Number(isAlike(b)) - Number(isAlike(a)));

  const rightOnes = others.filter((frame) => wasRight(frame) && isAlike(frame));
  const questions = [...chosen, ...rightOnes.slice(0, Math.ceil(chosen.length / SUBJECTS_FOR_A_RIGHT_ONE))];
  for (const [answer, opposite] of OPPOSITES) {
    const lacking = answeredBy(questions, opposite).length - answeredBy(questions, answer).length;
    const unused = answeredBy(others, answer).filter((frame) => !questions.includes(frame));
    if (lacking > 0) questions.push(...errorsAndRightOnes(unused, lacking));
  }
  return shuffled(questions);
}
