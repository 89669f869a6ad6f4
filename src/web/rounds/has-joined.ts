// A mark in local storage spares every other visitor the outbox's code.
const MARK = 'playbench-tester';

export function hasJoined(): boolean {
  try {
    return localStorage.getItem(MARK) !== null;
  } catch {
    return false;
  }
}

export function markJoined(): void {
  try {
    localStorage.setItem(MARK, '');
  } catch {
    // What waits is then sent when the round's own page is next opened.
  }
}
