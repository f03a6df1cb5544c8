import { byHandSettings, corpusSettings, sentenceSettings } from '../../metrics/bleu-settings';
import { traceBleu } from '../../metrics/bleu-trace';
import { reportCorpus } from '../../metrics/corpus-report';
import { overviewOf } from '../../metrics/corpus-view';
import { MarkedSentence } from '../bleu/marked-sentence';
import { PenaltyCurve } from '../bleu/penalty-curve';
import { PrecisionBars } from '../bleu/precision-bars';
import { ScoreHistogram } from '../bleu/score-histogram';
import type { Examples } from './examples';

const repeated = { candidate: 'the rain the rain', references: ['the rain fell all night'] };
const exact = { candidate: 'we like green tea a lot', references: ['we like green tea a lot'] };

export const examples: Examples = {
  'bleu-bars': () => <PrecisionBars result={traceBleu(repeated, sentenceSettings)} width={360} />,
  'bleu-penalty': () => <PenaltyCurve result={traceBleu(repeated, byHandSettings)} width={320} />,
  'bleu-marks': () => {
    const { candidate, orders } = traceBleu(repeated, byHandSettings);
    return <MarkedSentence tokens={candidate} order={2} marks={orders[1].occurrences} lit={[0]} />;
  },
  'bleu-histogram': () => (
    <ScoreHistogram overview={overviewOf(reportCorpus([repeated, exact], corpusSettings))} width={480} />
  ),
};
