/** Whether an element is drawn. Safari has `checkVisibility` only from version 17.4. */
export function isVisible(element: Element): boolean {
  if (element.checkVisibility) return element.checkVisibility({ visibilityProperty: true });
  return element.getClientRects().length > 0 && getComputedStyle(element).visibility === 'visible';
}
