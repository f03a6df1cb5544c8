import type { ReactNode } from 'react';
import { MarkedSentence, MarkLegend } from '../../charts/bleu/marked-sentence';
import { isSmoothed, PrecisionBars } from '../../charts/bleu/precision-bars';
import { messages } from '../../messages';
import { bleuNotes } from '../../metrics/bleu';
import { traceBleu, type BleuTrace } from '../../metrics/bleu-trace';
import { qualitySettings } from '../../metrics/quality';
import { boundTyped, maxTypedLength } from '../../metrics/typed-limit';
import { wordsOf } from '../../text/word-spans';
import { isFocused, wordHandlers } from '../../state/focus';
import { translateLink } from '../../state/links/translate';
import { PageLink } from '../../ui/page-link';
import { Panel } from '../../ui/panel';
import { typedReference, useSentence, useTypedReference } from '../../state/sentence';
import { useWidth } from '../../ui/use-width';
import { bleuLink } from '../../state/links/bleu';
import './bleu-panel.css';
import type { HomePanelProps } from './home-panel';
import { splitByWords } from './token-words';

function MarkedOutput({ trace, translation, control }: HomePanelProps & { trace: BleuTrace }): ReactNode {
  const tokens = splitByWords(trace.candidate, wordsOf(translation.target)).map((parts) =>
    parts.map(({ text, word }, index) => (
      <span
        key={index}
        {...(word !== undefined && {
          role: 'button',
          tabIndex: 0,
          'data-word': word,
          'data-lit': isFocused(control.focus, 'target', word) || undefined,
          ...wordHandlers(control, { side: 'target', word }),
        })}
      >
        {text}
      </span>
    )),
  );
  return (
    <div className="stack home-bleu-marks">
      <MarkedSentence tokens={tokens} order={1} marks={trace.orders[0].occurrences} />
      <MarkLegend>{trace.orders.some(isSmoothed) && <span>{messages.bleu.home.smoothed}</span>}</MarkLegend>
    </div>
  );
}

function Score({ trace }: { trace: BleuTrace }): ReactNode {
  const { decimals, home, name } = messages.bleu;
  const [observe, width] = useWidth();
  return (
    <div className="home-bleu-score" ref={observe}>
      <PrecisionBars result={trace} width={width} rowHeight={22} />
      <p>
        <span className="note">
          {home.penalty} <b data-stat="penalty">{decimals(trace.brevityPenalty, 2)}</b>
        </span>
        <span className="note">
          {name} <b data-stat="bleu">{decimals(trace.score, 1)}</b>
        </span>
      </p>
    </div>
  );
}

export function BleuPanel(props: HomePanelProps): ReactNode {
  const { home: text, texts } = messages.bleu;
  const { translation, summary } = props;
  const { sentence, reference: offered = '' } = useSentence(summary);
  const reference = useTypedReference(sentence) ?? offered;
  const isStale = translation.sentence !== sentence;
  const obstacle =
    (isStale && text.waiting) ||
    (reference.trim() === '' && text.ask) ||
    (reference.length > maxTypedLength && texts.tooLong(maxTypedLength));
  const settings = qualitySettings([reference]);
  const trace = !obstacle && traceBleu({ candidate: translation.text, references: [reference] }, settings);
  const notes = trace ? bleuNotes(trace).join(' ') : obstacle;
  const working = {
    c: [translation.text],
    r: [reference],
    case: 'lower',
    tokenizer: settings.tokenizer,
  } as const;

  return (
    <Panel
      id="bleu"
      title={text.title}
      controls={
        <>
          <span className="note">{text.lowercase}</span>
          <PageLink to={bleuLink} changes={isStale ? { from: 'model' } : working}>
            {text.open}
          </PageLink>
        </>
      }
    >
      <div className="home-bleu">
        <div className="stack">
          <label>
            <span className="note">{text.reference}</span>
            <input
              type="text"
              dir="auto"
              autoComplete="off"
              placeholder={text.placeholder}
              value={reference}
              onChange={({ target }) =>
                translateLink.change(typedReference(sentence!, boundTyped(target.value)), 'replace')
              }
            />
          </label>
          {trace && <MarkedOutput {...props} trace={trace} />}
          <p className="note" role="status">
            {notes}
          </p>
          {!notes && <p className="note">{messages.translate.keys.bleu}</p>}
        </div>
        {trace && <Score trace={trace} />}
      </div>
    </Panel>
  );
}
