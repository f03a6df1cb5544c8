import type { ReactNode } from 'react';
import { messages } from '../messages';
import './writing-box.css';

interface Props {
  label: string;
  placeholder: string;
  value: string;
  /** In characters. The box says when it is full, since a browser cuts a pasted text in silence. */
  limit: number;
  /** The id of the question that it answers. */
  describedBy?: string;
  onChange(text: string): void;
}

/** A box for the user's own words, which grows with them. */
export function WritingBox({ label, placeholder, value, limit, describedBy, onChange }: Props): ReactNode {
  return (
    <div className="writing-box" data-copy={value}>
      <textarea
        dir="auto"
        rows={1}
        aria-label={label}
        aria-describedby={describedBy}
        maxLength={limit}
        {...{ placeholder, value }}
        onChange={({ target }) => onChange(target.value)}
      />
      {value.length >= limit && (
        <p className="note warning" role="status">
          {messages.ui.boxFull(limit)}
        </p>
      )}
    </div>
  );
}
