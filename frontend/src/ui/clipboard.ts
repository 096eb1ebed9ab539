/** Copies a field's text and says whether it could. The text stays selected, since a webview may refuse to copy. */
export async function copyFrom(field: HTMLInputElement | HTMLTextAreaElement): Promise<boolean> {
  field.focus();
  field.select();
  field.scrollTop = 0;
  try {
    await navigator.clipboard.writeText(field.value);
    return true;
  } catch {
    // This is deprecated, but a webview may have no other way.
    return document.execCommand('copy');
  }
}
