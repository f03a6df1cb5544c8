/** For the pages that open with no figure. */
const PATIENCE_MS = 8000;

/** Settles once a figure has been drawn. What a page can do without waits for this, and leaves it the network. */
export function firstFigure(selector = '[data-figure]'): Promise<void> {
  return new Promise((resolve) => {
    const finish = (): void => {
      observer.disconnect();
      resolve();
    };
    const look = (): void => {
      if (document.querySelector(selector)) finish();
    };
    const observer = new MutationObserver(look);
    observer.observe(document.body, { childList: true, subtree: true });
    setTimeout(finish, PATIENCE_MS);
    look();
  });
}
