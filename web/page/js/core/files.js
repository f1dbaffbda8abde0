// Files to and from the visitor's device.

/** Reads UTF-8, or UTF-16 by its mark. Null if the file is no text, or has over `most` bytes. @param {File} file @param {number} most */
export async function readText(file, most) {
  if (file.size > most) return null;
  const reader = new FileReader();
  await new Promise((onloadend) => Object.assign(reader, { onloadend }).readAsText(file));
  return typeof reader.result === 'string' && !reader.result.includes('\0') ? reader.result : null;
}

/** @param {Blob} file @param {string} download Its name. */
export function saveFile(file, download) {
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement('a'), { href, download }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
