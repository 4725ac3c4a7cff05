export function press(key: string, code = key, more: KeyboardEventInit = {}): KeyboardEvent {
  const event = new KeyboardEvent("keydown", { key, code, bubbles: true, cancelable: true, ...more });
  document.body.dispatchEvent(event);
  return event;
}

export function release(key: string, code = key): void {
  document.body.dispatchEvent(new KeyboardEvent("keyup", { key, code, bubbles: true }));
}
