/** What a step is made of: a page, its settings, a control to point at, and where its result shows. */
import { TRANSFORMER } from '../../neural/shipped';
import { hubId } from '../../services/published/id';
import type { Page } from '../../state/link';
import { alignLink } from '../../state/links/align';
import { attentionLink } from '../../state/links/attention';
import { bleuLink } from '../../state/links/bleu';
import { compareLink } from '../../state/links/compare';
import { headsLink } from '../../state/links/heads';
import { rulesLink } from '../../state/links/rules';
import type { Schema, Values } from '../../state/links/schema';
import { searchLink } from '../../state/links/search';
import { statisticalLink } from '../../state/links/statistical';
import { trainLink } from '../../state/links/train';
import { translateLink } from '../../state/links/translate';
import { shippedSystems } from '../../statistical/shipped';
import { facts } from './facts';
import { petPairs } from './sentences';

export interface Step {
  page: Page<Schema>;
  address: string;
  /** The id of the panel to bring into view, and to keep with an answer. */
  figure: string;
  /** A selector for what is highlighted. */
  control: string;
  /** A selector for what the task changes, which is brought into view once it has. */
  result: string;
  /** A selector for the part of a wide chart that the step is about, to which that chart is scrolled sideways. */
  detail?: string;
  /** The address that the step's task leads to, for "Do it for me". */
  done?: string;
}

export const panel = (id: string): string => `[data-panel-id="${id}"]`;

/** A page marks each control that a lesson points at, and keeps the mark however its layout changes. */
export const marked = (name: string): string => `[data-control="${name}"]`;

/** Whether the present link has every setting that the step's task changes. */
export function isDone({ page, address, done }: Step): boolean {
  if (!done) return false;
  const [now, before, after] = [undefined, address, done].map((each) => page.read(each));
  const same = (name: string, values: Values<Schema>): boolean =>
    JSON.stringify(values[name]) === JSON.stringify(after[name]);
  return Object.keys(after).every((name) => same(name, before) || same(name, now));
}

/** The control, alone or with the result and a detail. `&` stands for the figure's panel, whose chart is the usual result. */
type Parts = string | [control: string, result: string, detail?: string];

const on =
  <S extends Schema>(page: Page<S>, always: NoInfer<Partial<Values<S>>> = {}) =>
  (figure: string, parts: Parts, settings?: Partial<Values<S>>, done?: Partial<Values<S>>): Step => {
    const [control, result, detail] = (
      typeof parts === 'string' ? [parts, '& :is([data-figure], table)'] : parts
    ).map((selector) => selector!.replace('&', panel(figure)));
    return {
      ...{ page, figure, control, result, detail },
      address: page.address({ ...always, ...settings }),
      done: done && page.address({ ...always, ...settings, ...done }),
    };
  };

export const home = on(translateLink);
export const train = on(trainLink);
export const attention = on(attentionLink);
export const inTransformer = on(attentionLink, { model: TRANSFORMER });
export const heads = on(headsLink, { model: TRANSFORMER });
/** Until the student fetches it, the page offers the download and shows the shipped Transformer. */
export const publishedHeads = on(headsLink, { model: hubId(facts.published.name) });
export const sampling = on(searchLink, { view: 'sampling' });
export const search = on(searchLink);
export const align = on(alignLink);
export const byHand = on(alignLink, { view: 'hand', hand: JSON.stringify(petPairs) });
export const statistical = on(statisticalLink, { system: shippedSystems.word });
export const rules = on(rulesLink);
export const bleu = on(bleuLink, { weights: '1/2,1/2', smooth: 'none', effective: false });
export const recorded = on(compareLink, { show: 'recorded' });
