import { useCallback, useMemo, useState, type ReactNode } from 'react';
import { phraseLabel } from '../../charts/statistical/columns';
import { LatticeChart, StepBadge, type PathOwner } from '../../charts/statistical/lattice-chart';
import { messages } from '../../messages';
import type { Lattice, Step } from '../../statistical/word/lattice';
import type { ScoredPath } from '../../statistical/word/translator';
import type { SentenceView } from '../../statistical/word/views';
import { CheckField, Segmented, SelectField } from '../../ui/fields';
import type { Glosses } from '../../state/glosses';
import { useLinked, useSetting } from '../../state/link';
import { statisticalLink } from '../../state/links/statistical';
import { Menu } from '../../ui/menu';
import { Notice } from '../../ui/notice';
import { Panel } from '../../ui/panel';
import { Scroller } from '../../ui/scroller';
import type { WorkbenchHandle } from '../../services/statistical/workbench';
import { useFoldedWords } from './fold';
import { formatPath, parsePath, pick } from './path';
import { latticeNumbers } from './numbers';
import { ScoreTable } from './score-table';
import type { StageProps } from './use-workbench';
import { useAnswer, type Api } from './worker';

const BOOK_GLOSSES = ['I', 'towards', 'you', 'express', 'satisfied'].map((text) => ({ text, guess: false }));
/** Scores closer than this read the same. */
const TIE = 0.005;
const askForBook = (api: Api): Promise<SentenceView> => api.book();
const setPath = (path: Step[]): void => statisticalLink.change({ path: formatPath(path) }, 'replace');

function verdict(own: ScoredPath, best: ScoredPath): string {
  const text = messages.statistical.lattice.verdicts;
  const left = best.path.length - own.path.length;
  if (own.path.length === 0) return text.empty;
  if (left > 0) return text.partial(left);
  const gap = best.score - own.score;
  return Math.abs(gap) < TIE ? text.tie : gap > 0 ? text.behind(gap) : text.ahead(-gap);
}

function InsertionSelect({ lattice, path }: { lattice: Lattice; path: Step[] }): ReactNode {
  const text = messages.statistical.lattice;
  const last = path.at(-1);
  const options = lattice.insertions.map(({ words }, index) => [`#${index}`, phraseLabel(words)]);
  return (
    <SelectField<string>
      label={text.insert}
      value={last?.insertion === undefined ? '' : `#${last.insertion}`}
      options={{ '': text.nothing, ...Object.fromEntries(options) }}
      disabled={!last || lattice.columns[last.column].candidates[last.candidate].words.length === 0}
      onChange={(choice) =>
        setPath(path.with(-1, { ...last!, insertion: choice ? Number(choice.slice(1)) : undefined }))
      }
    />
  );
}

function PathLine({ owner, scored }: { owner: PathOwner; scored?: ScoredPath }): ReactNode {
  const { lattice: text, score } = messages.statistical;
  return (
    <p className="path-line" data-testid={`path-${owner}`}>
      <svg className="statistical" width={22} height={22} aria-hidden="true">
        <StepBadge owner={owner} x={11} y={11} number={1} />
      </svg>
      <span className="note">{text.owners[owner]}</span>
      <bdi className="target">{scored?.text}</bdi>
      <b>{scored && scored.path.length > 0 && score(scored.score)}</b>
    </p>
  );
}

interface Props {
  handle: WorkbenchHandle | 'book';
  sentence: string;
  view: SentenceView;
  glosses: Glosses;
}

function Paths({ handle, sentence, view: { lattice, best }, glosses }: Props): ReactNode {
  const text = messages.statistical.lattice;
  const written = useLinked(statisticalLink, 'path');
  const path = useMemo(() => parsePath(written, lattice), [written, lattice]);
  const {
    latest: own,
    pending,
    error,
  } = useAnswer(useCallback((api: Api) => api.path(handle, sentence, path), [handle, sentence, path]));
  const [showsAll, setShowsAll] = useState(false);
  const [showsBest, setShowsBest] = useSetting(statisticalLink, 'best', 'replace');
  const [stretch, fold] = useFoldedWords(lattice.columns.length);
  const paths = { own: path, best: showsBest ? best.path : [] };
  return (
    <>
      <Panel
        id="lattice"
        title={text.title}
        numbers={() =>
          latticeNumbers(lattice, [
            [text.owners.own, path],
            [text.owners.best, best.path],
          ])
        }
        controls={
          <>
            <Segmented
              label={text.which}
              value={handle === 'book' ? 'book' : 'sentence'}
              options={text.presets}
              onChange={(preset) => statisticalLink.change({ preset })}
            />
            <Menu label={messages.ui.more} className="quiet" testId="lattice-more" keeps>
              <div className="stack more-settings">
                <CheckField label={text.showBest} value={showsBest} onChange={setShowsBest} />
                <CheckField label={text.showAll} value={showsAll} onChange={setShowsAll} />
              </div>
            </Menu>
          </>
        }
      >
        <p>{text.explanation}</p>
        {fold}
        <Scroller label={text.figure}>
          {(width) => (
            <LatticeChart
              {...{ lattice, paths, glosses, width, stretch, showsAll }}
              onPick={(column, candidate) => setPath(pick(path, column, candidate))}
            />
          )}
        </Scroller>
        <div className="path-footer">
          <div className="stack" aria-busy={pending}>
            <PathLine owner="own" scored={own} />
            {showsBest && <PathLine owner="best" scored={best} />}
            <p role="status" data-caption="path">
              {own && verdict(own, best)}
            </p>
          </div>
          <div className="toolbar screen-only">
            {lattice.insertions.length > 0 && <InsertionSelect {...{ lattice, path }} />}
            <button
              data-repeats
              data-testid="undo-step"
              disabled={path.length === 0}
              onClick={() => setPath(path.slice(0, -1))}
            >
              {text.undo}
            </button>
            <button data-testid="clear-path" disabled={path.length === 0} onClick={() => setPath([])}>
              {text.clear}
            </button>
          </div>
        </div>
        <Notice error>{error}</Notice>
      </Panel>
      {own && (
        <Panel id="path-score" title={text.scoreTitle}>
          <div className="columns" aria-busy={pending}>
            <ScoreTable
              weights={own.weights}
              paths={[
                { id: 'own', name: text.owners.own, scored: own },
                { id: 'best', name: text.owners.best, scored: best },
              ]}
            />
            <p>{handle === 'book' ? text.bookNote : text.scoreNote}</p>
          </div>
        </Panel>
      )}
    </>
  );
}

export function LatticeStage(props: StageProps): ReactNode {
  const isBook = useLinked(statisticalLink, 'preset') === 'book';
  const { value: book, error } = useAnswer(isBook ? askForBook : undefined);
  if (error) return <Notice error>{error}</Notice>;
  return book ? <Paths handle="book" sentence="" view={book} glosses={BOOK_GLOSSES} /> : <Paths {...props} />;
}
