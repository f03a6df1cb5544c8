import { useMemo, useState, type ReactNode } from 'react';
import { messages } from '../../messages';
import { FileButton, PageDrop } from '../../ui/files';
import { Icon } from '../../ui/icon';
import { useParameter } from '../../state/link';
import { Notice } from '../../ui/notice';
import { PageHeading, ResetButton } from '../../ui/page-heading';
import { Panel } from '../../ui/panel';
import { BUILT_IN } from '../../state/view';
import { readLectureFile, unpackLecture, type Lecture } from './lecture-file';
import { LecturePanel, openLecture } from './lecture-panel';
import './lecture.css';
import { blankLecture, keepLecture, receiveLecture, useLecture, useShelf } from './shelf';

function unpack(shared: string | undefined): { lecture?: Lecture; error?: string } {
  try {
    return shared === undefined ? {} : { lecture: unpackLecture(shared) };
  } catch (error) {
    return { error: (error as Error).message };
  }
}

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
  const { lectures, unsaved } = useShelf();
  const [asked, shared] = [useParameter('open'), useParameter('shared')];
  const [builtIn, named] = [useLecture(BUILT_IN)!, useLecture(asked)];
  const received = useMemo(() => unpack(shared), [shared]);
  const shown: Lecture & { id?: string } = received.lecture ?? named ?? builtIn;
  const [refusal, setRefusal] = useState<string>();
  const openFile = async ([file]: File[]): Promise<void> => {
    try {
      openLecture(receiveLecture(await readLectureFile(file)).id);
      setRefusal(undefined);
    } catch (error) {
      setRefusal(text.refusals.inFile(file.name, (error as Error).message));
    }
  };

  return (
    <>
      <PageDrop label={text.drop} onFiles={(files) => void openFile(files)} />
      <PageHeading title={text.title} intro={text.intro}>
        <ResetButton />
      </PageHeading>
      <Notice error>{refusal ?? received.error}</Notice>
      <Notice error>{unsaved && text.unsaved}</Notice>
      <Notice>{asked !== undefined && !named && text.bar.unknown}</Notice>
      <div className="lecture-columns">
        <div className="stack">
          <Panel title={text.which}>
            <div className="lecture-shelf">
              {[builtIn, ...lectures].map((lecture) => (
                <button
                  key={lecture.id}
                  className="menu-item"
                  aria-current={lecture.id === shown.id || undefined}
                  onClick={() => openLecture(lecture === builtIn ? BUILT_IN : keepLecture(lecture).id)}
                >
                  <bdi>{lecture.title || text.untitled}</bdi>
                  <span className="note">
                    {lecture === builtIn ? messages.ui.model.builtIn : messages.ui.model.local}
                  </span>
                </button>
              ))}
            </div>
            <div className="row">
              <button data-testid="lecture-new" onClick={() => openLecture(keepLecture(blankLecture()).id)}>
                <Icon name="plus" />
                {text.create}
              </button>
              <FileButton label={text.open} onFiles={(files) => void openFile(files)} />
            </div>
          </Panel>
          <Keys />
        </div>
        <LecturePanel key={shown.id} {...shown} />
      </div>
    </>
  );
}
