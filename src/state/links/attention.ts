import { MAX_SOURCE_TOKENS } from '../../neural/settings';
import { shippedNames, siblingNames } from '../../neural/shipped';
import { definePage } from '../link';
import { choice, custom, flag, integer, list, text, type Codec } from './codecs';

export const TEMPERATURES = { least: 0.1, most: 10 };

/** Items such as `3-57`, between underscores. The first number of each is a step or a position, and counts from 1. */
function tuples(length: number, more = 0): Codec<readonly number[][]> {
  const spelling = new RegExp(`^0*[1-9]\\d*(-\\d+){${length - 1}}((-\\d+){${more}})?$`);
  const read = (item: string): number[] | undefined =>
    spelling.test(item) ? item.split('-').map(Number) : undefined;
  return list(
    custom(read, (numbers) => numbers.join('-')),
    '_',
  );
}

const readTemperature = (digits: string): number | undefined =>
  Number(digits) >= TEMPERATURES.least && Number(digits) <= TEMPERATURES.most ? Number(digits) : undefined;

const SENTENCE = ['sentence', 'to'] as const;

export const attentionLink = definePage(
  '/attention',
  {
    step: integer(1),
    stage: choice(
      [
        'states',
        'scores',
        'softmax',
        'sum',
        'update',
        'output',
        'tokens',
        'project',
        'residual',
        'feedForward',
      ],
      'output',
    ),
    view: choice(['whatif', 'forcing', 'gradient', 'pair', 'sentences', 'order']),
    /** Which attention of a Transformer's decoder is followed. */
    kind: choice(['cross', 'decoder']),
    /** The seed of the order view's shuffle. */
    shuffle: integer(1, 999_999, 1),

    prefix: text(''),
    /** Step and token id. */
    choose: tuples(2),
    /** Step, source position and percent, and in a Transformer layer and head. */
    drag: tuples(3, 2),
    /** Source position. */
    mask: tuples(1),
    temperature: { ...custom(readTemperature, String, 1), ...TEMPERATURES },
    unscaled: flag(),
    /** The model that those six were made on, and the only one that they hold for. */
    changed: text(shippedNames[0] as string),

    other: text(),
    second: text(),
    secondWord: text(),
    span: integer(1, Number.MAX_SAFE_INTEGER, 1),
    borrow: flag(),

    contrast: flag(),
    top: choice(siblingNames, 'zh-en-additive'),
    bottom: choice(siblingNames, 'zh-en-none'),
    /** The contrast shows its long example, and leaves the current sentence alone. */
    long: flag(),

    padding: flag(),
    unmasked: flag(),
    /** The batch's other sentences, one a line. */
    mates: text(''),
    /** The batch's length in tokens, END included. */
    longest: integer(2, MAX_SOURCE_TOKENS + 1),
  },
  {
    ...{ step: SENTENCE, stage: SENTENCE, span: SENTENCE, long: SENTENCE },
    ...{ prefix: SENTENCE, choose: SENTENCE, drag: SENTENCE, mask: SENTENCE, temperature: SENTENCE },
    unscaled: SENTENCE,
    changed: SENTENCE,
    longest: ['mates'],
    secondWord: ['sentence', 'other', 'second'],
  },
);
