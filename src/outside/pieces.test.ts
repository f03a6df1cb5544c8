import { expect, it } from 'vitest';
import { wordsOf } from '../text/word-spans';
import { joinPieces, markersOf } from './pieces';

const join = (pieces) => joinPieces(pieces, markersOf([pieces]));

it.each([
  ['SentencePiece', '▁He ▁sleep s . </s>', 'He|sleeps|.', 'He sleeps.'],
  ['a bare space', '▁il ▁ a it ▁ ▁eu', 'il|ait|␣|eu', 'il ait eu'],
  ['an apostrophe', "▁I ▁don ' t", "I|don't", "I don't"],
  ['Chinese', '>>cmn<< ▁我 对 你 满意 。', '我|对|你|满意|。', '我对你满意。'],
  ['SentencePiece’s bytes', '▁a ▁ <0xE7> <0x8C> <0xAB>', 'a|猫', 'a 猫'],
  ['GPT-2', '<|endoftext|> The Ġcaf Ã© , Ċ Ġok', 'The|café|,|↵|ok', 'The café,↵ ok'],
  ['GPT-2 on Chinese', 'æĪ ĳ çĮ «', '我|猫', '我猫'],
  [
    'WordPiece',
    '[CLS] un ##believ ##able [SEP] [MASK] ! [SEP]',
    'unbelievable|[MASK]|!',
    'unbelievable [MASK] !',
  ],
  ['BPE', 'un@@ believ@@ able <unk> .', 'unbelievable|<unk>|.', 'unbelievable <unk> .'],
  ['BPE with word ends', '<s> un do</w> it</w>', 'undo|it', 'undo it'],
  ['whole French words', 'où est l’ été', 'où|est|l’|été', 'où est l’ été'],
  ['accents that could be bytes', 'déjà vu', 'déjà|vu', 'déjà vu'],
  ['markers that are text', 'a ## b @@ <b>', 'a|##|b|@@|<b>', 'a ## b @@ <b>'],
])('joins %s', (_, pieces, words, text) => {
  const joined = join(pieces.split(' '));
  expect(wordsOf(joined.tokens).map((word) => word.text)).toEqual(words.split('|'));
  expect(joined.text).toBe(text);
});

it('puts special tokens in no word, but lets a last END be pointed at', () => {
  const { tokens } = join(['[CLS]', 'a', '[SEP]', 'b', '##c', '[SEP]']);
  expect(tokens.map(({ word }) => word)).toEqual([-1, 0, -1, 1, 1, 2]);
});
