/** A view's question with the box for its answer: on the lecture's list, and above the presenter's bar. */
import { useId, useLayoutEffect, useState, type ReactNode } from 'react';
import { messages } from '../../messages';
import { useEntries } from '../../state/kept-entries';
import { Icon } from '../../ui/icon';
import { WritingBox } from '../../ui/writing-box';
import { ExportWorkButton } from '../lessons/export-button';
import { ANSWER_LIMIT, answerTo, asks, changeSince, keptAnswers, writeAnswer } from './answers';
import type { Lecture } from './lecture-file';

interface Props {
  lecture: Lecture;
  index: number;
}

interface BoxProps extends Props {
  /** The id of the element that holds the question. */
  question: string;
  onWrite?(): void;
}

export function AnswerBox({ lecture, index, question, onWrite }: BoxProps): ReactNode {
  const text = messages.lecture.worksheet;
  const view = lecture.views[index];
  const answer = answerTo(useEntries(keptAnswers), lecture, view);
  const change = changeSince(answer, view);
  return (
    <div className="view-answer">
      <WritingBox
        label={text.answer(index + 1)}
        placeholder={text.placeholder}
        describedBy={question}
        value={answer?.text ?? ''}
        limit={ANSWER_LIMIT}
        onChange={(typed) => {
          onWrite?.();
          writeAnswer(lecture, view, typed);
        }}
      />
      {change && (
        <p className="note" data-testid="earlier-question">
          {change}
        </p>
      )}
    </div>
  );
}

/** How many questions have an answer, and the way to hand them in. */
export function WorksheetStatus({ lecture }: Pick<Props, 'lecture'>): ReactNode {
  const answers = useEntries(keptAnswers);
  const asked = lecture.views.filter(asks);
  const answered = asked.filter((view) => answerTo(answers, lecture, view)?.text.trim());
  return (
    asked.length > 0 && (
      <div className="row worksheet-status">
        <p className="note" data-testid="answered">
          {messages.lecture.worksheet.answered(answered.length, asked.length)}
        </p>
        <ExportWorkButton />
      </div>
    )
  );
}

/** The box can be folded away, for a projector or a small screen. */
export function SlideQuestion({ lecture, index }: Props): ReactNode {
  const text = messages.lecture.worksheet;
  const [isOpen, setOpen] = useState(true);
  const id = useId();
  const view = lecture.views[index];
  const isAsked = asks(view);
  // A figure that is shown alone fits itself to the room that is left.
  useLayoutEffect(() => void (isAsked && window.dispatchEvent(new Event('resize'))), [isAsked, isOpen]);
  return (
    isAsked && (
      <section className="slide-question" aria-label={text.question}>
        <p id={id} dir="auto" tabIndex={0} data-testid="question">
          {view.question}
        </p>
        <button
          className="icon-only quiet"
          aria-label={text.fold}
          title={text.fold}
          aria-expanded={isOpen}
          onClick={() => setOpen(!isOpen)}
        >
          <Icon name={isOpen ? 'down' : 'up'} />
        </button>
        {isOpen && (
          <div className="slide-answer">
            <AnswerBox key={index} {...{ lecture, index }} question={id} />
            <ExportWorkButton />
          </div>
        )}
      </section>
    )
  );
}
