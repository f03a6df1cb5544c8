import { describe, expect, it } from 'vitest';
import { Random } from '../../base/random';
import { derivePair } from './derive';
import { glossesOf, parseGrammar, words, type Grammar } from './grammar';
import { chinese, french } from './spelling';

function grammarOf(rules: Grammar['rules']): Grammar {
  return { features: { gender: ['m', 'f'] }, rules, glosses: {} };
}

function derive(rules: Grammar['rules'], spelling = french, seed = 1) {
  const { source, target, gold } = derivePair(
    parseGrammar(grammarOf(rules)),
    'S',
    spelling,
    new Random(seed),
  );
  const links = gold.sure.map(([from, to]) => `${gold.sourceWords[from]}-${gold.targetWords[to]}`);
  return { source, target, links: links.join(' ') };
}

describe('a synchronous grammar', () => {
  it('reorders, and leaves words unlinked or links them to several', () => {
    const rules = {
      S: ['<Who> 买 的:1 <What> 。 | ~the <What> that:1 <Who> bought .'],
      Who: words('哥哥 older brother'),
      What: words('书 book'),
    };
    expect(derive(rules, chinese)).toEqual({
      source: '哥哥买的书。',
      target: 'The book that older brother bought.',
      links: '哥哥-older 哥哥-brother 买-bought 的-that 书-book 。-.',
    });
  });

  it('makes each word agree within its own phrase, and chooses a or an', () => {
    const rules = {
      S: ['<Dress> et <Coat> | <Dress> and <Coat>'],
      Dress: ['un/une@gender écharpe:1 <Colour> | a <Colour> scarf:1 | f'],
      Coat: ['un/une@gender parapluie:1 | a umbrella:1 | m'],
      Colour: words('vert/verte@gender green'),
    };
    expect(derive(rules)).toMatchObject({
      source: 'Une écharpe verte et un parapluie',
      target: 'A green scarf and an umbrella',
    });
  });

  it.each([
    ['je ne aime pas le hôtel .', "Je n'aime pas l'hôtel."],
    ['je ai de la eau', "J'ai de l'eau"],
    ['où est le fils de le avocat ?', "Où est le fils de l'avocat ?"],
    ['ma amie , la fille de le médecin', 'Mon amie, la fille du médecin'],
  ])('spells %s', (source, written) => {
    expect(derive({ S: [`${source} | x`] }).source).toBe(written);
  });

  it('links a contraction to the translations of both its halves', () => {
    expect(derive({ S: ['à:1 le:2 marché | at:1 the:2 market'] }).links).toBe('au-at au-the marché-market');
  });

  it('uses no entry of the lexicon twice in a sentence', () => {
    const rules = { S: ['<N> voit <N:2> | <N> sees <N:2>'], N: words('Paul Paul, Anne Anne') };
    const targets = new Set(Array.from({ length: 50 }, (_, seed) => derive(rules, french, seed).target));
    expect(targets).toEqual(new Set(['Paul sees Anne', 'Anne sees Paul']));
  });

  it('takes glosses from the links, unless the grammar gives one', () => {
    const grammar = grammarOf({ S: ['il/elle@gender:1 a vu Paul:2 . | he/she@gender:1 saw Paul:2 .'] });
    const glosses = glossesOf({ ...grammar, glosses: { a: 'has' } });
    expect(Object.fromEntries(glosses)).toEqual({ il: 'he', elle: 'she', a: 'has', vu: 'saw', paul: 'Paul' });
  });
});
