/** Boxes and links as they stand in the page's link. Whatever does not fit the pair is dropped. */
import type { Link } from '../../corpus/corpus';
import type { PairToCut } from '../../statistical/hiero/examples';
import { MAX_GAPS, type Box } from '../../statistical/hiero/extract';

function numberGroups(text: string, size: number): number[][] {
  const groups = text.split('.').filter((group) => /^\d+(-\d+)*$/.test(group));
  return groups.map((group) => group.split('-').map(Number)).filter(({ length }) => length === size);
}

/** `2-6-8-12.3-4-11-12`: the phrase, then its gaps. */
export function readBoxes(text: string, { sourceWords, targetWords }: PairToCut): Box[] {
  return numberGroups(text, 4)
    .map(([start, end, from, to]) => ({ start, end, from, to }))
    .filter(
      ({ start, end, from, to }) =>
        start < end && end <= sourceWords.length && from < to && to <= targetWords.length,
    )
    .slice(0, 1 + MAX_GAPS);
}

export function writeBoxes(boxes: readonly Box[]): string {
  return boxes.map(({ start, end, from, to }) => [start, end, from, to].join('-')).join('.');
}

/** `0-0.1-2` */
export function readLinks(text: string, { sourceWords, targetWords }: PairToCut): Link[] {
  return numberGroups(text, 2)
    .map(([source, target]): Link => [source, target])
    .filter(([source, target]) => source < sourceWords.length && target < targetWords.length);
}

export function writeLinks(links: readonly Link[]): string {
  return links.map((link) => link.join('-')).join('.');
}
