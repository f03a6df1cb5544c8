/** Model-written example sentences. The catalogue has each one's teaching point. */
import type { messages } from '../messages';

export interface Example {
  point: keyof typeof messages.ui.examples.points;
  source: string;
  reference: string;
  /** The sentence as the model's tokeniser cuts it into words, each with its English gloss. */
  glosses: [word: string, gloss: string][];
}

/** `glossed` is `word=gloss` items between bars, and the final punctuation mark. */
function example(point: Example['point'], glossed: string, reference: string): Example {
  const items = glossed.split(' | ').map((item) => item.split('='));
  return {
    point,
    source: items.map(([word]) => word).join(''),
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
    '我=I / my | 哥哥=older brother | 比=than | 我=I / my | 高=tall | 。',
    'My older brother is taller than me.',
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
