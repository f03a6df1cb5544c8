/** The lessons' own model-written examples. Tests hold the shipped models to what the lessons say of them. */
export const sentences = {
  library: '我明天在图书馆等你。',
  coat: '我昨天买的外套非常漂亮。',
  car: '他昨天买了一辆红色的车。',
  bicycle: '他昨天买了一辆红色的自行车。',
  driving: '他不喜欢在晚上开车。',
  camel: '我在动物园看到了一只骆驼。',
  tiger: '我在动物园看到了一只老虎。',
  panda: '我在动物园看到了一只熊猫。',
  penguin: '我在动物园看到了一只企鹅。',
  rhinoceros: '他昨天买了一只犀牛。',
  rates: '中央银行提高了利率。',
  bank: '我上周去了银行。',
  twoClauses: '我哥哥住在波士顿，他的妻子是医生。',
  threeClauses: '我哥哥住在波士顿，他的妻子是医生，他们有两个孩子。',
  flattery: '别给我戴高帽子。',
  cake: '这是小菜一碟。',
};

export const translations = {
  library: 'I will wait for you at the library tomorrow.',
  coat: 'The coat that I bought yesterday is very pretty.',
  coatShuffled: 'That I yesterday bought the coat is very pretty.',
  car: 'He bought a red car yesterday.',
  carFronted: 'Yesterday he bought a red car.',
  carInSourceOrder: 'He yesterday bought a red car.',
  driving: "He doesn't like to drive in the evening.",
  drivingReworded: 'He does not enjoy driving at night.',
  twoClauses: 'My brother lives in Boston, and his wife is a doctor.',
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
