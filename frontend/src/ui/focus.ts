/**
 * Notes what has the focus, and returns a function that gives it back. What she did meanwhile may remove that
 * control, at once or when its screen reloads. The focus then goes to the nearest part of the page that is left.
 */
export function rememberFocus(): () => void {
  const control = document.activeElement;
  if (!(control instanceof HTMLElement)) return () => {};
  const surroundings = partsAround(control);

  function catchFocus() {
    const nearest = surroundings.find((part) => part.isConnected);
    if (!nearest || document.activeElement !== document.body) return;
    if (!nearest.hasAttribute('tabindex')) nearest.tabIndex = -1;
    nearest.focus({ preventScroll: true });
  }

  const removal = new MutationObserver(() => {
    if (document.activeElement === control) return;
    removal.disconnect();
    setTimeout(catchFocus); // a new screen may take the focus first
  });

  return () => {
    control.focus();
    removal.observe(document.body, { childList: true, subtree: true });
    setTimeout(catchFocus);
  };
}

/** The rows, entries and sections that hold an element, nearest first. */
function partsAround(element: HTMLElement): HTMLElement[] {
  const part = element.parentElement?.closest<HTMLElement>('tr, li, section, main');
  return part ? [part, ...partsAround(part)] : [];
}
