/** Model-written example sentences. The catalogue has each one's teaching point. */
import type { messages } from '../messages';
import type { MainName } from '../neural/shipped';
import found from './found.json' with { type: 'json' };

export interface Example {
  point: keyof typeof messages.ui.examples.points;
  source: string;
  reference: string;
  /** The side that is not English, as the model's tokeniser cuts it into words, each with its English gloss. */
  glosses: [word: string, gloss: string][];
}

/** `glossed` is `word=gloss` items between bars, which spell a Chinese sentence with its final mark. Other languages give their `source`. */
function example(point: Example['point'], glossed: string, reference: string, source?: string): Example {
  const items = glossed.split(' | ').map((item) => item.split('='));
  return {
    point,
    source: source ?? items.map(([word]) => word).join(''),
    reference,
    glosses: items.filter((item) => item.length === 2) as Example['glosses'],
  };
}

export const chineseExamples: Example[] = [
  example(
    'preposition',
    '我=I | 对=towards | 你=you | 感到=feel | 满意=satisfied | 。',
    'I am satisfied with you.',
  ),
  example(
    'timeAndPlace',
    '我=I | 明天=tomorrow | 在=at | 学校=school | 等=wait for | 你=you | 。',
    'I will wait for you at school tomorrow.',
  ),
  example(
    'relativeClause',
    '这=this | 是=is | 我=I | 昨天=yesterday | 买=buy | 的=’s / that | 书=book | 。',
    'This is the book I bought yesterday.',
  ),
  example(
    'comparison',
    '我=I / my | 女儿=daughter | 比=than | 我=I / my | 高=tall | 。',
    'My daughter is taller than me.',
  ),
  example(
    'object',
    '请=please | 把=(object) | 这=this | 本书=book | 给=give | 汤姆=Tom | 。',
    'Please give this book to Tom.',
  ),
  example(
    'passive',
    '我=I | 的=’s / that | 自行车=bicycle | 昨晚=last night | 被=(passive) | 偷=steal | 了=(done) | 。',
    'My bike was stolen last night.',
  ),
  example(
    'existence',
    '桌子=table | 上=on | 有=there is | 两个=two | 苹果=apple | 。',
    'There are two apples on the table.',
  ),
  example(
    'question',
    '你=you | 会=can | 说=speak | 中文=Chinese | 和=and | 法语=French | 吗=(question) | ？',
    'Can you speak Chinese and French?',
  ),
  example(
    'together',
    '我=I | 想=want | 和=with | 你=you | 一起=together | 去=go | 海边=seaside | 。',
    'I want to go to the seaside with you.',
  ),
  example(
    'measureWord',
    '她=she | 给=to | 我=me | 写=write | 了=(done) | 一封=one | 很=very | 长=long | 的=’s / that | 信=letter | 。',
    'She wrote me a very long letter.',
  ),
  example(
    'omission',
    '那个=that | 戴眼镜=wear glasses | 的=’s / that | 男孩=boy | 是=is | 我=I / my | 弟弟=little brother | 。',
    'The boy with the glasses is my little brother.',
  ),
  example(
    'idiom',
    '这件=this | 事=matter | 让=make | 我=me | 一头雾水=head full of fog | 。',
    'This leaves me completely confused.',
  ),
];

/** On which the build found the small model with attention to do far better than the one without. */
export const longExample = found.longExample as Example;

export const frenchExamples: Example[] = [
  example(
    'adjective',
    'ma=my | sœur=sister | a=has | acheté=bought | une=a | voiture=car | rouge=red',
    'My sister bought a red car.',
    'Ma sœur a acheté une voiture rouge.',
  ),
  example(
    'pronoun',
    'je=I | vous=you | appellerai=will call | demain=tomorrow | matin=morning',
    "I'll call you tomorrow morning.",
    'Je vous appellerai demain matin.',
  ),
  example(
    'twoPronouns',
    "ma=my | mère=mother | me=to me | l'=it | a=has | donné=given | hier=yesterday",
    'My mother gave it to me yesterday.',
    "Ma mère me l'a donné hier.",
  ),
  example(
    'negation',
    'mon=my | père=father | ne=(not) | boit=drinks | jamais=never | de=of | café=coffee',
    'My father never drinks coffee.',
    'Mon père ne boit jamais de café.',
  ),
  example(
    'possession',
    "c'=this | est=is | la=the | voiture=car | de=of | mon=my | oncle=uncle",
    "This is my uncle's car.",
    "C'est la voiture de mon oncle.",
  ),
  example(
    'adverb',
    'ma=my | sœur=sister | mange=eats | souvent=often | du=some | poisson=fish',
    'My sister often eats fish.',
    'Ma sœur mange souvent du poisson.',
  ),
  example(
    'age',
    'ma=my | fille=daughter | a=has | douze=twelve | ans=years',
    'My daughter is twelve years old.',
    'Ma fille a douze ans.',
  ),
  example(
    'ago',
    'nous=we | avons=have | vendu=sold | la=the | maison=house | il=it | y=there | a=has | deux=two | ans=years',
    'We sold the house two years ago.',
    'Nous avons vendu la maison il y a deux ans.',
  ),
  example(
    'inversion',
    'est=is | -ce=it | que=that | ton=your | frère=brother | parle=speaks | français=French',
    'Does your brother speak French?',
    'Est-ce que ton frère parle français ?',
  ),
  example(
    'missing',
    'ma=my | sœur=sister | me=to me | manque=is missing',
    'I miss my sister.',
    'Ma sœur me manque.',
  ),
  example(
    'twoSenses',
    "j'=I | ai=have | mangé=eaten | un=a | avocat=avocado / lawyer",
    'I ate an avocado.',
    "J'ai mangé un avocat.",
  ),
  example(
    'frenchIdiom',
    "il=he | m'=to me | a=has | posé=put down | un=a | lapin=rabbit | hier=yesterday",
    'He stood me up yesterday.',
    "Il m'a posé un lapin hier.",
  ),
];

/** Their glosses are of the Chinese words that the model writes. */
export const englishExamples: Example[] = [
  example(
    'phraseFirst',
    '我=I | 对=towards | 中国=China | 历史=history | 很=very | 感兴趣=interested',
    '我对中国历史很感兴趣。',
    'I am very interested in Chinese history.',
  ),
  example(
    'clauseFirst',
    '我=I / me | 喜欢=like | 你=you | 给=give | 的=’s / that | 书=book',
    '我喜欢你给我的书。',
    'I like the book you gave me.',
  ),
];

/** Only a published model reads these. */
export const germanExamples = [
  {
    source: 'Gestern habe ich meiner Schwester ein Buch geschenkt.',
    reference: 'Yesterday I gave my sister a book.',
  },
  {
    source: 'Der Zug kommt um acht Uhr in Berlin an.',
    reference: 'The train arrives in Berlin at eight o’clock.',
  },
  {
    source: 'Ich weiß, dass er das Auto verkaufen will.',
    reference: 'I know that he wants to sell the car.',
  },
];

export const examplesOf: Record<MainName, Example[]> = {
  'zh-en': chineseExamples,
  'fr-en': frenchExamples,
  'en-zh': englishExamples,
};
export const allExamples = [...chineseExamples, longExample, ...frenchExamples, ...englishExamples];
