import type { ReactNode } from 'react';
import { messages } from '../../../messages';
import { errorLabels } from '../../../services/compare/error-kinds';
import { attentionLink } from '../../../state/links/attention';
import { searchLink } from '../../../state/links/search';
import { PageLink } from '../../../ui/page-link';
import { WritingBox } from '../../../ui/writing-box';
import { viewsOf } from './cases';
import { NOTE_LIMIT, toggled, writeNote, type Case, type Note, type NotedModel } from './notes';

interface Props {
  model: NotedModel;
  sentence: Case;
  note?: Note;
  /** Its number in the link, and whether the list stands at it. */
  row: number;
  isCurrent: boolean;
  /** For a list whose sentences come from several test sets or widths. */
  namesSetting: boolean;
  onUse(): void;
}

function Texts({ sentence }: Pick<Props, 'sentence'>): ReactNode {
  const text = messages.errors.list;
  const roles = { source: 'source', output: 'target', reference: undefined };
  return (
    <dl className="case-texts">
      {(['source', 'output', 'reference'] as const).map((side) => (
        <div key={side}>
          <dt className="note">{text[side]}</dt>
          <dd data-text={side}>
            {sentence[side].trim() ? (
              <bdi className={roles[side]}>{sentence[side]}</bdi>
            ) : (
              <i className="note">{text.empty}</i>
            )}
          </dd>
        </div>
      ))}
    </dl>
  );
}

/** One sentence, with what is known of it and what the student makes of it. */
export function CaseRow({ model, sentence, note, row, isCurrent, namesSetting, onUse }: Props): ReactNode {
  const { list: text, causes, labels: labelText, columns } = messages.errors;
  const { line, chrf, bleu, cause, length, rare, countsWords } = sentence;
  const labels = note?.labels ?? [];
  const views = viewsOf(model, sentence);
  return (
    <li
      className="case"
      tabIndex={-1}
      aria-current={isCurrent || undefined}
      {...{ 'data-row': row, 'data-line': line, 'data-chrf': chrf, 'data-cause': cause }}
      // Before a link is followed, so that Back returns to this sentence.
      onClickCapture={onUse}
      onInput={onUse}
    >
      <p className="case-score">
        <span className="note">{columns.chrf}</span> <b>{text.score(chrf)}</b>{' '}
        <span className="note">
          {columns.bleu} {text.score(bleu)}
        </span>
      </p>
      <Texts sentence={sentence} />
      <p className="case-facts note">
        <b>{causes.names[cause]}</b>
        <span>{text.sentence(line)}</span>
        <span>{text.length(length)}</span>
        {namesSetting && <bdi>{text.setting(sentence.testSet, sentence.width)}</bdi>}
        {rare.length > 0 && (
          <bdi data-rare>{countsWords ? text.rare(rare) : text.split(rare.map((word) => word.text))}</bdi>
        )}
      </p>
      {views && (
        <p className="case-links screen-only">
          <PageLink to={attentionLink} changes={views.attention} aria-label={text.open(text.attention, line)}>
            {text.attention}
          </PageLink>
          <PageLink to={searchLink} changes={views.search} aria-label={text.open(text.search, line)}>
            {text.search}
          </PageLink>
        </p>
      )}
      <div className="case-marks">
        <div className="case-labels" role="group" aria-label={text.labels(line)}>
          {errorLabels.map((label) => (
            <button
              key={label}
              data-label={label}
              aria-pressed={labels.includes(label)}
              onClick={() => writeNote(model, sentence, { labels: toggled(labels, label) })}
            >
              {labelText.names[label]}
            </button>
          ))}
        </div>
        <WritingBox
          label={text.note(line)}
          placeholder={text.noNote}
          value={note?.text ?? ''}
          limit={NOTE_LIMIT}
          onChange={(typed) => writeNote(model, sentence, { text: typed })}
        />
      </div>
    </li>
  );
}
