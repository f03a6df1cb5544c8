const KEY = 'attention-lab.lectures';

/** Loads nothing unless an earlier release left lectures in local storage. What cannot be read stays there. */
export async function adoptOldLectures(): Promise<void> {
  try {
    if (!localStorage.getItem(KEY)) return;
    const { adoptOldShelf } = await import('../pages/lecture/shelf');
    await adoptOldShelf(KEY);
  } catch {
    // The next visit tries again.
  }
}
