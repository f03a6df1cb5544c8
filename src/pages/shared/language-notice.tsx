import type { ReactNode } from 'react';
import { messages } from '../../messages';
import type { MainName } from '../../neural/shipped';
import { anyPage, go } from '../../state/link';
import { translateLink } from '../../state/links/translate';
import { linkChangesFor } from '../../state/models';
import { corpusOf, type Reader } from '../../state/sentence';
import { languageMismatch } from '../../state/sentence-language';
import { Notice } from '../../ui/notice';

interface Props {
  sentence: string;
  /** The model, system or grammar that was given the sentence. */
  reader: Reader;
  /** What the reader's own vocabulary says, where it was asked. Otherwise the script and common words decide. */
  otherLanguage?: boolean;
  /** Said in place of “This model reads…”, where the reader is not the current model. */
  readerNote?: string;
  /** Takes up the offered model. By default it becomes current, on the same page and sentence. */
  onUse?(model: MainName): void;
}

/** For a page that has no use for the offered model. */
export function translateAtHome(id: MainName, sentence: string): void {
  go(translateLink.to({ ...linkChangesFor({ id }), sentence }));
}

/** Says that a sentence is not in its reader's language, and offers the shipped model that does read it. */
export function LanguageNotice({ sentence, reader, otherLanguage, readerNote, onUse }: Props): ReactNode {
  const text = messages.translate.languages;
  const mismatch = languageMismatch(sentence, reader, otherLanguage);
  if (!mismatch) return null;
  const { reads, looksLike } = mismatch;
  const corpus = corpusOf(reader).name;
  const language = reader.published?.source;
  const use = onUse ?? ((id: MainName) => anyPage.change({ ...linkChangesFor({ id }), sentence }));
  return (
    <Notice>
      <span data-testid="language-notice">
        {looksLike ? text.looksLike[looksLike] : text.looksOther}{' '}
        {readerNote ??
          (reads
            ? text.reads[reads]
            : language
              ? messages.checkpoint.reads(language)
              : text.readsCorpus(corpus))}{' '}
        {looksLike ? <button onClick={() => use(looksLike)}>{text.use[looksLike]}</button> : text.tryExample}
      </span>
    </Notice>
  );
}
