import { frenchLexicon, verb } from './french-lexicon';
import type { Grammar } from './grammar';

// Rules spell out `à le`, `de le`, `je ai` and the like; spelling.ts contracts and elides them.
const be = 'be/am/is/are@form';
const does = 'do/do/does/do@form';
const etre = 'être/suis/est@form';
const avoir = 'avoir/ai/a/avons@form';
const aller = 'aller/vais/va/allons@form';
const vouloir = 'vouloir/veux/veut/voulons@form';

const phrases: Grammar['rules'] = {
  Subject: ['<Single> | <Single> | 6', 'nous | we | we'],
  Single: ['<Pronoun> | <Pronoun> | 2', '<Person> | <Person> | 3'],
  Person: [
    '<Speaker> | <Speaker> | 4',
    '<Other> | <Other> | 4',
    "~le/la@sex <Relative> de <Other> | <Other> 's <Relative> | he",
  ],
  Speaker: ['<Owner> <Relative> | <Owner> <Relative> | he'],
  Other: ['le/la@sex <Job> | the <Job> | he 3', '<Name> | <Name> | he 2'],
  Same: ['il/elle@sex | he/she@sex'],
  Goods: ['<Thing> | <Thing> | 2', '<Thing> <Colour> | <Colour> <Thing> | 6'],
  OneThing: ['un/une@gender <Goods> | a <Goods>'],
  // Apart from Goods, so that a big chair is never found too small.
  SizedThing: ['un/une@gender <Size> <Goods> | a <Size> <Goods>'],
  ThisThing: ['ce/cette@gender <Goods> | this <Goods>'],
  BoughtThing: [
    `le/la@gender:1 <Thing> que:2 <Subject> ${avoir} acheté/achetée@gender
      | the:1 <Thing> that:2 <Subject> bought`,
  ],
  Food: ['<Dish> | <Dish>', '<Drink> | <Drink>'],
  Liked: ['~le/la@gender <Food> | <Food>', '<ThisThing> | <ThisThing>'],
  Quality: ['<Merit> | <Merit>', '<Flaw> | <Flaw>'],
  Pastime: ['<Study> | <Study> | 2', '<Meal> | <Meal> | 3', '<Sport> | <Sport>'],
  PlacedStudy: ['<Study> <StudyPlace> | <Study> <StudyPlace>'],
  PlacedMeal: ['<Meal> <MealPlace> | <Meal> <MealPlace>'],
  PlacedSport: ['<Sport> <SportPlace> | <Sport> <SportPlace>'],
  Activity: [
    '<Pastime> | <Pastime> | 3',
    '<PlacedStudy> | <PlacedStudy>',
    '<PlacedMeal> | <PlacedMeal>',
    '<PlacedSport> | <PlacedSport>',
  ],
  ToDo: ['<Activity> | <Activity> | infinitive'],
  Trip: ['aller à:1 <City> en:2 <Transport> | go to:1 <City> by:2 <Transport>'],
};

const clauses: Grammar['rules'] = {
  Past: [
    `<Subject> ${avoir} acheté <OneThing> <PastTime> | <Subject> bought <OneThing> <PastTime>`,
    `<Subject> ${avoir} trouvé <OneThing> <Shop> | <Subject> found <OneThing> <Shop>`,
    `<Subject> ${avoir} vendu <SizedThing> | <Subject> sold <SizedThing>`,
    `<Subject> ${avoir} offert <OneThing> à:1 <Other> | <Subject> gave <OneThing> to:1 <Other>`,
    `<Subject> ${avoir} acheté <Count> <Produce> <Shop> | <Subject> bought <Count> <Produce> <Shop>`,
    `<Subject> ${avoir} mangé <Count> <Produce> | <Subject> ate <Count> <Produce>`,
    `<Subject> ${avoir} visité <City> <PastTime> | <Subject> visited <City> <PastTime>`,
    `<Subject> ne:1 ${avoir}:2 pas:1 aimé le/la@gender:3 <Event> | <Subject> did:2 not:1 like the:3 <Event> | 2`,
    '<Person> était très:1 <Mood> <PastTime> | <Person> was very:1 <Mood> <PastTime>',
    '<Person> <Listener> a téléphoné <PastTime> | <Person> phoned <Listener> <PastTime>',
  ],
  Listener: ['me | me', 'te | you', 'nous | us'],
  Present: [
    '<Single> <Activity> | <Single> <Activity>',
    '<Pronoun> <Activity> avec <Other> | <Pronoun> <Activity> with <Other> | 4',
    '<Single> <Activity> tous:1 ~les jours | <Single> <Activity> every:1 day',
    `<Single> boire/bois/boit@form souvent:1 ~de ~le/la@gender <Drink> | <Single> often:1 ${verb('drink')} <Drink>`,
    `<Single> ne:1 manger/mange/mange@form jamais:1 ~de <Dish> | <Single> never:1 ${verb('eat')} <Dish>`,
    `<Single> ne:1 boire/bois/boit@form pas:1 ~de <Drink> | <Single> ~${does} not:1 drink <Drink>`,
    `<Subject> ${vouloir} <ToDo> | <Subject> ${verb('want')} ~to <ToDo> | 2`,
    `<Subject> ne:1 ${vouloir} pas:1 <ToDo> | <Subject> ~${does} not:1 want ~to <ToDo>`,
    `<Single> aime <Liked> | <Single> ${verb('like')} <Liked>`,
    `<Single> ne:1 aime pas:1 <Liked> | <Single> ~${does} not:1 like <Liked> | 2`,
    '<Person> <Clitic> connaît bien:1 | <Person> knows <Clitic> well:1',
    '<Person> ne:1 <Clitic> comprend pas:1 | <Person> ~does not:1 understand <Clitic>',
    '<Person> <Clitic> cherche | <Person> is looking for <Clitic>',
    '<Person> est très:1 <Mood> | <Person> is very:1 <Mood>',
    `<Person> est content/contente@sex:1 de:2 le:3 <Result> | <Person> is pleased:1 with:2 the:3 <Result>`,
    `<Pronoun> ${etre} à:1 <City> avec:2 <Other> | <Pronoun> ${be} in:1 <City> with:2 <Other>`,
    'nous:1 sommes <StudyPlace> avec:2 <Person> | we:1 are <StudyPlace> with:2 <Person> | 2',
    '<Speaker> est <Profession> à:1 <City> | <Speaker> is ~a <Profession> in:1 <City>',
    '<ThisThing> est trop:1 <Flaw> | <ThisThing> is too:1 <Flaw>',
    '<BoughtThing> est très:1 <Quality> | <BoughtThing> is very:1 <Quality> | 2',
    '<Person> dort | <Person> is sleeping',
  ],
  Profession: ['médecin | doctor', 'journaliste | journalist', 'architecte | architect'],
  Future: [
    `<Subject> ${aller} <ToDo> <Soon> | <Subject> ${be} going ~to <ToDo> <Soon> | 2`,
    `<Subject> ${vouloir} <Trip> <FutureTime> | <Subject> ${verb('want')} ~to <Trip> <FutureTime>`,
  ],
  Question: [
    'où est:1 <Person> | where is:1 <Person>',
    "où est:1 ~le/la@gender <Thing> de:2 <Other> | where is:1 <Other> 's:2 <Thing> | 2",
  ],
};

/** Each is a little story, so that its "because" or "so" makes sense, told in clauses of different kinds. */
const longSentences = [
  `<Speaker> a acheté <OneThing> <Shop> <PastTime> , mais:1 <Other> le/la@gender:2 trouve:3 un:5 peu:6 trop:4 <Flaw> .
    | <Speaker> bought <OneThing> <Shop> <PastTime> , but:1 <Other> finds:3 it:2 a:5 little:6 too:4 <Flaw> .`,
  `<Speaker> veut <Trip> <FutureTime> , parce:1 que:1 <Same> aime:5 beaucoup:6 cette:7 ville:8
      et:4 ~que <Other> y:3 habite:2 .
    | <Speaker> wants ~to <Trip> <FutureTime> , because:1 <Same> really:6 likes:5 this:7 city:8
      and:4 <Other> lives:2 there:3 .`,
  `si:1 le:2 temps:3 est:4 beau:5 <Soon> , <Speaker> va <PlacedSport> avec:6 <Other> , puis:7 <Meal> .
    | if:1 the:2 weather:3 is:4 fine:5 <Soon> , <Speaker> is going ~to <PlacedSport> with:6 <Other> , then:7 <Meal> . | infinitive`,
  `quand:1 le/la@gender:2 <Event> a:3 commencé:3 , <Speaker> était:4 encore:5 <StudyPlace> ,
      donc:6 <Other> a:7 dû:7 attendre:8 dehors:9 .
    | when:1 the:2 <Event> started:3 , <Speaker> was:4 still:5 <StudyPlace> , so:6 <Other> had:7 to:7 wait:8 outside:9 .`,
  `<BoughtThing> <Shop> est très:1 <Merit> , mais:2 <Other> ne:3 aime:4 pas:3 du:7 tout:7 sa:5 couleur:6 .
    | <BoughtThing> <Shop> is very:1 <Merit> , but:2 <Other> ~does not:3 like:4 its:5 colour:6 at:7 all:7 .`,
  `<Speaker> est très:1 content/contente@sex:2 de:3 le:4 <Result> , donc:5 <Same> va:6 inviter:7 <Other>
      à:8 venir:9 dîner:0 <MealPlace> <Soon> .
    | <Speaker> is very:1 pleased:2 with:3 the:4 <Result> , so:5 <Same> is:6 going:6 ~to invite:7 <Other>
      to:8 come:9 ~and have:0 dinner:0 <MealPlace> <Soon> .`,
];

export const frenchGrammar: Grammar = {
  features: {
    form: ['infinitive', 'I', 'he', 'we'],
    sex: ['male', 'female'],
    gender: ['m', 'f'],
  },
  rules: {
    ...frenchLexicon,
    ...phrases,
    ...clauses,
    Sentence: [
      '<Past> . | <Past> . | 12',
      '<Present> . | <Present> . | 28',
      '<Future> . | <Future> . | 4',
      '<Question> ? | <Question> ?',
    ],
    LongSentence: longSentences,
  },
  glosses: {
    le: 'the / him / it',
    la: 'the / her / it',
    les: 'the / them',
    "l'": 'the',
    à: 'at / to / in',
    au: 'at the / to the',
    de: 'of / some',
    "d'": 'of',
    du: 'of the / some',
    en: 'by / in',
    "j'": 'I',
    "m'": 'me',
    "t'": 'you',
    "n'": 'not',
    ne: 'not',
    "qu'": 'that',
    que: 'that',
    cet: 'this',
    nous: 'we / us',
    ai: 'have',
    a: 'has',
    avons: 'have',
    aimé: 'liked',
    ligne: 'line',
    soir: 'evening',
    jours: 'days',
    tous: 'all',
    tout: 'all',
    vais: 'go / am going',
    va: 'goes / is going',
    avoir: 'have',
    beaucoup: 'a lot',
  },
};
