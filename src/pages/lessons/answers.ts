/** Judging what a student typed against what the algorithm computed. */
import { messages } from '../../messages';
import { parseNumber } from '../../metrics/parse-number';

/** Read at the moment of use, so that it follows a change of language. */
type Text = () => string;

interface Solved<Answer> {
  answer: Answer;
  /** What a common slip gives, and what to say about it. */
  slips: [Answer, Text][];
  working: Text;
}

interface NumberSolution extends Solved<number> {
  /** A `share` runs from 0 to 1, and may be typed on the scale of 100. */
  kind: 'number' | 'share';
  /** Allows for the rounding of the figures on the page. */
  tolerance: number;
}

interface SequenceSolution extends Solved<string> {
  kind: 'words' | 'tags';
}

export type Solution = NumberSolution | SequenceSolution;

/** Without a `hint` of its own, its step's is given. */
export type Problem = Solution & { prompt: Text; hint?: Text };

export interface Verdict {
  /** What is `unreadable` does not count as a try. */
  outcome: 'right' | 'wrong' | 'unreadable';
  reply: string;
}

const wrong = (reply: string): Verdict => ({ outcome: 'wrong', reply });

/** Word processors and Chinese input methods put dashes for a minus, and 。 for a point. */
const plainNumber = (typed: string): string =>
  typed
    .replace(/[‐-―]/g, '-')
    .replace('。', '.')
    .replace(/^\s*([-−－])\s+/, '$1');

function judgeNumber({ kind, answer, tolerance, slips, working }: NumberSolution, typed: string): Verdict {
  const text = messages.lessons.replies;
  const value = parseNumber(plainNumber(typed));
  if (value === null) return { outcome: 'unreadable', reply: text.notNumber };
  const mayBePercent = kind === 'share' && Math.abs(value) > 1 && !/[%％]/.test(typed);
  const readings = mayBePercent ? [value, value / 100] : [value];
  const isNear = (wanted: number, within = tolerance): boolean =>
    readings.some((reading) => Math.abs(reading - wanted) <= within);

  if (isNear(answer)) return { outcome: 'right', reply: working() };
  const slip = slips.find(([result]) => isNear(result));
  if (slip) return wrong(slip[1]());
  if (isNear(-answer)) return wrong(text.sign);
  if (isNear(answer, 3 * tolerance)) return wrong(text.close);
  return wrong(readings.at(-1)! > answer ? text.high : text.low);
}

/** Case, punctuation and width do not count. A zero is taken for the tag O. */
function partsOf(kind: SequenceSolution['kind'], typed: string): string[] {
  const plain = typed
    .normalize('NFKC')
    .toLowerCase()
    .replace(/\s*['‘’](?=\p{L}{1,2}\b)/gu, '');
  const parts =
    kind === 'words' ? plain.match(/[\p{L}\p{N}]+/gu) : plain.replaceAll('0', 'o').match(/[\p{L}\p{N}]/gu);
  return parts ?? [];
}

function judgeSequence({ kind, answer, slips, working }: SequenceSolution, typed: string): Verdict {
  const text = messages.lessons.replies[kind];
  const [given, wanted] = [typed, answer].map((each) => partsOf(kind, each));
  if (given.length === 0) return { outcome: 'unreadable', reply: text.blank };
  const isGiven = (other: string): boolean => partsOf(kind, other).join() === given.join();

  if (isGiven(answer)) return { outcome: 'right', reply: working() };
  const slip = slips.find(([result]) => isGiven(result));
  if (slip) return wrong(slip[1]());
  if (given.length !== wanted.length) return wrong(text.length(given.length, wanted.length));
  return wrong(text.place(given.findIndex((part, at) => part !== wanted[at]) + 1));
}

export function judge(problem: Solution, typed: string): Verdict {
  return 'tolerance' in problem ? judgeNumber(problem, typed) : judgeSequence(problem, typed);
}

/** Whether the answer is taken as right, and each slip gets its own reply, when typed to two decimals or three. */
export function isFair(problem: Solution): boolean {
  const gets = (value: number | string, reply: Text): boolean =>
    (typeof value === 'number' ? [value.toFixed(2), value.toFixed(3)] : [value]).every(
      (typed) => judge(problem, typed).reply === reply(),
    );
  return (
    gets(problem.answer, problem.working) && problem.slips.every(([result, reply]) => gets(result, reply))
  );
}
