// Waiting for a server that is out of reach.

const FIRST_MS = 250;
const LONGEST_MS = 4000;

/** Resolves on the first of these `[target, event]`s, after `ms` if given, or on abort. */
export function until(events, { ms, signal }) {
  return new Promise((resolve) => {
    const listening = new AbortController();
    const done = () => {
      clearTimeout(timer);
      listening.abort();
      resolve();
    };
    const timer = ms === undefined ? undefined : setTimeout(done, ms);
    if (signal.aborted) done();
    for (const [target, name] of [...events, [signal, "abort"]]) {
      target.addEventListener(name, done, { signal: listening.signal });
    }
  });
}

/** Waits longer after each failure, but not once the network is back. */
export function backOff(failures, signal) {
  const ms = Math.min(FIRST_MS * 2 ** failures, LONGEST_MS) * (0.75 + Math.random() / 2);
  return until([[window, "online"]], { ms, signal });
}

/** Repeats `attempt` while it fails with a refusal that says to retry. It must be idempotent. */
export async function persist(attempt, signal) {
  for (let failures = 0; ; failures++) {
    try {
      return await attempt();
    } catch (error) {
      if (!error.retry) throw error;
    }
    await backOff(failures, signal);
    signal.throwIfAborted();
  }
}
