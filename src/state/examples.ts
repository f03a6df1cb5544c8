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
    '那个=that | 戴眼镜=wear glasses | 的=’s / that | 高个子=tall | 男孩=boy | 是=is | 我=I / my | 弟弟=little brother | 。',
    'The tall boy with the glasses is my little brother.',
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
    '我=I / me | 对=towards | 历史=history | 感兴趣=interested',
    '我对历史感兴趣。',
    'I am interested in history.',
  ),
  example(
    'timeFirst',
    '我们=we | 今天=today | 在=at | 学校=school | 吃=eat | 了=(done) | 午饭=lunch',
    '我们今天在学校吃了午饭。',
    'We ate lunch at school today.',
  ),
  example(
    'clauseFirst',
    '这=this | 是=is | 我=my | 妈妈=mother | 做=make | 的=’s / that | 蛋糕=cake',
    '这是我妈妈做的蛋糕。',
    'This is the cake that my mother made.',
  ),
  example(
    'thanFirst',
    '我=I / me | 的=’s | 狗=dog | 比=than | 你=you | 猫=cat | 大=big',
    '我的狗比你的猫大。',
    'My dog is bigger than your cat.',
  ),
  example(
    'objectFirst',
    '请=please | 把=(object) | 牛奶=milk | 放进=put into | 冰箱=fridge | 里=inside',
    '请把牛奶放到冰箱里。',
    'Please put the milk in the fridge.',
  ),
  example(
    'passiveMarker',
    '我=I / me | 的=’s | 手机=phone | 昨天=yesterday | 被=(passive) | 偷=steal | 了=(done)',
    '我的手机昨天被偷了。',
    'My phone was stolen yesterday.',
  ),
  example(
    'placeFirst',
    '椅子=chair | 底下=under | 有=there is | 一只=one | 猫=cat',
    '椅子下面有一只猫。',
    'There is a cat under the chair.',
  ),
  example(
    'whereStays',
    '你=you | 的=’s | 老师=teacher | 住=live | 在=at | 哪里=where',
    '你的老师住在哪里？',
    'Where does your teacher live?',
  ),
  example(
    'measureAdded',
    '我=I | 有=have | 三=three | 本书=(volume) book | 和=and | 两只=two (animals) | 猫=cat',
    '我有三本书和两只猫。',
    'I have three books and two cats.',
  ),
  example(
    'copiedName',
    '是=is | 我=I / me | 的=’s | 朋友=friend',
    'Lindqvist是我的朋友。',
    'Lindqvist is my friend.',
  ),
  example(
    'wrongSense',
    '这个=this | 箱子=box | 很=very | 亮=bright',
    '这个箱子很轻。',
    'This box is very light.',
  ),
  example(
    'englishIdiom',
    '考试=exam | 是=is | 一块=a piece | 蛋糕=cake',
    '这次考试很容易。',
    'The exam was a piece of cake.',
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
