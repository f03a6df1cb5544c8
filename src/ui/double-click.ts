/**
 * Drops the second click of a double click on a button or a link. By then the first may have put something else
 * under the pointer: the next row's Remove, or a confirmation. Controls inside `data-repeats` take every click.
 */
export function actOnceOnDoubleClicks(): void {
  const guard = (event: MouseEvent): void => {
    const control = (event.target as Element).closest?.('button, a');
    if (event.detail < 2 || !control || control.closest('[data-repeats]')) return;
    event.preventDefault();
    event.stopPropagation();
  };
  window.addEventListener('click', guard, { capture: true });
}
