/** The lessons' fixed model-written examples, of which they say nothing that a shipped model must do. */
export const sentences = {
  library: '我明天在图书馆等你。',
  coat: '我昨天买的外套非常漂亮。',
  car: '他昨天买了一辆红色的车。',
};

export const translations = {
  coat: 'The coat that I bought yesterday is very pretty.',
  coatShuffled: 'That I yesterday bought the coat is very pretty.',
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
