// A public screen, which readies itself for the next visitor.

/** @type {(seconds: number, reset: () => void) => void} */
export function whenLeftAlone(seconds, reset) {
  let timer = setTimeout(reset, 1000 * seconds);
  const postpone = () => {
    clearTimeout(timer);
    timer = setTimeout(reset, 1000 * seconds);
  };
  for (const name of ["pointerdown", "pointermove", "keydown", "wheel", "click"]) {
    addEventListener(name, postpone, { capture: true, passive: true });
  }
}
