import { useCallback, type ReactNode } from 'react';
import { messages } from '../../messages';
import type { SearchView } from '../../statistical/word/views';
import { useBounded, useLinked } from '../../state/link';
import { statisticalLink } from '../../state/links/statistical';
import { Notice } from '../../ui/notice';
import { Panel } from '../../ui/panel';
import { Scroller } from '../../ui/scroller';
import { Stats } from '../../ui/stats';
import { ChannelControls, useChannelChoices } from './channel-settings';
import { ScoreTable } from './score-table';
import { StackPanel } from './stack-panel';
import { channelTerms, roundedTerms } from './terms';
import type { StageProps } from './use-workbench';
import { useAnswer, type Api } from './worker';

function NBest({ search: { nBest, settings } }: { search: SearchView }): ReactNode {
  const { channel: text, score, emptySentence } = messages.statistical;
  const [rank, setRank] = useBounded(statisticalLink, 'rank', 1, 1, nBest.length);
  const terms = nBest.map(({ features }) => channelTerms(features, settings.weights));
  const parts = terms.map((own, at) => [...roundedTerms(own), nBest[at].score]);
  const showsSum = useLinked(statisticalLink, 'solo')?.includes('n-best-score') ?? true;
  const tops = text.parts.map((_, part) => Math.max(...parts.map((values) => values[part])));
  return (
    <div className="main-and-side">
      <Panel
        id="n-best"
        title={text.nBestTitle}
        numbers={() => ({
          columns: [text.translation, ...text.parts],
          rows: nBest.map((each, at) => [each.text, ...terms[at], each.score]),
        })}
      >
        <Scroller label={text.nBestTitle}>
          <table className="wide-table n-best" data-testid="n-best">
            <thead>
              <tr>
                {[text.translation, ...text.parts].map((name, at) => (
                  <th key={name} className={at ? 'number' : undefined}>
                    {name}
                  </th>
                ))}
              </tr>
            </thead>
            <tbody>
              {nBest.map((each, at) => (
                <tr key={at}>
                  <td>
                    <button
                      className="quiet target"
                      aria-pressed={at + 1 === rank}
                      onClick={() => setRank(at + 1)}
                    >
                      <bdi>{each.text || emptySentence}</bdi>
                    </button>
                  </td>
                  {parts[at].map((value, part) => (
                    <td
                      key={part}
                      className="number"
                      data-top={score(value) === score(tops[part]) || undefined}
                    >
                      {score(value)}
                    </td>
                  ))}
                </tr>
              ))}
            </tbody>
          </table>
        </Scroller>
        <p className="note">
          {text.nBestNote(settings.beam)} {showsSum && text.nBestHint}
        </p>
      </Panel>
      <Panel id="n-best-score" title={text.scoreTitle}>
        <ScoreTable
          weights={settings.weights}
          paths={[{ id: 'chosen', name: text.rank(rank), scored: nBest[rank - 1] }]}
        />
      </Panel>
    </div>
  );
}

export function ChannelStage({
  handle,
  summary,
  sentence,
  view: { lattice },
  glosses,
}: StageProps): ReactNode {
  const { channel: text, bleu, emptySentence } = messages.statistical;
  const testBleu = handle.source ? messages.systems.testBleu : text.writtenBleu(summary.testedOn.pairs);
  const choices = useChannelChoices(summary.settings);
  const { settings, stackSize, scales } = choices;
  const ask = useCallback(
    (api: Api) => api.search(handle, sentence, settings, stackSize),
    [handle, sentence, settings, stackSize],
  );
  const { latest: search, pending, error } = useAnswer(ask);
  const trial = useAnswer(useCallback((api: Api) => api.trial(handle, settings), [handle, settings]));
  const mood =
    scales.tm === 0
      ? scales.lm === 0
        ? 'neither'
        : 'noTranslation'
      : scales.lm === 0
        ? 'noLanguage'
        : 'both';
  return (
    <>
      <div className="toolbar channel-toolbar">
        <ChannelControls choices={choices} drawnSize={search?.stackSize} />
        <div className="field channel-output" aria-busy={pending}>
          <span data-caption="sliders">{text.moods[mood]}</span>
          <bdi className="target" data-testid="channel-output">
            {search && (search.nBest[0].text || emptySentence)}
          </bdi>
        </div>
        <Stats items={[{ id: 'trial', label: testBleu, value: trial.pending ? '…' : bleu(trial.value) }]} />
      </div>
      <Notice error>{error}</Notice>
      {search && (
        <div className="page" aria-busy={pending}>
          <StackPanel {...{ search, lattice, glosses }} />
          <NBest search={search} />
        </div>
      )}
    </>
  );
}
