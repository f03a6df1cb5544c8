/** Explains a link whose model or corpus is not in the library: it was deleted, or exists only in its sender's browser. */
import type { ReactNode } from 'react';
import { messages } from '../messages';
import { hubNameOf } from '../services/published/id';
import { findBundled, isBundled } from '../state/bundled';
import { fetchingCorpus, useCorpusIsMissing } from '../state/corpus';
import { useJobFor } from '../state/job';
import { useDeleted, useLibrary } from '../state/library';
import { anyPage, go, useLink, useLinked, type Mode } from '../state/link';
import { attentionLink } from '../state/links/attention';
import type { Link } from '../state/links/schema';
import { addModel, modelFiles, useModels } from '../state/models';
import { amended } from '../state/view';
import { FileButton } from '../ui/files';
import { JobStatus } from '../ui/job-status';
import { Notice } from '../ui/notice';

interface Props {
  id: string | undefined;
  /** What to say of an id that this browser never held, and what is shown in its place. */
  foreign: string;
  instead?: string;
  testId: string;
  /** Puts another id in its place, and leaves the rest of the view as it is. */
  onChange(id: string | undefined, mode: Mode): void;
  takesModel?: boolean;
}

function Missing({ id, foreign, instead, testId, onChange, takesModel }: Props): ReactNode {
  const deleted = useDeleted(id);
  const supply = ([file]: File[]): void =>
    void modelFiles.start(async () => onChange((await addModel(file.name, file)).id, 'replace'));
  return (
    <div className="stays" data-testid={testId}>
      <Notice>
        <div className="row">
          <p>
            {deleted && <bdi>{messages.library.wasDeleted(messages.ui.storedName(deleted.name))}</bdi>}{' '}
            {deleted ? instead : foreign}
          </p>
          {takesModel && !deleted && <FileButton label={messages.figures.sharing.open} onFiles={supply} />}
          {deleted && <button onClick={() => onChange(undefined, 'replace')}>{messages.ui.dismiss}</button>}
        </div>
      </Notice>
    </div>
  );
}

/**
 * A link carries its sender's corpus to every page. This is the model, system or aligner that the page shows with no
 * need of that corpus, if there is one.
 */
function shownWithoutCorpus({ path, parameters }: Link): string | undefined {
  const first = (...names: string[]): string | undefined =>
    names.flatMap((name) => parameters.get(name) ?? [])[0];
  if (['/train', '/compare', '/data'].includes(path)) return undefined;
  if (path === '/align') return first('target') && first('aligner');
  return ['/statistical', '/rules'].includes(path) ? first('system', 'grammar') : first('system', 'model');
}

/** A page that uses a bundled corpus fetches it. */
function BundledCorpus({ id }: { id: string }): ReactNode {
  const job = useJobFor(fetchingCorpus, id, false);
  if (job.status === 'idle') return null;
  return (
    <div className="stays">
      <JobStatus job={job} label={messages.loading.fetching(findBundled(id)!.name)} />
    </div>
  );
}

export function MissingItems(): ReactNode {
  const { ui, figures } = messages;
  const [model, other] = [useLinked(anyPage, 'model'), useLinked(attentionLink, 'other')];
  const corpus = useLinked(anyPage, 'corpus');
  const corpusIsMissing = useCorpusIsMissing();
  // A lecturer may offer a model and keep its corpus to themselves.
  const needsCorpus = useLink((link) => !isBundled(shownWithoutCorpus(link)));
  const lacksCorpus = corpusIsMissing && needsCorpus && !isBundled(corpus);
  const models = useModels((state) => state.models);
  const lacks = (id?: string): boolean => id !== undefined && !models.some((each) => each.id === id);
  // One that the hub has is offered as a download instead.
  const isOwn = (id?: string): boolean => hubNameOf(id) === undefined;
  // Until the database answers, they may well be there.
  if (!useLibrary(({ isRead }) => isRead))
    return <Notice>{(lacks(model) || lacks(other) || lacksCorpus) && messages.library.unread}</Notice>;
  return (
    <>
      {lacks(model) && isOwn(model) && (
        <Missing
          {...{ id: model, testId: 'missing-model', takesModel: true }}
          foreign={`${ui.model.missing} ${figures.sharing.ask}`}
          instead={ui.model.instead}
          onChange={(id, mode) => go(amended(anyPage.to(), { model: id }), mode)}
        />
      )}
      {lacks(other) && isOwn(other) && (
        <Missing
          {...{ id: other, testId: 'missing-model', takesModel: true }}
          foreign={`${figures.sharing.missingSecond} ${figures.sharing.ask}`}
          onChange={(id, mode) => attentionLink.change({ other: id }, mode)}
        />
      )}
      {corpusIsMissing && isBundled(corpus) && <BundledCorpus id={corpus!} />}
      {lacksCorpus && (
        <Missing
          {...{ id: corpus, testId: 'missing-corpus', foreign: ui.missingCorpus, instead: ui.corpusInstead }}
          onChange={(id, mode) => anyPage.change({ corpus: id }, mode)}
        />
      )}
    </>
  );
}
