/** Model-written sentences of several clauses. */
import { range } from '../../../src/base/arrays';
import { Random } from '../../../src/base/random';
import { keyed, type Keyed, type Phrase } from '../templates';

export interface LongCandidate extends Phrase {
  clauses: Keyed[];
}

const clauses: Keyed[] = [
  '我的儿子喜欢打网球=my son likes playing tennis; 网球=tennis',
  '我的女儿喜欢游泳=my daughter likes swimming; 游泳=(swimming|swim|swims)',
  '我哥哥住在波士顿=my brother lives in Boston; 波士顿=Boston',
  '他的妻子是医生=his wife is a doctor; 医生=(doctor|doctors|physician)',
  '他们有两个孩子=they have two children; 孩子=(children|child|kids)',
  '我父亲在银行工作=my father works in a bank; 银行=bank',
  '我姐姐在学习法语=my sister is studying French; 法语=French',
  '汤姆买了一辆自行车=Tom bought a bicycle; 自行车=(bicycle|bike)',
  '我的朋友喜欢喝咖啡=my friend likes to drink coffee; 咖啡=coffee',
  '老师正在写信=the teacher is writing a letter; 老师=(teacher|teachers)',
  '玛丽会弹钢琴=Mary can play the piano; 钢琴=piano',
  '我母亲在厨房做饭=my mother is cooking in the kitchen; 厨房=kitchen',
].map(keyed);

export function joined(parts: Keyed[]): LongCandidate {
  const english = parts.map((part) => part.english);
  return {
    source: `${parts.map((part) => part.source).join('，')}。`,
    english: `${english.slice(0, -1).join(', ')} and ${english.at(-1)}.`,
    clauses: parts,
  };
}

/** A pronoun needs the clause before it. */
const free = clauses.filter(({ source }) => !source.startsWith('他'));
const random = new Random(1);
const drawn = (length: number, count: number): LongCandidate[] =>
  range(count).map(() => joined(random.shuffled(free).slice(0, length)));

/** For the small models, shortest first. */
export const fewClauses = [joined(clauses.slice(0, 2)), ...drawn(2, 60), ...drawn(3, 60), ...drawn(4, 30)];

/** For the main model, shortest first. */
export const manyClauses = [
  joined(clauses.slice(2, 5)),
  ...[3, 4, 5, 6, 7].flatMap((length) => drawn(length, 15)),
];
