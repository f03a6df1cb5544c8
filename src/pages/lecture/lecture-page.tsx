import { useEffect, useMemo, type ReactNode } from 'react';
import { InputError } from '../../base/input-error';
import { messages } from '../../messages';
import { FileButton, PageDrop } from '../../ui/files';
import { Icon } from '../../ui/icon';
import { Job, useJob } from '../../state/job';
import { useLink, useLinked } from '../../state/link';
import { lectureLink } from '../../state/links/lecture';
import { Notice } from '../../ui/notice';
import { PageHeading, ResetButton } from '../../ui/page-heading';
import { Panel } from '../../ui/panel';
import { BUILT_IN } from '../../state/view';
import { readLectureFile, unpackLecture, type Lecture } from './lecture-file';
import { LecturePanel, openLecture } from './lecture-panel';
import './lecture.css';
import { blankLecture, keepLecture, receiveLecture, useAbsence, useLecture, useLectures } from './shelf';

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
  const lectures = useLectures();
  const [asked, shared] = [useLinked(lectureLink, 'open'), useLinked(lectureLink, 'shared')];
  const [builtIn, named, absence] = [useLecture(BUILT_IN)!, useLecture(asked), useAbsence(asked)];
  const received = useMemo(() => unpack(shared), [shared]);
  const shown: Lecture & { id?: string } = received.lecture ?? named ?? builtIn;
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
      <Notice>{absence}</Notice>
      <div className="lecture-columns">
        <div className="stack">
          <Panel title={text.which}>
            <div className="lecture-shelf">
              {[builtIn, ...lectures].map((lecture) => (
                <button
                  key={lecture.id}
                  className="menu-item"
                  aria-current={lecture.id === shown.id || undefined}
                  onClick={() => openLecture(lecture.id)}
                >
                  <bdi>{lecture.title || text.untitled}</bdi>
                  <span className="note">
                    {lecture === builtIn
                      ? messages.ui.model.builtIn
                      : lecture.received
                        ? text.received
                        : messages.ui.model.local}
                  </span>
                </button>
              ))}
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
        <LecturePanel key={shown.id} {...shown} />
      </div>
    </>
  );
}
