/** Files in, by a picker or a drop, and files out. */
import { useEffect, useEffectEvent, useRef, useState, type ReactNode } from 'react';
import { Icon } from './icon';

interface PickerProps {
  label: string;
  onFiles(files: File[]): void;
  multiple?: boolean;
  /** Picks a folder, and gives all the files under it. */
  folder?: boolean;
  disabled?: boolean;
  className?: string;
}

export function FileButton({
  label,
  onFiles,
  multiple,
  folder,
  disabled,
  className,
}: PickerProps): ReactNode {
  const input = useRef<HTMLInputElement>(null);
  return (
    <>
      <button className={className} disabled={disabled} onClick={() => input.current!.click()}>
        <Icon name="upload" />
        {label}
      </button>
      <input
        ref={input}
        type="file"
        hidden
        aria-label={label}
        multiple={multiple}
        {...(folder && { webkitdirectory: '' })}
        onChange={({ target }) => {
          const files = [...target.files!];
          // So that picking the same file again counts as a change.
          target.value = '';
          if (files.length) onFiles(files);
        }}
      />
    </>
  );
}

interface DropProps {
  label: string;
  /** `zone` is the `data-drop` of the element that they were dropped on, if it has one. */
  onFiles(files: File[], zone?: string): void;
}

/** While it is mounted, files may be dropped anywhere on the page. */
export function PageDrop({ label, onFiles }: DropProps): ReactNode {
  const [over, setOver] = useState(false);
  const receive = useEffectEvent(onFiles);
  useEffect(() => {
    const listening = new AbortController();
    const onDrag = (event: DragEvent): void => {
      if (!event.dataTransfer?.types.includes('Files')) return;
      event.preventDefault();
      setOver(event.type === 'dragover' || (event.type === 'dragleave' && event.relatedTarget !== null));
      const zone = event.target instanceof Element ? event.target.closest<HTMLElement>('[data-drop]') : null;
      if (event.type === 'drop') receive([...event.dataTransfer.files], zone?.dataset.drop);
    };
    for (const type of ['dragover', 'dragleave', 'drop'] as const)
      window.addEventListener(type, onDrag, listening);
    return () => listening.abort();
  }, []);
  return over && <div className="drop-cover">{label}</div>;
}

/** A name that every file system takes. */
export function fileNameFor(name: string, extension: string): string {
  if (name.endsWith(extension)) return name;
  return (name.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? ['untitled']).join('-') + extension;
}

export function download(name: string, file: Blob): void {
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
