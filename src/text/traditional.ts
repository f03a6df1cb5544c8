/** Traditional Chinese as a vocabulary of Simplified Chinese can read it. Text that is Simplified stays as it is. */
import { isHan } from './script';

/** Common characters in both spellings. Japanese has some of the second kind, and none of the first. */
const SAMPLES = {
  simplified: '们这个说时为对没过还欢书车东买',
  traditional: '們這個說時為對沒過還歡書車東買',
};
/** A vocabulary is Simplified in spite of one Traditional sample to this many Simplified ones. */
const STRAYS_AMONG = 5;

/** OpenCC changes these, but Simplified Chinese has them too, as in 什么, 著名, 乾隆 and 哪吒. Alone they prove nothing. */
const IN_BOTH = '么著乾於徵夥吒菸薹拚捱摺榘袷麴醣苧祕濛蒐剋氾昇釐扞脩陞劄谿';
/** Uses of those that only Traditional text has. */
const TRADITIONAL_USE =
  /[看坐站躺拿穿戴跟等睡笑哭活想接沿住放唱找]著(?![名作者述称书录文有])\p{sc=Han}|乾[杯燥脆]|[很不太]乾(?!坤)|[由至等位生在]於(?![潜陵])|於是|[妳牠]/u;
/** Simplified spellings that Taiwan's tables would spoil in a text of both kinds. */
const SIMPLIFIED_USE = /[么坏]|幺麽|[显编专论译遗]著|著[称书录]/gu;
/** What OpenCC's tables for Taiwan leave. */
const VARIANTS: Record<string, string> = { 妳: '你', 牠: '它', 衞: '卫' };

type Convert = (text: string) => string;

let converter: Convert | undefined;

async function loadConverter(): Promise<Convert> {
  const { Converter } = await import('opencc-js/t2cn');
  return (converter ??= Converter({ from: 'tw', to: 'cn' }));
}

const characterSets = new WeakMap<readonly string[], Set<string> | undefined>();

/** The characters of a vocabulary, if it is one of Simplified Chinese. */
function simplifiedCharacters(vocabulary: readonly string[]): Set<string> | undefined {
  if (!characterSets.has(vocabulary)) {
    const characters = new Set(vocabulary.join(''));
    const count = (sample: string): number => [...sample].filter((each) => characters.has(each)).length;
    const isSimplified = count(SAMPLES.simplified) > STRAYS_AMONG * count(SAMPLES.traditional);
    characterSets.set(vocabulary, isSimplified ? characters : undefined);
  }
  return characterSets.get(vocabulary);
}

/**
 * The text in Simplified characters, one for one, if it is Traditional and the vocabulary is Simplified. Otherwise
 * the text itself. OpenCC is fetched only for a character that the vocabulary lacks, or a Traditional use of one.
 */
export async function simplifyFor(vocabulary: readonly string[], text: string): Promise<string> {
  const known = simplifiedCharacters(vocabulary);
  if (!known) return text;
  const isCertain = TRADITIONAL_USE.test(text);
  const suspects = [...text.replace(SIMPLIFIED_USE, '')].filter(
    (each) => isHan(each) && !known.has(each) && !IN_BOTH.includes(each),
  );
  if (!isCertain && suspects.length === 0) return text;
  const convert = await loadConverter();
  if (!isCertain && suspects.every((each) => (VARIANTS[each] ?? convert(each)) === each)) return text;

  const kept = [...text.replace(SIMPLIFIED_USE, (use) => '\0'.repeat(use.length))];
  const converted = [...convert(text)];
  return [...text].map((each, at) => (kept[at] === '\0' ? each : (VARIANTS[each] ?? converted[at]))).join('');
}
