// Letter shortcuts on every keyboard layout.

/**
 * The lower-case letter for which a key stands in a shortcut, or "". On a Latin layout that is the letter that it
 * types, wherever the key lies. With another script or an input method, it is the letter of that place on QWERTY.
 */
export function letterOf({ key, code }: KeyboardEvent): string {
  if (/^[a-z]$/i.test(key)) return key.toLowerCase();
  const isOtherScript = /^[^\p{Script=Latin}\p{ASCII}]+$/u.test(key) || key === "Process" || key === "Unidentified";
  return (isOtherScript && /^Key([A-Z])$/.exec(code)?.[1]?.toLowerCase()) || "";
}
