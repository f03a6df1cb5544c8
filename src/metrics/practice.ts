/** Exercises in BLEU by hand. A seed names one, so a link gives a whole class the same. */
import { Random } from '../base/random';
import { byHandSettings } from './bleu-settings';
import { traceBleu, type BleuTrace } from './bleu-trace';
import { answerTolerance } from './practice-check';
import { practiceSteps } from './practice-mistakes';
import type { Segment } from './segments';

export interface Exercise extends Segment {
  /** Its trace under the by-hand settings. */
  solution: BleuTrace;
}

// Commas part the phrases of a sentence, and bars the wordings of a phrase.
// Any change here or to the order of the draws changes the exercise that a shared link opens.
const scenes = [
  'the ferry|the small boat|our boat, leaves|sails from|pulls out of, the harbour|port, at dawn|early|before the sun rises',
  'my aunt|my old aunt, grows|is growing|plants, beans|green beans, in her garden|behind the house|at home',
  'the children|the kids|some children, built|have built|made, a castle|a big castle, of sand|on the beach|out of sand',
  'a fox|a young fox|the fox, crossed|ran across|slipped over, the road|the empty road, at night|in the dark|last night',
  'the baker|our baker, sells|is selling, warm bread|fresh bread|bread, every morning|each day|in the morning',
  'we|all of us, waited for|were waiting for, the train|the last train, in the rain|for an hour|outside',
  'she|my sister, left|has left|forgot, her keys|the keys, on the table|in the kitchen|at home',
  'the teacher|our new teacher, reads|is reading, a poem|a short poem, to the class|aloud|to us',
  'snow|heavy snow|the snow, covered|has covered|lay on, the roofs|every roof, in the village|of the town|overnight',
  'he|the old man, repairs|mends|is fixing, clocks|broken clocks, in his shop|for a living|all day',
].map((scene) => scene.split(', ').map((phrase) => phrase.split('|')));

const endings = ['', '', 'again', 'as usual', 'or so they say'];
const strayWords = ['it', 'so', 'very', 'then', 'and'];

const shareWithPenalty = 0.75;
/** Short enough for paper. */
const candidateLengths = [6, 7, 8, 9, 10];

function wording(scene: readonly string[][], random: Random): string[] {
  return [...scene, endings].flatMap((phrase) => random.pick(phrase).match(/\S+/g) ?? []);
}

/** A weak system's faults: it drops a few words, may add a stray one, and says a word or two again. */
function garble(words: readonly string[], random: Random): string[] {
  const garbled = words.toSpliced(random.integer(words.length), random.integer(4));
  const insert = (added: string[]): unknown =>
    garbled.splice(random.integer(garbled.length + 1), 0, ...added);
  if (random.next() < 0.5) insert([random.pick(strayWords)]);
  const start = random.integer(garbled.length);
  insert(garbled.slice(start, start + 1 + random.integer(2)));
  return garbled;
}

/** Such that the commonest mistakes give a visibly wrong answer. */
function isInstructive(solution: BleuTrace, withPenalty: boolean): boolean {
  const { references, orders, brevityPenalty } = solution;
  const telling = practiceSteps(solution).flatMap(({ right, wrong }) =>
    wrong.filter(([, value]) => Math.abs(value - right) > 2 * answerTolerance).map(([mistake]) => mistake),
  );
  return (
    references[0].length !== references[1].length &&
    orders[1].matches >= 2 &&
    brevityPenalty < 1 === withPenalty &&
    telling.includes('no-clipping') &&
    telling.includes('arithmetic-mean')
  );
}

/** A candidate and two references that need clipping, with a score strictly between 0 and 1. */
export function generateExercise(seed: number): Exercise {
  const random = new Random(seed);
  const withPenalty = random.next() < shareWithPenalty;
  // Drawn first, or the commonest length and its few scores would crowd out the rest.
  const length = random.pick(candidateLengths);
  for (;;) {
    const scene = random.pick(scenes);
    const references = [wording(scene, random).join(' '), wording(scene, random).join(' ')];
    const words = garble(wording(scene, random), random);
    if (words.length !== length) continue;
    const segment = { candidate: words.join(' '), references };
    const solution = traceBleu(segment, byHandSettings);
    if (isInstructive(solution, withPenalty)) return { ...segment, solution };
  }
}
