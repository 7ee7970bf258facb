// Web Locks, which say which tab owns a match or a party. Plain HTTP has none, and grants all.

/** @type {Map<string, Promise<unknown>>} */
const releasing = new Map();

/**
 * @param {string} name
 * @param {boolean} steal
 * @returns {Promise<{release(): void, stolen: Promise<boolean>} | undefined>} nothing if another
 *   tab has it. `stolen` settles when the lock ends, either way.
 */
export async function take(name, steal) {
  await releasing.get(name); // this tab's own, on its way out
  return new Promise((answer) => {
    let free = (/** @type {unknown} */ _) => {};
    const freed = new Promise((resolve) => (free = resolve));
    const release = () => {
      free(false);
      releasing.set(name, stolen.then(() => releasing.delete(name)));
    };
    const hold = (/** @type {unknown} */ lock) => {
      answer(lock ? { release, stolen } : undefined);
      return lock && freed;
    };
    /** @type {Promise<boolean>} */
    const stolen = Promise.resolve()
      .then(() => navigator.locks.request(name, steal ? { steal } : { ifAvailable: true }, hold))
      .then(() => false)
      // Anything else means that there are no locks here, or that they are blocked.
      .catch(async (error) => error.name === "AbortError" || Boolean(await hold(true)));
  });
}

/** @param {string} name */
export async function isHeld(name) {
  const locks = await navigator.locks?.query().catch(() => undefined);
  return Boolean(locks?.held?.some((lock) => lock.name === name));
}
