import { chineseLexicon, measured, measureWords, verb } from './chinese-lexicon';
import type { Grammar } from './grammar';

const be = 'be/am/is/are@form';
const does = 'do/do/does/do@form';

const phrases: Grammar['rules'] = {
  Subject: ['<Pronoun> | <Pronoun> | 2', '<Person> | <Person> | 3'],
  Person: [
    '<Owner> <Relative> | <Owner> <Relative> | he 4',
    '<Job> | ~the <Job> | he 3',
    '<Name> | <Name> | he 2',
    "<Name> 的 <Relative> | <Name> 's <Relative> | he",
  ],
  Other: ['<Job> | ~the <Job>', '<Name> | <Name>'],
  Goods: ['<Thing> | <Thing>', '<Colour> ~的 <Thing> | <Colour> <Thing> | 2'],
  OneThing: [`${measured('一')} <Goods> | a <Goods>`],
  ThisThing: [`${measured('这')} <Goods> | this <Goods>`],
  BoughtThing: ['<Subject> <PastTime> 买 的:1 <Thing> | ~the <Thing> that:1 <Subject> bought <PastTime>'],
  Food: ['<Dish> | <Dish>', '<Drink> | <Drink>'],
  Quality: ['<Merit> | <Merit>', '<Flaw> | <Flaw>'],
  Pastime: ['<Study> | <Study> | 2', '<Meal> | <Meal> | 2', '<Sport> | <Sport>'],
  PlacedStudy: ['<StudyPlace> <Study> | <Study> <StudyPlace>'],
  PlacedMeal: ['<MealPlace> <Meal> | <Meal> <MealPlace>'],
  PlacedSport: ['<SportPlace> <Sport> | <Sport> <SportPlace>'],
  Placed: ['<PlacedStudy> | <PlacedStudy>', '<PlacedMeal> | <PlacedMeal>', '<PlacedSport> | <PlacedSport>'],
  Activity: ['<Pastime> | <Pastime>', '<Placed> | <Placed>'],
  ToDo: ['<Activity> | <Activity> | base'],
  Doing: ['<Pastime> | <Pastime> | ing'],
  Trip: ['<Transport> 去 <City> | go to <City> <Transport>'],
};

const clauses: Grammar['rules'] = {
  Past: [
    '<Subject> <PastTime> <Shop> 买 ~了 <OneThing> | <Subject> bought <OneThing> <Shop> <PastTime>',
    '<Subject> <PastTime> 卖 ~了 <OneThing> | <Subject> sold <OneThing> <PastTime>',
    '<Subject> 给:1 <Other> 买 ~了 <OneThing> | <Subject> bought <OneThing> for:1 <Other>',
    '<Subject> <Shop> 买 ~了 <Count> <Produce> | <Subject> bought <Count> <Produce> <Shop>',
    '<Subject> <Lately> 吃 ~了 <Count> <Produce> | <Subject> ate <Count> <Produce> <Lately>',
    '<Subject> <PastTime> 去 ~了 <City> | <Subject> went to <City> <PastTime>',
    '<Subject> <MealPlace> 遇到 ~了 <Other> | <Subject> met <Other> <MealPlace>',
    '<Subject> <PastTime> 没有:1 参加 <Event> | <Subject> did:1 not:1 attend ~the <Event> <PastTime>',
  ],
  Present: [
    `<Subject> 正在 <Doing> | <Subject> ${be} <Doing>`,
    '<Subject> 经常 <Activity> | <Subject> often <Activity>',
    '<Subject> 每天 ~都 <Activity> | <Subject> <Activity> every day',
    `<Subject> 想 <ToDo> | <Subject> ${verb('want')} to <ToDo>`,
    `<Subject> 喜欢 <Liked> | <Subject> ${verb('like')} <Liked>`,
    `<Subject> 不:1 喜欢 <Liked> | <Subject> ~${does} not:1 like <Liked>`,
    `<Subject> <Feeling> | <Subject> ~${be} <Feeling> | 2`,
    `<Subject> 今天:1 很 <Mood> | <Subject> ~${be} very <Mood> today:1`,
    `<Other> 说:1 <Subject> 很 <Mood> | <Other> says:1 ~that <Subject> ~${be} very <Mood>`,
    `<Subject> 比 <Other> <Trait> | <Subject> ~${be} <Trait> than <Other>`,
    '<Owner> <Relative> 是 <Job> | <Owner> <Relative> is ~a <Job>',
    `<Subject> 认识 住:1 在:2 <City> 的:3 <Job>
      | <Subject> ${verb('know')} ~the <Job> who:3 lives:1 in:2 <City>`,
    '<ThisThing> 非常 <Quality> | <ThisThing> ~is very <Quality>',
    '<BoughtThing> 非常 <Quality> | <BoughtThing> ~is very <Quality> | 2',
    '<Subject> 做 的:1 <Dish> 很:2 好吃:3 | ~the <Dish> that:1 <Subject> made ~is very:2 tasty:3',
    '<Opinion> | <Opinion>',
    '<Person> 同意 | <Person> agrees',
  ],
  Liked: ['<Food> | <Food>', '<ThisThing> | <ThisThing>'],
  Opinion: [`<Subject> 觉得 <ThisThing> <Excess> ~了 | <Subject> ${verb('think')} <ThisThing> ~is <Excess>`],
  Objection: [`<Other> 觉得 它:2 <Excess> ~了 | <Other> thinks it:2 ~is <Excess>`],
  Future: [
    '<Subject> <Soon> 会 <ToDo> | <Subject> will <ToDo> <Soon>',
    '<Subject> <FutureTime> 会 <Trip> | <Subject> will <Trip> <FutureTime>',
  ],
  Question: [
    '你 喜欢:1 <Liked> 吗:2 | do:2 you like:1 <Liked>',
    '你 想:1 <ToDo> 吗:2 | do:2 you want:1 to:1 <ToDo>',
    '<Person> 在:1 哪里 | where is:1 <Person>',
    "<Name> 的:2 <Thing> 在:1 哪里 | where is:1 <Name> 's:2 <Thing>",
  ],
};

/** Each is a little story, so that its "because" or "so" makes sense, told in clauses of different kinds. */
const longSentences = [
  `<Speaker> <PastTime> <Shop> 买 ~了 <OneThing> ， 但是:1 <Objection> ， 所以:2 <Same> 有点:3 失望:4 。
    | <Speaker> bought <OneThing> <Shop> <PastTime> , but:1 <Objection> , so:2 <Same> ~is a:3 little:3 disappointed:4 .`,
  `<Speaker> <FutureTime> 会 <Trip> ， 因为:1 <Same> 非常:2 喜欢:3 那个:5 城市:8 ，
      而且:4 <Other> ~也 住:6 在:7 那里:7 。
    | <Speaker> will <Trip> <FutureTime> , because:1 <Same> really:2 likes:3 that:5 city:8 ,
      and:4 <Other> lives:6 there:7 .`,
  `如果:1 <Soon> 不下雨:2 ， <Speaker> ~就 会 和:4 <Other> 一起:4 <PlacedSport> ， 然后:5 <PlacedMeal> 。
    | if:1 ~it ~does not:2 rain:2 <Soon> , <Speaker> will <PlacedSport> with:4 <Other> , and:5 then:5 <PlacedMeal> .
    | base`,
  `当:1 <Event> 开始:2 ~的 时候:1 ， <Speaker> 还:3 <StillDoing> ， 所以:4 <Same> 迟到:5 ~了 ， 这:6 让:7 <Other> 很:8 生气:9 。
    | when:1 ~the <Event> started:2 , <Speaker> ~was still:3 <StillDoing> , so:4 <Same> was:5 late:5 ,
      which:6 made:7 <Other> very:8 angry:9 .`,
  `<BoughtThing> 非常 <Merit> ， 而且:1 不:2 贵:3 ， 所以:4 <Other> 也:5 想:6 去:7 买:8 ${measured('一')}:9 。
    | <BoughtThing> ~is very <Merit> , and:1 ~it ~is not:2 expensive:3 ,
      so:4 <Other> also:5 wants:6 to:6 go:7 ~and buy:8 one:9 .`,
  `<Speaker> 对:1 <Outcome> ~感到 非常:2 满意:3 ， 所以:4 <Same> <Soon> 会 请:5 <Other> 和:6 我:7 <PlacedMeal> 。
    | <Speaker> ~is very:2 satisfied:3 with:1 <Outcome> , so:4 <Same> will invite:5 <Other> and:6 me:7 ~to <PlacedMeal> <Soon> .
    | base`,
];

export const chineseGrammar: Grammar = {
  features: {
    form: ['base', 'I', 'he', 'they', 'ing'],
    sex: ['male', 'female'],
    measure: measureWords,
  },
  rules: {
    ...chineseLexicon,
    ...phrases,
    ...clauses,
    Speaker: ['<Owner> <Relative> | <Owner> <Relative>'],
    Same: ['他/她@sex | he/she@sex'],
    StillDoing: ['<Placed> | <Placed> | ing'],
    Sentence: [
      '<Past> 。 | <Past> . | 9',
      '<Present> 。 | <Present> . | 19',
      '<Future> 。 | <Future> . | 3',
      '<Question> ？ | <Question> ? | 3',
    ],
    LongSentence: longSentences,
  },
  glosses: {
    的: '’s / that',
    了: '(done / changed)',
    吗: '(question)',
    都: 'all',
    就: 'then',
    在: 'at / in',
    对: 'towards',
    感到: 'feel',
    买: 'buy',
    卖: 'sell',
    做: 'make',
    住: 'live',
    你: 'you / your',
    我: 'I / my',
    他: 'he / his',
    她: 'she / her',
    正在: '(in progress)',
    条: '(measure word)',
    把: '(measure word)',
    张: '(measure word)',
    也: 'also',
    今天: 'today',
    一起: 'together',
    时候: 'time',
    这: 'this',
    让: 'make',
    高: 'tall',
    年轻: 'young',
    聪明: 'smart',
  },
};
