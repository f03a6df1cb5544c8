/** The lessons' fixed model-written examples, of which they say nothing that a shipped model must do. */
import type { Glossed } from '../../messages/lesson-facts';

export const sentences = {
  library: '我明天在图书馆等你。',
  car: '他昨天买了一辆红色的车。',
};

/** Candidates and references for BLEU. */
export const kitchen = {
  reference: 'the cook burned the rice today',
  soup: 'the cook burned the soup today',
  repeated: 'the the the the the the',
  short: 'the cook',
  paraphrase: 'today our chef scorched some rice',
  opposite: 'the cook never burned the rice today',
  secondReference: 'today our chef scorched the rice',
  exercise: 'the cook the cook burned rice',
  exerciseReference: 'the old cook burned all the rice today',
};

/** No pair alone tells which word is which. */
export const petPairs: [source: string, target: string][] = [
  ['小 猫', 'small cat'],
  ['小 狗', 'small dog'],
  ['黑 狗 睡觉', 'black dog sleeps'],
  ['黑 猫', 'black cat'],
];

const glossed = (list: string): Glossed[] =>
  list.split(', ').map((pair) => ({ word: pair.split(' ')[0], gloss: pair.split(' ')[1] }));

/** What the questions with new numbers are drawn from. */
export const stock = {
  sentence: glossed('我 I, 明天 tomorrow, 去 go, 图书馆 library'),
  adjectives: glossed('小 small, 大 big, 黑 black, 白 white'),
  animals: glossed('猫 cat, 狗 dog, 鸟 bird'),
  nouns: glossed(
    '银行 bank, 机场 airport, 朋友 friend, 企鹅 penguin, 图书馆 library, 巧克力 chocolate, 长颈鹿 giraffe, 望远镜 telescope',
  ),
  /** Each word of a sentence with its candidates. An empty one is φ. */
  dictionaries: [
    { 他: ['he', 'him'], 很: ['very', 'quite', ''], 喜欢: ['likes', 'loves'], 猫: ['cats', 'cat'] },
    { 她: ['she', 'her'], 买: ['bought', 'buys'], 了: ['has', 'already', ''], 书: ['books', 'book'] },
    { 我: ['I', 'my'], 的: ['of', 'that', ''], 狗: ['dog', 'dogs'], 大: ['big', 'large'] },
  ] as Record<string, string[]>[],
  references: [
    'the cook left the soup on the old stove',
    'a girl fed the ducks by the river today',
    'the driver took the long road to the coast',
    'we saw the moon rise over the hills',
  ],
  /** Source sides of rules. A number is a gap. */
  rules: [
    ['与', 0, '有', 1],
    [0, '的', 1],
    ['在', 0, '上'],
    ['把', 0, '给', 1],
  ],
  nextWords: ['car', 'bike', 'bus', 'hat'],
};
