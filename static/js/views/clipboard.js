/**
 * Copies a field's text, and says how that went. The clipboard is closed to pages on plain HTTP,
 * such as a lecturer's laptop on the room's network.
 * @param {HTMLInputElement} field
 */
export async function copy(field) {
  field.select();
  try {
    await navigator.clipboard.writeText(field.value);
    return "Copied.";
  } catch {
    return "It is selected: copy it with Ctrl+C or ⌘C.";
  }
}
