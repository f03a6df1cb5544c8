import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';
import { useEffect, useMemo, type ReactNode } from 'react';
import { InputError } from '../../base/input-error';
import { messages } from '../../messages';
import { FileButton, PageDrop } from '../../ui/files';
import { Icon } from '../../ui/icon';
import { bundledItems, findBundled, isBundled } from '../../state/bundled';
import { useListed } from '../../state/library';
import { Job, useJob } from '../../state/job';
import { useLink, useLinked } from '../../state/link';
import { lectureLink } from '../../state/links/lecture';
import { JobStatus } from '../../ui/job-status';
import { Notice } from '../../ui/notice';
import { PageHeading, ResetButton } from '../../ui/page-heading';
import { Panel } from '../../ui/panel';
import { BundledLast } from '../shared/bundled-group';
import { builtInIds, builtInLecture } from './built-in';
import { readLectureFile, unpackLecture, withoutNotes, writeLecture, type Lecture } from './lecture-file';
import { LecturePanel, openLecture } from './lecture-panel';
import './lecture.css';
import {
  blankLecture,
  keepLecture,
  receiveLecture,
  useAbsence,
  useBundledLecture,
  useLecture,
  useLectures,
  type KeptLecture,
} from './shelf';

type Shelved = Pick<KeptLecture, 'id' | 'title' | 'received'>;

/** The id of the bundled lecture that this one is, or equals. A bundled file's address holds the hash of its content. */
function bundledAs(lecture: Lecture & { id?: string }): string | undefined {
  if (isBundled(lecture.id)) return lecture.id;
  const hashOf = (form: Lecture): string => bytesToHex(sha256(utf8ToBytes(writeLecture(form, 0))));
  const holdsIt = (address: string): boolean =>
    [lecture, withoutNotes(lecture)].some((form) => address.includes(hashOf(form)));
  return bundledItems.find(({ kind, files }) => kind === 'lecture' && holdsIt(files[0].address))?.id;
}

function originOf({ id, received }: Shelved): string {
  if (id === builtInIds.at(-1)) return messages.lecture.overview;
  if (builtInLecture(id)) return messages.ui.model.builtIn;
  return received ? messages.lecture.received : messages.ui.model.local;
}

function unpack(shared: string | undefined): { lecture?: Lecture; error?: string } {
  try {
    return shared === undefined ? {} : { lecture: unpackLecture(shared) };
  } catch (error) {
    return { error: (error as Error).message };
  }
}

const opening = new Job(async (file: File) => {
  const lecture = await readLectureFile(file).catch(({ message }: Error) => {
    throw new InputError(messages.lecture.refusals.inFile(file.name, message));
  });
  openLecture(receiveLecture(lecture).id);
});

function Keys(): ReactNode {
  const text = messages.lecture.keys;
  return (
    <Panel title={text.title}>
      <dl className="lecture-keys">
        {text.list.map(([key, use]) => (
          <div key={key}>
            <dt>
              <kbd>{key}</kbd>
            </dt>
            <dd className="note">{use}</dd>
          </div>
        ))}
      </dl>
    </Panel>
  );
}

export function LecturePage(): ReactNode {
  const text = messages.lecture;
  const own = useLectures().filter((lecture) => !bundledAs(lecture));
  const bundled = useListed('lecture').flatMap(({ id, name }) => (isBundled(id) ? { id, title: name } : []));
  const [asked, shared] = [useLinked(lectureLink, 'open'), useLinked(lectureLink, 'shared')];
  const builtIn = builtInIds.map((id) => builtInLecture(id)!);
  const [named, absence] = [useLecture(asked), useAbsence(asked)];
  const received = useMemo(() => unpack(shared), [shared]);
  const shown: Lecture & { id?: string } = received.lecture ?? named ?? builtIn[0];
  const fetching = useBundledLecture(asked);
  // A built-in lecture does not stand in for one that is on its way.
  const awaited = !received.lecture && !named && fetching.status !== 'idle' ? findBundled(asked) : undefined;
  const current = awaited?.id ?? bundledAs(shown) ?? shown.id;
  const opened = useJob(opening);
  // A refusal ends with the user's next move.
  useEffect(() => useLink.subscribe(() => opening.clear(({ status }) => status === 'failed')), []);

  return (
    <>
      <PageDrop label={text.drop} onFiles={([file]) => void opening.start(file)} />
      <PageHeading title={text.title} intro={text.intro}>
        <ResetButton />
      </PageHeading>
      <Notice error>{opened.error ?? received.error}</Notice>
      <Notice>{!awaited && absence}</Notice>
      <div className="lecture-columns">
        <div className="stack">
          <Panel title={text.which}>
            <div className="lecture-shelf">
              <BundledLast<Shelved> things={[...builtIn, ...own, ...bundled]}>
                {(lecture) => (
                  <button
                    key={lecture.id}
                    className="menu-item"
                    aria-current={lecture.id === current || undefined}
                    onClick={() => openLecture(lecture.id)}
                  >
                    <bdi>{lecture.title || text.untitled}</bdi>
                    {!isBundled(lecture.id) && <span className="note">{originOf(lecture)}</span>}
                  </button>
                )}
              </BundledLast>
            </div>
            <div className="row">
              <button data-testid="lecture-new" onClick={() => openLecture(keepLecture(blankLecture()).id)}>
                <Icon name="plus" />
                {text.create}
              </button>
              <FileButton label={text.open} onFiles={([file]) => void opening.start(file)} />
            </div>
          </Panel>
          <Keys />
        </div>
        {awaited ? (
          <Panel title={awaited.name}>
            <JobStatus job={fetching} label={messages.ui.loading} />
          </Panel>
        ) : (
          <LecturePanel key={shown.id} {...shown} />
        )}
      </div>
    </>
  );
}
