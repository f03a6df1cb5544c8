import { MAX_SOURCE_TOKENS } from '../../neural/settings';
import { shippedNames, siblingNames } from '../../neural/shipped';
import { definePage } from '../link';
import { choice, custom, flag, integer, list, optional, text, type Codec } from './codecs';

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

/**
 * @figures `step`, `formulas`; `what-if`, `forcing`, `gradient`, `pair`, `sentences`, `order`; `contrast`;
 *   `padding`
 * @hook `[data-caption=contrast]` and `[data-sibling]` are the contrast's caption and models.
 * @hook `[data-caption=padding]`, `[data-token]` and `[data-mask]` describe the `batch`. A `[data-case]`
 *   (`alone`, `masked`, `unmasked`) has `data-share` and `data-log-probability`.
 */
export const attentionLink = definePage(
  '/attention',
  {
    /** The decoder step. */
    step: integer(1),
    /** By default `output` with a `step` or a change, else `tokens`. */
    stage: optional(
      choice([
        'tokens',
        'states',
        'project',
        'scores',
        'softmax',
        'sum',
        'update',
        'residual',
        'feedForward',
        'output',
      ]),
    ),
    /** The lower tab. */
    view: choice(['whatif', 'forcing', 'gradient', 'pair', 'sentences', 'order']),
    /** The Transformer attention followed. */
    kind: choice(['cross', 'decoder']),
    /** The word shuffle's seed. */
    shuffle: integer(1, 999_999, 1),

    /** Text that begins the translation. */
    prefix: text(''),
    /** Forced words, as step and token id: `3-57_5-12`. */
    choose: tuples(2),
    /** Forced weights, as step, position and percent: `3-1-75`. A Transformer's add layer and head. */
    drag: tuples(3, 2),
    /** Masked source positions: `1_4`. */
    mask: tuples(1),
    /** Divides the attention scores. */
    temperature: { ...custom(readTemperature, String, 1), ...TEMPERATURES },
    /** Leaves out √d. */
    unscaled: flag(),
    /** The model that the changes above were made on, and hold for. */
    changed: text(shippedNames[0] as string),

    /** A second model. */
    other: text(),
    /** The second sentence. */
    second: text(),
    /** The second sentence's pinned word. */
    secondWord: text(),
    /** Words in the searched phrase. */
    span: integer(1, Number.MAX_SAFE_INTEGER, 1),
    /** Searches the current corpus if the model's own is not loaded. */
    borrow: flag(),

    /** Contrasts two small models. */
    contrast: flag(),
    /** The contrast's upper model. */
    top: choice(siblingNames, 'zh-en-additive'),
    /** The contrast's lower model. */
    bottom: choice(siblingNames, 'zh-en-none'),
    /** Shows the contrast on its long example. */
    long: flag(),

    /** Shows a padded batch. */
    padding: flag(),
    /** Switches the batch's mask off. */
    unmasked: flag(),
    /** The batch's other sentences, one a line. */
    mates: text(''),
    /** The batch's length, END included. */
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
