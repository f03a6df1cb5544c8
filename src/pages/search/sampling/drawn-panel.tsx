import type { ReactNode } from 'react';
import { messages } from '../../../messages';
import type { SampleReport } from '../../../neural/sample-report';
import type { SearchReport } from '../../../neural/search-report';
import { tokensTo, type SearchTrace } from '../../../search/trace';
import type { JobView } from '../../../state/job';
import { useLinked } from '../../../state/link';
import { searchLink } from '../../../state/links/search';
import type { FigureNumbers } from '../../../ui/figure-numbers';
import { JobStatus } from '../../../ui/job-status';
import { Panel } from '../../../ui/panel';
import { DrawButtons, Sliders } from './controls';

/** Samples, with the searches of the same sentence by the same model. */
export interface Samples extends SampleReport {
  report: SearchReport;
}

export interface Drawing {
  job: JobView<Samples, number>;
  stepLimit: number;
}

export function selectPrefix(trace: Pick<SearchTrace, 'nodes'>, id: number): void {
  searchLink.change({ after: tokensTo(trace, id), 'sample-step': undefined }, 'replace');
}

interface Props extends Drawing {
  id: 'sample-tree' | 'samples' | 'risk';
  title: string;
  numbers(samples: Samples): ReturnType<FigureNumbers>;
  controls?: ReactNode;
  children: ReactNode;
}

/** A figure of the samples. Shown alone, it takes over the controls of the figures that are hidden. */
export function DrawnPanel({ id, title, job, stepLimit, numbers, controls, children }: Props): ReactNode {
  const text = messages.sampling;
  const { latest, pending, progress = 0 } = job;
  const solo = useLinked(searchLink, 'solo')?.split(',') ?? [];
  const leads =
    id === (['sample-tree', 'samples', 'risk'].find((each) => solo.includes(each)) ?? 'sample-tree');
  return (
    <Panel {...{ id, title, controls }} numbers={latest && (() => numbers(latest))} className="drawn-panel">
      {leads && solo.includes(id) && !solo.includes('next-word') && <Sliders />}
      {leads && (
        <DrawButtons stepLimit={stepLimit}>
          <JobStatus job={job} label={text.controls.drawing(progress)} done={progress / stepLimit} />
        </DrawButtons>
      )}
      {latest && (
        <div className="stack" aria-busy={pending} data-seed={latest.settings.seed}>
          {children}
          <p className="note" data-caption="settings">
            {text.settings(latest.settings, latest.settings.seed)} {text.source}{' '}
            <bdi className="source">{latest.report.sentence}</bdi>
          </p>
        </div>
      )}
    </Panel>
  );
}
