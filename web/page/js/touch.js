// What a finger means. It scrolls and pinches as anywhere else, unless it taps, rests first, or sets off sideways.

/** How far a finger may slip and still be tapping, in CSS pixels. */
const slip = 8;

/** How long a finger must rest before it drags in any direction, in milliseconds. */
export const holdTime = 400;

/**
 * @param {PointerEvent} down @param {PointerEvent} now
 * @param {boolean} scrollsSideways Whether the board is wider than its view.
 * @returns {'tap' | 'drag' | 'scroll'} What it has been so far.
 */
export function gestureOf(down, now, scrollsSideways) {
  const [across, along] = [Math.abs(now.clientX - down.clientX), Math.abs(now.clientY - down.clientY)];
  if (Math.hypot(across, along) < slip) return 'tap';
  const isMagnified = (visualViewport?.scale ?? 1) > 1.01;
  return now.timeStamp - down.timeStamp >= holdTime || (across > along && !scrollsSideways && !isMagnified) ? 'drag' : 'scroll';
}

/**
 * Gives two fingers on an element to zoom, rather than to the browser, while wanted() holds.
 * @param {HTMLElement} target @param {() => boolean} wanted
 * @param {(factor: number, x: number, y: number) => void} zoom About a point of the element.
 */
export function onPinch(target, wanted, zoom) {
  /** @param {TouchList} touches */
  const spanOf = ({ 0: a, 1: b }) => (b ? Math.hypot(a.clientX - b.clientX, a.clientY - b.clientY) : 0);
  let span = 0;
  target.addEventListener('touchstart', ({ targetTouches }) => {
    span = spanOf(targetTouches);
  }, { passive: true });
  target.addEventListener('touchmove', (event) => {
    const [before, { 0: a, 1: b }] = [span, event.targetTouches];
    span = spanOf(event.targetTouches);
    if (!before || !span || !event.cancelable || !wanted()) return;
    event.preventDefault();
    const { left, top } = target.getBoundingClientRect();
    zoom(span / before, (a.clientX + b.clientX) / 2 - left, (a.clientY + b.clientY) / 2 - top);
  }, { passive: false });
}
