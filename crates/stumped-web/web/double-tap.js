// The second half of a double tap would land on whatever has taken the place of the button that the
// first half pressed. It is ignored.

const DOUBLE_TAP = { milliseconds: 500, pixels: 30 };

export function ignoreStrayTaps() {
  /** @type {{ pressed: Element, x: number, y: number, time: number } | undefined} */
  let latest;
  let isIgnoring = false;

  /** @param {PointerEvent} event */
  const isStray = ({ clientX, clientY }) =>
    latest !== undefined &&
    !latest.pressed.isConnected &&
    performance.now() - latest.time < DOUBLE_TAP.milliseconds &&
    Math.hypot(clientX - latest.x, clientY - latest.y) < DOUBLE_TAP.pixels;

  addEventListener("pointerdown", (event) => (isIgnoring = isStray(event)), true);
  addEventListener("keydown", () => (isIgnoring = false), true);
  for (const type of ["pointerdown", "pointerup", "click"]) {
    addEventListener(type, (event) => isIgnoring && event.stopImmediatePropagation(), true);
  }
  /** @param {MouseEvent} event */
  const note = ({ target, clientX, clientY }) => {
    const pressed = target instanceof Element ? target.closest("button") : null;
    latest = pressed ? { pressed, x: clientX, y: clientY, time: performance.now() } : undefined;
  };
  addEventListener("click", note, true);
}
